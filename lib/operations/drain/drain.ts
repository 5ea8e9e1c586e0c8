import { setTimeout as sleep } from "node:timers/promises";
import { isApiError } from "../../http/errors";
import type { ApiClient, Node } from "../../kube";
import { patiently } from "../../kube/patiently";
import { causeOf, type NodeDrain } from "../../model/drain-request";
import { type StepOptions, withoutRepeats } from "../../util/step-options";
import { deleteUpdates } from "../objects/node-config-publisher";
import { nodePath } from "../objects/node-patches";
import { type StackEntry, updateRecord } from "../objects/record";
import { withoutWorker } from "../objects/record-changes";
import { ConcurrentDrains } from "./concurrent-drains";
import { isDead } from "./dead-node";
import { evictPods } from "./evict";
import { keepCopy } from "./node-copies";
import { type Contact, reachApi, type Routes } from "./reach-api";

const PAUSE_MS = 500;
/** After this long without an answer, the question is again whether the API is down. */
const OUTAGE_MS = 15_000;
/** Deleting the server detaches them too, and the storage controller may have just been evicted. */
const DETACH_MS = 60_000;

const soon = (): number => Date.now() + OUTAGE_MS;

function findNode(client: ApiClient, name: string): Promise<Node | undefined> {
  return patiently(soon(), (options) => client.find<Node>(nodePath(name), options));
}

async function awaitDetachment(client: ApiClient, name: string, { deadline, log }: StepOptions): Promise<void> {
  const progress = withoutRepeats(log);
  const end = Math.min(deadline, Date.now() + DETACH_MS);
  for (;;) {
    const node = await findNode(client, name);
    const { volumesAttached = [] } = (node?.status ?? {}) as { volumesAttached?: readonly unknown[] };
    if (volumesAttached.length === 0) return;
    if (Date.now() >= end) {
      log(`${name}: going on with ${volumesAttached.length} volume(s) still attached`);
      return;
    }
    progress(`${name}: waiting for ${volumesAttached.length} volume(s) to detach`);
    await sleep(PAUSE_MS);
  }
}

/** Gives "dead" for a node whose pods nothing will ever stop. */
async function empty(
  client: ApiClient,
  node: Node,
  drains: ConcurrentDrains,
  options: StepOptions,
): Promise<"empty" | "dead"> {
  await drains.announce();
  try {
    if (await patiently(soon(), (request) => isDead(client, node, request))) return "dead";
    await drains.prepare();
    const forecast = drains.forecast.bind(drains);
    return await evictPods(client, node.metadata.name, { ...options, forecast });
  } catch (error) {
    if (!isApiError(error, "retryable") || Date.now() >= options.deadline)
      await drains.retract(error).catch(() => undefined);
    throw error;
  }
}

async function drainAndDelete(
  client: ApiClient,
  order: NodeDrain,
  entry: StackEntry | undefined,
  options: StepOptions,
): Promise<void> {
  const { node: name, serverId } = order;
  const { deadline, log } = options;
  const node = await findNode(client, name);
  if (!node) return;
  const outcome = await empty(client, node, new ConcurrentDrains(client, order, entry, deadline), options);
  if (outcome === "dead") log(`${name}: does not answer, so its pods are not waited for`);
  else await awaitDetachment(client, name, options);

  const drained = causeOf(order) === "removed" ? undefined : await findNode(client, name);
  if (drained) await keepCopy(client, drained, serverId, soon()).catch(unlessSlow(`keep a copy of ${name}`, log));
  await patiently(soon(), (request) => client.request("DELETE", nodePath(name), request)).catch((error: unknown) => {
    if (!isApiError(error, "not-found")) throw error;
  });
  log(`${name}: removed from the cluster`);
}

/** For bookkeeping, which must not fail a drain that is done. */
function unlessSlow(what: string, log: StepOptions["log"]): (error: unknown) => void {
  return (error) => {
    if (!isApiError(error, "retryable")) throw error;
    log(`could not ${what}: ${error.reason}`);
  };
}

async function retire({ client, record }: Contact, order: NodeDrain, options: StepOptions): Promise<void> {
  const { node, settings } = order;
  const { log } = options;
  // The mark outlives a targeted destroy, so it does not hold for a node that the code removes or replaces, nor
  // for another stack's.
  if (record?.deleting && !settings.addsPoolsOnly && causeOf(order) === "unexplained") {
    log(`${node}: not drained, since the cluster is being destroyed`);
    return;
  }
  const stacks = record?.stacks ?? {};
  const entry = settings.addsPoolsOnly
    ? Object.values(stacks).find(({ nodes }) => Object.hasOwn(nodes, node))
    : stacks.cluster;
  if (entry?.ownDrains && hasOwnDrain(order)) return;
  await drainAndDelete(client, order, entry, options);
  await deleteUpdates(client, [node], soon()).catch(unlessSlow(`withdraw the update for ${node}`, log));
  if (record) await updateRecord(client, withoutWorker(node)).catch(unlessSlow("update the cluster's record", log));
}

/** A block's drains all run when one of its servers is destroyed. A node's own drain runs only with its own server. */
function hasOwnDrain(order: NodeDrain): boolean {
  return order.isInBlock === true && causeOf(order) !== "removed";
}

/** Takes a node out of the cluster, before its server is deleted or replaced. */
export async function removeNode(routes: Routes, order: NodeDrain, options: StepOptions): Promise<void> {
  // A block's drain from the first release may be the node's only one. The record tells.
  if (hasOwnDrain(order) && order.madeWith) return;
  for (;;) {
    const contact = await reachApi(routes, order, options);
    if (typeof contact === "string") {
      options.log(`${order.node}: not drained, since ${contact}`);
      return;
    }
    try {
      await retire(contact, order, options);
      return;
    } catch (error) {
      if (!isApiError(error, "retryable") || Date.now() >= options.deadline) throw error;
    }
  }
}
