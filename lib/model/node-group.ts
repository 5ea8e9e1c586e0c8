import type { NodeModel } from "./node";

type PerNode = "name" | "address" | "etcdDisk";

/** Nodes that differ only in name, address and disk. A pool's files then travel once, not once for each node. */
export interface NodeGroup {
  readonly common: Omit<NodeModel, PerNode>;
  readonly members: readonly Pick<NodeModel, PerNode>[];
}

export function nodesOf(groups: readonly NodeGroup[]): NodeModel[] {
  return groups.flatMap(({ common, members }) => members.map((member) => ({ ...common, ...member })));
}

/** Stands in for a worker's address, which the plan does not know while its port is still to be made. */
export const ANY_ADDRESS = "192.0.2.1";
