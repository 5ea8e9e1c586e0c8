import { type ApiError, orApiError } from "../http/errors";
import type { Lease, Node, Pod, Reader } from "../kube";

export const SYSTEM_PODS = "/api/v1/namespaces/kube-system/pods";
const NODE_LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases";
const CONTROL_PLANE_PODS = "component in (etcd,kube-apiserver,kube-controller-manager,kube-scheduler)";

/** The last renewal of a node's lease. */
export interface Heartbeat {
  /** The lease's `renewTime`, as the kubelet wrote it. */
  readonly renewTime: string;
  /** When the lease was renewed, converted to our clock. */
  readonly renewedAt: number;
  /** When we read the lease, by our clock. Its age is measured from here, so that a slow pass does not age it. */
  readonly readAt: number;
  readonly leaseDurationMs: number;
}

/** The lists that several checks share. They bypass the API server's cache, which answers even without a quorum. */
export interface ClusterObjects {
  readonly nodes: readonly Node[] | ApiError;
  readonly heartbeats: ReadonlyMap<string, Heartbeat> | ApiError;
  readonly controlPlanePods: readonly Pod[] | ApiError;
}

export async function readClusterObjects(reader: Reader): Promise<ClusterObjects> {
  const [nodes, heartbeats, controlPlanePods] = await Promise.all([
    orApiError(reader.list("/api/v1/nodes", {}, trimNode)),
    orApiError(readHeartbeats(reader)),
    orApiError(reader.list(SYSTEM_PODS, { labelSelector: CONTROL_PLANE_PODS }, (pod: Pod) => pod)),
  ]);
  return { nodes, heartbeats, controlPlanePods };
}

/** Drops the image list and the managed fields, which are most of a Node. */
function trimNode({ metadata, spec, status = {} }: Node): Node {
  const { conditions, addresses, nodeInfo } = status;
  return { metadata: { ...metadata, managedFields: undefined }, spec, status: { conditions, addresses, nodeInfo } };
}

async function readHeartbeats(reader: Reader): Promise<Map<string, Heartbeat>> {
  const heartbeats = new Map<string, Heartbeat>();
  for await (const page of reader.pages<Lease>(NODE_LEASES, { limit: 1000 })) {
    for (const { metadata, spec: { renewTime, leaseDurationSeconds = 40 } = {} } of page) {
      if (!renewTime) continue;
      // A kubelet whose clock is ahead writes a time in the future. The time that the API server recorded for the
      // write, in whole seconds, is the upper limit.
      const writes = metadata.managedFields?.map(({ time = "" }) => Date.parse(time) + 1000) ?? [];
      const renewedAt = Math.min(Date.parse(renewTime), Math.max(0, ...writes) || Infinity);
      heartbeats.set(metadata.name, {
        renewTime,
        renewedAt: renewedAt - reader.client.clockSkewMs,
        readAt: Date.now(),
        leaseDurationMs: leaseDurationSeconds * 1000,
      });
    }
  }
  return heartbeats;
}
