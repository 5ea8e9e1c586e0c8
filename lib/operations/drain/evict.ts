// Empties a cordoned node.
import { setTimeout as sleep } from "node:timers/promises";
import { isApiError } from "../../http/errors";
import type { ApiClient, Node, Pod, RequestOptions } from "../../kube";
import { patiently } from "../../kube/patiently";
import { forEachLimited } from "../../util/concurrency";
import { type StepOptions, withoutRepeats } from "../../util/step-options";
import { abridge } from "../../util/text";
import { nodePath } from "../objects/node-patches";
import { type DrainForecast, isWorthWaiting, refuseOutage } from "./blocked-pods";
import { isDead } from "./dead-node";
import { budgetsOf, idOf } from "./disruption-budgets";
import { mustLeave, Placement } from "./placement";

const PAUSE_MS = 500;
const EVICTIONS_AT_ONCE = 8;
/** An API that is silent for this long is not just restarting. */
const OUTAGE_MS = 60_000;
/** An overloaded API refuses with 429 too, in other words. */
const REFUSED_BY_BUDGET = /disruption ?budget/i;

export interface EvictOptions extends StepOptions {
  /**
   * Given when the node's server goes. A pod that a budget holds although no other node could take it is then deleted.
   * Otherwise it stays.
   */
  readonly forecast?: (options: RequestOptions) => Promise<DrainForecast>;
}

const pathOf = ({ metadata }: Pod): string => `/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}`;

/** Gives the reason if the eviction was refused. */
async function evict(client: ApiClient, pod: Pod, options: RequestOptions): Promise<string | undefined> {
  const { name, namespace, uid } = pod.metadata;
  const body = {
    apiVersion: "policy/v1",
    kind: "Eviction",
    metadata: { name, namespace },
    deleteOptions: { preconditions: { uid } },
  };
  try {
    await client.request("POST", `${pathOf(pod)}/eviction`, { ...options, body });
    return undefined;
  } catch (error) {
    if (isApiError(error, "not-found", "conflict")) return undefined;
    if (!isApiError(error) || error.status === undefined) throw error;
    return error.reason;
  }
}

/** Evicts what it may, and says what the drain is still waiting for. */
async function evictOnce(
  client: ApiClient,
  name: string,
  { forecast, log }: EvictOptions,
  options: RequestOptions,
): Promise<string[]> {
  const query = { fieldSelector: `spec.nodeName=${name}` };
  const pods = (await client.list<Pod>("/api/v1/pods", { ...options, query })).filter(mustLeave);
  const waits: string[] = [];
  const held: Pod[] = [];
  await forEachLimited(pods, EVICTIONS_AT_ONCE, async (pod) => {
    const refusal = pod.metadata.deletionTimestamp ? undefined : await evict(client, pod, options);
    if (refusal && REFUSED_BY_BUDGET.test(refusal)) held.push(pod);
    else waits.push(`pod ${idOf(pod)} ${refusal ? `cannot be evicted (${refusal})` : "is stopping"}`);
  });
  if (held.length === 0) return waits.sort();

  const seen = await forecast?.(options);
  const placement =
    seen?.placement ??
    new Placement(client, await client.list<Node>("/api/v1/nodes", options), new Set([name]), options);
  await forEachLimited(held, EVICTIONS_AT_ONCE, async (pod) => {
    const budgets = await budgetsOf(client, pod, options);
    const wait = `pod ${idOf(pod)} is held by PodDisruptionBudget ${budgets.map(idOf).join(" and ")}`;
    if (budgets.length === 0 || (await isWorthWaiting(placement, pod, budgets))) {
      waits.push(wait);
    } else if (seen?.arriving.length) {
      waits.push(`${wait}, and may fit the new ${abridge(seen.arriving, 3).join(", ")}`);
    } else if (seen) {
      await refuseOutage(seen, budgets);
      log(`${name}: ${wait}, but no other node could run it; deleting it`);
      await client.request("DELETE", pathOf(pod), options);
      waits.push(`pod ${idOf(pod)} is stopping`);
    }
  });
  return waits.sort();
}

/** Gives "dead" for a node whose pods nothing will ever stop. Throws at the deadline, naming what is in the way. */
export async function evictPods(client: ApiClient, name: string, options: EvictOptions): Promise<"empty" | "dead"> {
  const { deadline } = options;
  const log = withoutRepeats(options.log);
  const pass = async (request: RequestOptions): Promise<string[] | "dead"> => {
    const node = await client.find<Node>(nodePath(name), request);
    return !node || (await isDead(client, node, request)) ? "dead" : evictOnce(client, name, options, request);
  };
  for (;;) {
    const waits = await patiently(Math.min(deadline, Date.now() + OUTAGE_MS), pass, ["not-found"]);
    if (waits === "dead") return "dead";
    if (waits.length === 0) return "empty";
    if (Date.now() + PAUSE_MS >= deadline) {
      const advice = "Make room on another node, relax the budget or allow more time, then deploy again.";
      throw new Error(
        [`Node ${name} was not drained in time:`, ...abridge(waits).map((wait) => `  ${wait}`), advice].join("\n"),
      );
    }
    log(`${name}: draining; ${abridge(waits, 3).join("; ")}`);
    await sleep(PAUSE_MS);
  }
}
