import type { NodeGroup } from "../../model/node-group";
import type { NodeRole } from "../../props/cluster-options";
import type { ImageSpec, NodePoolSpec, OpenStackSpec } from "./schema";

export const RESERVED_POOLS = ["control-plane", "etcd", "bastion"];

/** A pool with the cluster's defaults filled in. */
export interface PoolPlan extends NodePoolSpec {
  readonly role: NodeRole;
  readonly runsEtcd: boolean;
  readonly flavor: string;
  readonly image?: ImageSpec;
  readonly zones: string[];
  readonly antiAffinity: "hard" | "soft" | "none";
}

/** The first `count` numbers from 1 that are not left out. */
export function ordinals({ count, without }: Pick<NodePoolSpec, "count" | "without">): number[] {
  const skipped = new Set(without);
  const taken: number[] = [];
  for (let ordinal = 1; taken.length < count; ordinal++) if (!skipped.has(ordinal)) taken.push(ordinal);
  return taken;
}

export function nodeNames(cluster: string, pool: Pick<NodePoolSpec, "name" | "count" | "without">): string[] {
  return ordinals(pool).map((ordinal) => `${cluster}-${pool.name}-${ordinal}`);
}

export function workerPool(spec: OpenStackSpec, pool: NodePoolSpec): PoolPlan {
  const { flavor = spec.flavor, zones = spec.zones, antiAffinity = "none" } = pool;
  return { ...pool, role: "worker", runsEtcd: false, flavor, zones, antiAffinity };
}

/** The control plane, and etcd's own servers if it has them. */
export function systemPools(spec: OpenStackSpec): PoolPlan[] {
  const { dedicated, volume: _, ...etcd } = spec.etcd;
  const plan = (role: NodeRole, options: OpenStackSpec["controlPlane"], runsEtcd: boolean): PoolPlan => {
    const antiAffinity = options.antiAffinity ?? (spec.highAvailability ? "hard" : "none");
    const size = { count: spec.highAvailability ? 3 : 1, without: [] };
    return { ...workerPool(spec, { ...options, ...size, name: role, antiAffinity }), role, runsEtcd };
  };
  return [plan("control-plane", spec.controlPlane, !dedicated), ...(dedicated ? [plan("etcd", etcd, true)] : [])];
}

export function commonOf({ name, role, labels, taints, files, units }: PoolPlan): NodeGroup["common"] {
  return { pool: name, role, labels, taints, files, units };
}

/** The names under which a Cinder volume shows up, by hypervisor and bus. `short` is its id's first 20 characters. */
export function volumeDevices(id: string, short: string, withoutHyphens: string): string[] {
  const scsi = "scsi-0QEMU_QEMU_HARDDISK_";
  return [`virtio-${short}`, `virtio-${id}`, scsi + short, scsi + id, `wwn-0x${withoutHyphens}`].map(
    (name) => `/dev/disk/by-id/${name}`,
  );
}
