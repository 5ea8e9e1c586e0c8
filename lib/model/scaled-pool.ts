// A pool with `maxCount` has scaled nodes. Terraform creates their ports, and the controller their servers.
import type { Node } from "../kube";
import type { Member, NodeModel } from "./node";
import type { NodeGroup } from "./node-group";

export const SCALED_LABEL = "kube-cluster/scaled";

export interface ScaledNode extends Member {
  /** The cloud's id of the port. A port takes one server. */
  readonly port: string;
  readonly zone?: string;
}

export interface ScaledPool<Template = unknown> {
  readonly common: NodeGroup["common"];
  /** Every node that the pool can add, whether or not it has a server. */
  readonly members: readonly ScaledNode[];
  /** What the cloud needs to create a server. The core passes it on without reading it. */
  readonly template: Template;
}

export function scaledNodesOf(pools: readonly ScaledPool[]): NodeModel[] {
  return pools.flatMap(({ common, members }) => members.map(({ name, address }) => ({ ...common, name, address })));
}

export const isScaled = ({ metadata }: Pick<Node, "metadata">): boolean => SCALED_LABEL in (metadata.labels ?? {});

export function portsOf(pools: readonly ScaledPool[]): Set<string> {
  return new Set(pools.flatMap(({ members }) => members.map(({ port }) => port)));
}
