// Gives the scaled nodes that have a server the same rolling update as the fixed ones.
import { type ApiClient, type Node, retrying } from "../../kube";
import type { CloudConnection } from "../../model/cloud";
import type { HealthRequest } from "../../model/health-request";
import { isInOsUpdate } from "../../model/maintenance";
import type { ManagedNodes } from "../../model/managed-nodes";
import type { NodeServers } from "../../model/node-servers";
import { revisionOf } from "../../model/revision";
import { portsOf, scaledNodesOf } from "../../model/scaled-pool";
import { forEachLimited } from "../../util/concurrency";
import { abridge } from "../../util/text";
import { changeNode, uncordonPatch } from "../objects/node-patches";
import { listNodes } from "../objects/nodes-and-pods";
import { labelsAndTaintsPatch } from "../reconcile/node-labels";
import { refuseErasingVolumes } from "../rollout/local-volumes";
import { type Candidate, outdatedNodes, withBoots } from "../rollout/outdated-nodes";
import { RollingUpdate, type RollingUpdateOptions } from "../rollout/rolling-update";
import { finishRecovered, serverChanges } from "../rollout/server-changes";
import { holdController } from "./hold";
import { connectNodeServers } from "./scaled-servers";

const PATCHES_AT_ONCE = 8;
const LONG_AGO = new Date(0).toISOString();

interface Findings {
  /** The stack, as if the scaled nodes with a server were all of its nodes. */
  readonly managed: ManagedNodes;
  readonly registered: readonly Node[];
  readonly due: readonly Candidate[];
}

async function findDue(
  client: ApiClient,
  stack: ManagedNodes,
  request: HealthRequest,
  servers: NodeServers,
  options: RollingUpdateOptions,
): Promise<Findings> {
  const { scaledPools = [], model } = stack;
  const ports = portsOf(scaledPools);
  const live = (await servers.listScaled()).filter(
    ({ port, state, creationError }) => ports.has(port) && state !== "deleting" && !creationError,
  );
  const byNode = new Map(live.map((server) => [server.node, server]));
  const nodes = scaledNodesOf(scaledPools).filter(({ name }) => byNode.has(name));
  const managed = { ...stack, nodes, serverIds: Object.fromEntries(live.map(({ node, id }) => [node, id])) };

  // A node that is still booting needs an update only if its server was created with an earlier payload.
  const workerNodes = nodes.map((node) => ({
    id: node.name,
    since: byNode.get(node.name)?.revision === revisionOf(model, node) ? undefined : LONG_AGO,
  }));
  const registered = await retrying(options.deadline, (each) => listNodes(client, each));
  const outdated = outdatedNodes(managed, { ...request, workerNodes }, registered, new Set());
  const found = await serverChanges(options.updater, managed, options);
  const changes = await finishRecovered(options.updater, found, registered, options);
  return { managed, registered, due: withBoots(managed, outdated, registered, changes) };
}

/** Throws what would stop the update of the scaled nodes. Call it before the fixed nodes are disturbed. */
export async function refuseScaledObstacles(
  client: ApiClient,
  stack: ManagedNodes,
  request: HealthRequest,
  options: RollingUpdateOptions & { readonly servers?: Pick<CloudConnection, "nodeServers"> },
): Promise<void> {
  if (!stack.scaledPools) return;
  const servers = await connectNodeServers(client, options.servers, options);
  await refuseErasingVolumes(client, (await findDue(client, stack, request, servers, options)).due, options.deadline);
}

async function logDiffering(stack: ManagedNodes, servers: NodeServers, log: (line: string) => void): Promise<void> {
  for (const { common, members, template } of stack.scaledPools ?? []) {
    const isRolled = Object.hasOwn(stack.rolledPools ?? {}, common.pool ?? "");
    const names = await servers.differing(template, members, isRolled);
    if (names.length === 0) continue;
    log(
      `pending: these scaled servers were created with other settings than their pool has now: ${abridge(names, 5).join(", ")}. ` +
        "New ones get the current settings. To replace one, drain its node and delete its server.",
    );
  }
}

export async function updateScaledNodes(
  client: ApiClient,
  stack: ManagedNodes,
  request: HealthRequest,
  servers: NodeServers,
  options: RollingUpdateOptions & Required<Pick<RollingUpdateOptions, "renewDeadline">>,
): Promise<void> {
  let { deadline } = options;
  const find = (): Promise<Findings> => findDue(client, stack, request, servers, { ...options, deadline });
  let found = await find();
  if (found.due.length > 0) {
    await holdController(client, options, async () => {
      deadline = await options.renewDeadline();
      // The autoscaler may have removed nodes until the controller was paused.
      found = await find();
      await refuseErasingVolumes(client, found.due, deadline);
      await new RollingUpdate(client, found.managed, request, { ...options, deadline }).run(found.due);
    });
    deadline = await options.renewDeadline();
  }

  const registered = new Map(found.registered.map((node) => [node.metadata.name, node]));
  await forEachLimited(found.managed.nodes, PATCHES_AT_ONCE, async (model) => {
    const listed = registered.get(model.name);
    // A drain that was interrupted leaves its cordon behind.
    const patches = [
      (node: Node): object | undefined => labelsAndTaintsPatch(model, node),
      (node: Node): object | undefined => (isInOsUpdate(node) ? undefined : uncordonPatch(node)),
    ];
    for (const patchFor of patches)
      if (listed && patchFor(listed)) await changeNode(client, model.name, patchFor, deadline);
  });
  await logDiffering(found.managed, servers, options.log);
}
