// What the gate tells the controller about pools: a ConfigMap for each pool, and a Secret with each node's payload. A
// stack may have another release of the library than the controller, so both are a stored format.
import type { ApiClient, KubeObject, RequestOptions } from "../../kube";
import { CONTROLLER } from "../../model/controller";
import type { NodeModel } from "../../model/node";
import type { Payload } from "../../model/node-servers";
import type { ScaledNode } from "../../model/scaled-pool";
import type { Reservations } from "../../node/allocatable";
import { byName } from "../../util/by-name";

export const NAMESPACE_PATH = `/api/v1/namespaces/${CONTROLLER}`;
/** The label of these objects, with the pool's name. */
export const POOL_KEY = "kube-cluster/pool";
/** Each node has a key of its own in the ConfigMap, so that concurrent drains can each remove theirs. */
export const NODE_KEY = "node.";

export const poolPath = (pool: string): string => `${NAMESPACE_PATH}/configmaps/pool-${pool}`;
export const payloadPath = (node: string): string => `${NAMESPACE_PATH}/secrets/payload-${node}`;

export interface FixedNode {
  readonly name: string;
  readonly serverId: string;
}

export interface PoolSettings extends Pick<NodeModel, "labels" | "taints"> {
  readonly name: string;
  /** Only a pool with `maxCount` has these. */
  readonly scaling?: { readonly template: unknown; readonly reservations: Reservations };
}

export interface StoredPool extends PoolSettings {
  /** They are listed only with `autoRepair`. */
  readonly fixed: readonly FixedNode[];
  readonly scaled: readonly ScaledNode[];
}

export interface DataObject extends KubeObject {
  readonly data?: Readonly<Record<string, string>>;
}

export async function readPools(client: ApiClient, options?: RequestOptions): Promise<StoredPool[]> {
  const query = { labelSelector: POOL_KEY };
  return (await client.list<DataObject>(`${NAMESPACE_PATH}/configmaps`, { ...options, query })).map(({ data = {} }) => {
    const keys = Object.keys(data).filter((key) => key.startsWith(NODE_KEY));
    const nodes = keys.sort(byName).map((key) => JSON.parse(data[key] ?? "") as FixedNode | ScaledNode);
    return {
      ...(JSON.parse(data.pool ?? "") as PoolSettings),
      fixed: nodes.filter((node) => "serverId" in node),
      scaled: nodes.filter((node) => "port" in node),
    };
  });
}

/** Returns undefined if the node is being removed. */
export async function readPayload(client: ApiClient, node: string): Promise<Payload | undefined> {
  const data = (await client.find<DataObject>(payloadPath(node)))?.data;
  const text = (key: keyof Payload): string => Buffer.from(data?.[key] ?? "", "base64").toString();
  return data && { ignition: text("ignition"), revision: text("revision") };
}
