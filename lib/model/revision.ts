import { createHash } from "node:crypto";
import type { ClusterModel, NodeModel } from "./node";

/**
 * Sorts keys and drops what is empty, so that a new optional prop leaves every existing hash as it was. A prop in which
 * empty and absent differ needs more: see constructs/cluster/empty-values.ts.
 */
function canonical(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.length > 0 ? value.map(canonical) : undefined;
  const entries = Object.entries(value)
    .map(([key, item]) => [key, canonical(item)] as const)
    .filter(([, item]) => item !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function fingerprint(value: unknown): string {
  return createHash("sha256")
    .update(JSON.stringify([canonical(value)]))
    .digest("hex")
    .slice(0, 16);
}

/**
 * Names a node's file set by its inputs, not its bytes: leaves differ on every run, and a new release of the library
 * must roll nothing by itself. Labels and taints are left out because they are set through the API.
 * The names of the fields are hashed too, so renaming one would roll every user's nodes.
 */
export function revisionOf({ shared, controlPlane }: ClusterModel, node: NodeModel): string {
  const byRole = {
    worker: undefined,
    etcd: { etcd: controlPlane?.etcd, backup: controlPlane?.backup },
    "control-plane": { ...controlPlane, secrets: undefined },
  };
  // Only a proxy reads the ranges, and on bare metal they change with every new node.
  const nodeRanges = shared.proxy && shared.nodeRanges;
  return fingerprint([{ ...shared, nodeRanges }, byRole[node.role], { ...node, labels: undefined, taints: undefined }]);
}
