import { ignoring, isApiError } from "../../http/errors";
import { type ApiClient, type Node, type RequestOptions, retrySlowApi } from "../../kube";
import { causeOf, type NodeDrain, scaledPortOf } from "../../model/drain-request";
import { pollUntil, retryUntil } from "../../util/poll";
import { type StepOptions, throttled } from "../../util/step-options";
import { abridge } from "../../util/text";
import { awaitCreations, withoutMemberReboots } from "../controller/hold";
import { withdrawNode } from "../controller/publish-pools";
import { connectNodeServers, deleteServersOn } from "../controller/scaled-servers";
import { deleteUpdates } from "../objects/node-config-publisher";
import { nodePath } from "../objects/nodes-and-pods";
import { type StackEntry, updateRecord } from "../objects/record";
import { withoutWorker } from "../objects/record-changes";
import { localVolumesOn } from "../rollout/local-volumes";
import { ConcurrentDrains } from "./concurrent-drains";
import { isDead } from "./dead-node";
import { evictPods } from "./evict";
import { saveNodeCopy } from "./node-copies";
import { reachApi, type ReachedApi, type Routes } from "./reach-api";

const PAUSE_MS = 500;
/** After this long without an answer, the drain starts over and checks whether the API is down. */
const OUTAGE_MS = 15_000;
/** This is short, because deleting the server also detaches volumes, and the CSI controller may have been evicted. */
const DETACH_MS = 60_000;

const shortDeadline = (): number => Date.now() + OUTAGE_MS;

function findNode(client: ApiClient, name: string): Promise<Node | undefined> {
  return retrySlowApi(shortDeadline(), (options) => client.find<Node>(nodePath(name), options));
}

export async function awaitDetachment(client: ApiClient, name: string, { deadline, log }: StepOptions): Promise<void> {
  const progress = throttled(log);
  let attached = 0;
  await pollUntil({ deadline: Math.min(deadline, Date.now() + DETACH_MS), pauseMs: PAUSE_MS }, async () => {
    attached = (await findNode(client, name))?.status?.volumesAttached?.length ?? 0;
    if (attached === 0) return true;
    progress(`${name}: waiting for ${attached} volume(s) to detach`);
    return undefined;
  });
  if (attached > 0) log(`${name}: going on with ${attached} volume(s) still attached`);
}

