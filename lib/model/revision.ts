import { fingerprint } from "../util/fingerprint";
import type { NodeModel } from "./node";
import type { ClusterModel } from "./settings";

/**
 * Returns the revision of a node's config. It hashes the inputs and not the files, because certificates differ on every
 * run and a new release of the library must not update nodes by itself. Labels and taints are left out because they are
 * set through the API. Field names are hashed too, so renaming one would update every user's nodes.
 */
export function revisionOf({ shared, controlPlane }: ClusterModel, node: NodeModel): string {
  const { cloud, ...addons } = controlPlane?.addons ?? {};
  // The first release hashed a cloud's settings under the cloud's name.
  const hashedAddons = { ...addons, ...(cloud && { [cloud.name]: cloud.config }) };
  const byRole = {
    worker: undefined,
    etcd: { etcd: controlPlane?.etcd, backup: controlPlane?.backup },
    "control-plane": { ...controlPlane, addons: hashedAddons, secrets: undefined },
  };
  // Only a proxy reads the ranges, and on bare metal they change with every new node.
  const nodeRanges = shared.proxy && shared.nodeRanges;
  return fingerprint([{ ...shared, nodeRanges }, byRole[node.role], { ...node, labels: undefined, taints: undefined }]);
}
