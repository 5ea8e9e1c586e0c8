// Evicts the pods of a cordoned node.
import { ApiError, isApiError } from "../../http/errors";
import { type ApiClient, type Node, type Pod, type RequestOptions, retrySlowApi } from "../../kube";
import { forEachLimited } from "../../util/concurrency";
import { pollUntil } from "../../util/poll";
import { type StepOptions, throttled } from "../../util/step-options";
import { abridge } from "../../util/text";
import { listNodes, listPodsOn, nodePath, podPath } from "../objects/nodes-and-pods";
import { type DrainForecast, isWorthWaiting, refuseOutage } from "./blocked-pods";
import { isDead } from "./dead-node";
import { budgetsOf, idOf, isRefusedByBudget } from "./disruption-budgets";
import { mustLeave, Placement } from "./placement";

const PAUSE_MS = 500;
const EVICTIONS_AT_ONCE = 8;
/** An API that is silent for this long is not just restarting. */
const OUTAGE_MS = 60_000;

export interface EvictOptions extends StepOptions {
  /**
   * Set if the node's server will be deleted. A pod that a PodDisruptionBudget blocks and that no other node can run is
   * then deleted. Without a forecast, such a pod stays on the node.
   */
  readonly forecast?: (options: RequestOptions) => Promise<DrainForecast>;
  /** Is told in each pass what holds such a pod. */
  readonly onStaying?: (reason: string) => void;
}

/** Returns the API's error if it refused the eviction. */
export async function evict(client: ApiClient, pod: Pod, options: RequestOptions): Promise<ApiError | undefined> {
  const { name, namespace, uid } = pod.metadata;
  const deleteOptions = { preconditions: { uid } };
  const body = { apiVersion: "policy/v1", kind: "Eviction", metadata: { name, namespace }, deleteOptions };
  try {
    await client.request("POST", `${podPath(pod)}/eviction`, { ...options, body });
    return undefined;
  } catch (error) {
    if (isApiError(error, "not-found", "conflict")) return undefined;
    if (!isApiError(error) || error.status === undefined) throw error;
    return error;
  }
}

export function describeEviction(pod: Pod, refusal?: ApiError): string {
  return `pod ${idOf(pod)} ${refusal ? `cannot be evicted (${refusal.reason})` : "is stopping"}`;
}

/** Tries to evict each pod once, and returns what the drain is still waiting for. */
async function evictOnce(
  client: ApiClient,
  name: string,
  { forecast, log, onStaying }: EvictOptions,
  options: RequestOptions,
): Promise<string[]> {
  const pods = (await listPodsOn(client, name, options)).filter(mustLeave);
  const waits: string[] = [];
  const blocked: Pod[] = [];
  await forEachLimited(pods, EVICTIONS_AT_ONCE, async (pod) => {
    const refusal = pod.metadata.deletionTimestamp ? undefined : await evict(client, pod, options);
    if (refusal && (await isRefusedByBudget(client, pod, refusal, options))) blocked.push(pod);
    else waits.push(describeEviction(pod, refusal));
  });
  if (blocked.length === 0) return waits.sort();

  const seen = await forecast?.(options);
  const placement =
    seen?.placement ?? new Placement(client, await listNodes(client, options), new Set([name]), options);
  await forEachLimited(blocked, EVICTIONS_AT_ONCE, async (pod) => {
    const budgets = await budgetsOf(client, pod, options);
    const wait = `pod ${idOf(pod)} is held by PodDisruptionBudget ${budgets.map(idOf).join(" and ")}`;
    if (budgets.length === 0 || (await isWorthWaiting(placement, pod, budgets))) {
      waits.push(wait);
    } else if (seen?.arriving.length) {
      waits.push(`${wait}, and may fit the new ${abridge(seen.arriving, 3).join(", ")}`);
    } else if (seen) {
      await refuseOutage(seen, budgets);
      log(`${name}: ${wait}, but no other node could run it; deleting it`);
      await client.request("DELETE", podPath(pod), options);
      waits.push(describeEviction(pod));
    } else {
      onStaying?.(wait);
    }
  });
  return waits.sort();
}

/** Returns "dead" if the kubelet is gone. Throws at the deadline, with a list of the pods that remain. */
export async function evictPods(client: ApiClient, name: string, options: EvictOptions): Promise<"empty" | "dead"> {
  const { deadline } = options;
  const log = throttled(options.log);
  const pass = async (request: RequestOptions): Promise<string[] | "dead"> => {
    const node = await client.find<Node>(nodePath(name), request);
    return !node || (await isDead(client, node, request)) ? "dead" : evictOnce(client, name, options, request);
  };
  let waits: string[] = [];
  const outcome = await pollUntil<"empty" | "dead">({ deadline: deadline - PAUSE_MS, pauseMs: PAUSE_MS }, async () => {
    const result = await retrySlowApi(Math.min(deadline, Date.now() + OUTAGE_MS), pass, ["not-found"]);
    if (result === "dead") return "dead";
    if (result.length === 0) return "empty";
    waits = result;
    log(`${name}: draining; ${abridge(waits, 3).join("; ")}`);
    return undefined;
  });
  if (outcome) return outcome;
  const advice = "Make room on another node, relax the budget or allow more time, then deploy again.";
  throw new Error(
    [`Node ${name} was not drained in time:`, ...abridge(waits).map((wait) => `  ${wait}`), advice].join("\n"),
  );
}
