// Writes and removes the objects that read-pools.ts describes.
import { posix } from "node:path";
import { ignoring } from "../../http/errors";
import { type ApiClient, type KubeObject, METADATA_ONLY, retrying } from "../../kube";
import type { ManagedNodes } from "../../model/managed-nodes";
import type { NodeModel } from "../../model/node";
import { revisionOf } from "../../model/revision";
import { scaledNodesOf } from "../../model/scaled-pool";
import { reservationsOf } from "../../node/allocatable";
import { toIgnition } from "../../node/ignition";
import { nodeConfigBuilder } from "../../node/node-config";
import { forEachLimited } from "../../util/concurrency";
import { fingerprint } from "../../util/fingerprint";
import { applyObject, deleteObject } from "../objects/write";
import {
  type DataObject,
  type FixedNode,
  NAMESPACE_PATH,
  NODE_KEY,
  payloadPath,
  POOL_KEY,
  poolPath,
  type PoolSettings,
} from "./read-pools";

const WRITES_AT_ONCE = 8;
/** Tells whether a stored payload is current. Its text cannot, because each one has new certificates. */
const INPUTS_KEY = "kube-cluster/inputs";

async function publishPayloads(
  client: ApiClient,
  { model }: ManagedNodes,
  pool: string,
  nodes: readonly NodeModel[],
  deadline: number,
): Promise<void> {
  const query = { labelSelector: `${POOL_KEY}=${pool}` };
  const stored = await retrying(deadline, (options) =>
    client.list<KubeObject>(`${NAMESPACE_PATH}/secrets`, { ...options, query, headers: METADATA_ONLY }),
  );
  const unwanted = new Map(stored.map(({ metadata }) => [metadata.name, metadata.annotations?.[INPUTS_KEY]]));
  const configOf = nodeConfigBuilder(model);
  await forEachLimited(nodes, WRITES_AT_ONCE, async (node) => {
    const [name, revision] = [posix.basename(payloadPath(node.name)), revisionOf(model, node)];
    const inputs = fingerprint([revision, node.labels, node.taints]);
    const isCurrent = unwanted.get(name) === inputs;
    unwanted.delete(name);
    if (isCurrent) return;
    const metadata = { name, labels: { [POOL_KEY]: pool }, annotations: { [INPUTS_KEY]: inputs } };
    const stringData = { revision, ignition: toIgnition(configOf(node)) };
    await applyObject(
      client,
      payloadPath(node.name),
      { apiVersion: "v1", kind: "Secret", metadata, stringData },
      deadline,
    );
  });
  for (const name of unwanted.keys()) await deleteObject(client, `${NAMESPACE_PATH}/secrets/${name}`, deadline);
}

async function publishPool(client: ApiClient, managed: ManagedNodes, pool: string, deadline: number): Promise<void> {
  const scaling = managed.scaledPools?.find(({ common }) => common.pool === pool);
  const fixed = managed.repairsNodes ? managed.nodes.filter((node) => node.pool === pool) : [];
  const nodes = [...scaledNodesOf(scaling ? [scaling] : []), ...fixed];
  await publishPayloads(client, managed, pool, nodes, deadline);
  const [sample] = nodes;
  if (!sample) return deleteObject(client, poolPath(pool), deadline);

  const settings: PoolSettings = {
    name: pool,
    labels: sample.labels,
    taints: sample.taints,
    scaling: scaling && { template: scaling.template, reservations: reservationsOf(managed.model.shared) },
  };
  const servers = fixed.map(({ name }): FixedNode => ({ name, serverId: managed.serverIds?.[name] ?? "" }));
  const entries = [...servers, ...(scaling?.members ?? [])].map((node) => [NODE_KEY + node.name, JSON.stringify(node)]);
  const metadata = { name: posix.basename(poolPath(pool)), labels: { [POOL_KEY]: pool } };
  const data = { pool: JSON.stringify(settings), ...(Object.fromEntries(entries) as object) };
  await applyObject(client, poolPath(pool), { apiVersion: "v1", kind: "ConfigMap", metadata, data }, deadline);
}

/** Publishes what the controller may scale or repair in this stack, and withdraws the rest of the stack's pools. */
export async function publishPools(client: ApiClient, managed: ManagedNodes, deadline: number): Promise<void> {
  const all = [...managed.nodes, ...(managed.scaledPools ?? []).map(({ common }) => common)];
  const pools = all.flatMap(({ role, pool }) => (role === "worker" && pool ? [pool] : []));
  for (const pool of new Set(pools)) await publishPool(client, managed, pool, deadline);
}

/** Keeps the controller from creating or repairing the server of a node that Terraform removes or replaces. */
export async function withdrawNode(client: ApiClient, node: string, deadline: number): Promise<void> {
  const payload = await retrying(deadline, (options) => client.find<KubeObject>(payloadPath(node), options));
  const pool = payload?.metadata.labels?.[POOL_KEY];
  if (pool === undefined) return;
  const rest = await retrying(deadline, (options) =>
    client.mergePatch<DataObject>(poolPath(pool), { data: { [NODE_KEY + node]: null } }, options),
  ).catch(ignoring("not-found"));
  // No gate would delete the ConfigMap of a pool that is gone.
  if (!Object.keys(rest?.data ?? {}).some((key) => key.startsWith(NODE_KEY)))
    await deleteObject(client, poolPath(pool), deadline);
  await deleteObject(client, payloadPath(node), deadline);
}
