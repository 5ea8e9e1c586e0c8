import type { NodeModel } from "./node";

type PerNode = "name" | "address" | "etcdDisk";

/** Nodes that differ only in name, address and disk. A group passes their files once instead of for each node. */
export interface NodeGroup {
  readonly common: Omit<NodeModel, PerNode>;
  readonly members: readonly Pick<NodeModel, PerNode>[];
}

export function nodesOf(groups: readonly NodeGroup[]): NodeModel[] {
  return groups.flatMap(({ common, members }) => members.map((member) => ({ ...common, ...member })));
}

/** A placeholder for a worker's address, which the plan does not know before the worker's port is created. */
export const ANY_ADDRESS = "192.0.2.1";