/** Returns "dead" if the kubelet is gone, so that the node's pods will never stop. */
async function cordonAndEvict(
  client: ApiClient,
  node: Node,
  drains: ConcurrentDrains,
  options: StepOptions,
): Promise<"empty" | "dead"> {
  await drains.announce();
  try {
    if (await retrySlowApi(shortDeadline(), (request) => isDead(client, node, request))) return "dead";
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
  drain: NodeDrain,
  entry: StackEntry | undefined,
  options: StepOptions,
): Promise<void> {
  const { node: name, serverId } = drain;
  const { deadline, log } = options;
  const node = await findNode(client, name);
  if (!node) return;
  const outcome = await cordonAndEvict(client, node, new ConcurrentDrains(client, drain, entry, deadline), options);
  if (outcome === "dead") log(`${name}: does not answer, so its pods are not waited for`);
  else await awaitDetachment(client, name, options);

  const drained = causeOf(drain) === "removed" || scaledPortOf(drain) ? undefined : await findNode(client, name);
  if (drained)
    await saveNodeCopy(client, drained, serverId, shortDeadline()).catch(logIfTransient(`keep a copy of ${name}`, log));
  const deleteNode = (request: RequestOptions): Promise<unknown> => client.request("DELETE", nodePath(name), request);
  await retrySlowApi(shortDeadline(), deleteNode).catch(ignoring("not-found"));
  log(`${name}: removed from the cluster`);
}

/** Returns an error handler for bookkeeping, where a transient error must not fail a drain that has finished. */
function logIfTransient(what: string, log: StepOptions["log"]): (error: unknown) => void {
  return (error) => {
    if (!isApiError(error, "retryable")) throw error;
    log(`could not ${what}: ${error.reason}`);
  };
}

/** Terraform does not know the server of a scaled node. The login comes first, so that no node is drained in vain. */
async function prepareDeletion(
  client: ApiClient | undefined,
  { scaledServers }: Routes,
  drain: NodeDrain,
  options: StepOptions,
): Promise<(() => Promise<void>) | undefined> {
  const port = scaledPortOf(drain);
  if (port === undefined) return undefined;
  const servers = await connectNodeServers(client, scaledServers, options);
  return () => deleteServersOn(servers, drain.node, port, options);
}

/** The user does not choose which scaled nodes go, and even a higher `count` removes some. */
async function refuseLosingVolumes(client: ApiClient, name: string): Promise<void> {
  const node = await findNode(client, name);
  const volumes = node ? await localVolumesOn(client, [node], shortDeadline()) : [];
  if (volumes.length === 0) return;
  const advice = "Raise the pool's maxCount to keep the node. Or move the data, and delete these PersistentVolumes.";
  throw new Error(
    [`Node ${name} was not removed, because its server has local volumes:`, ...abridge(volumes), advice].join("\n"),
  );
}

async function removeThrough(
  { client, record }: ReachedApi,
  routes: Routes,
  drain: NodeDrain,
  options: StepOptions,
): Promise<void> {
  const { node, settings } = drain;
  const { log } = options;
  // `deleting` stays set after a targeted destroy. It therefore does not apply to a node that the code removes or
  // replaces, or to a node of another stack.
  if (record?.deleting && !settings.addsPoolsOnly && causeOf(drain) === "unexplained") {
    log(`${node}: not drained, since the cluster is being destroyed`);
    return;
  }
  const stacks = record?.stacks ?? {};
  const entry = settings.addsPoolsOnly
    ? Object.values(stacks).find(({ nodes }) => Object.hasOwn(nodes, node))
    : stacks.cluster;
  if (entry?.ownDrains && hasOwnDrain(drain)) return;
  const deleteServer = await prepareDeletion(client, routes, drain, options);
  if (deleteServer && causeOf(drain) === "removed") await refuseLosingVolumes(client, node);
  if (record?.controller || deleteServer) await withdrawNode(client, node, shortDeadline());
  if (deleteServer) await awaitCreations(client, options.deadline, node);
  const work = (): Promise<void> => drainAndDelete(client, drain, entry, options);
  await (record?.controller?.includes("osUpdates") ? withoutMemberReboots(client, drain, options, work) : work());
  await deleteServer?.();
  await deleteUpdates(client, [node], shortDeadline()).catch(logIfTransient(`withdraw the update for ${node}`, log));
  if (record) await updateRecord(client, withoutWorker(node)).catch(logIfTransient("update the cluster's record", log));
}

/**
 * Whether this drain is in a block and can leave the work to the node's own drain. All drains of a block run when one
 * of its servers is destroyed, but a node's own drain runs only when that node's server is destroyed.
 */
function hasOwnDrain(drain: NodeDrain): boolean {
  return drain.isInBlock === true && causeOf(drain) !== "removed";
}

/** Takes a node out of the cluster, before its server is deleted or replaced. */
export async function removeNode(routes: Routes, drain: NodeDrain, options: StepOptions): Promise<void> {
  // A drain from the first release has no `madeWith` and may be the node's only drain. Then the record decides.
  if (hasOwnDrain(drain) && drain.madeWith) return;
  const pauseAfter = (error: unknown): number | undefined => (isApiError(error, "retryable") ? 0 : undefined);
  await retryUntil(options.deadline, pauseAfter, async () => {
    const api = await reachApi(routes, drain, options);
    if (typeof api !== "string") return removeThrough(api, routes, drain, options);
    options.log(`${drain.node}: not drained, since ${api}`);
    // In a destroy, the clean-up deletes the server of a scaled node.
    if (causeOf(drain) === "removed") await (await prepareDeletion(undefined, routes, drain, options))?.();
  });
}
