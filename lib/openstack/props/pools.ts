import type { z } from "zod";
import type { NodeRole } from "../../model/node";
import type { NodeGroup } from "../../model/node-group";
import type { FlavorSource } from "./options";
import type { nodePoolSchema } from "./schema";

export const RESERVED_POOLS = ["control-plane", "etcd", "bastion"];

export type ImageSpec = string | { readonly id: string } | { readonly url: string };

/** A validated pool, with the cluster's defaults filled in. The control plane and a dedicated etcd are pools too. */
export interface PoolSpec extends Readonly<z.output<typeof nodePoolSchema>> {
  readonly role: NodeRole;
  readonly runsEtcd: boolean;
  readonly flavor: FlavorSource;
  /** If this is undefined, the pool uses the cluster's image. */
  readonly image?: ImageSpec;
  readonly zones: string[];
  readonly antiAffinity: "hard" | "soft" | "none";
  readonly serverUpdates: "manual" | "roll";
}

export function nodeSettingsOf({ name, role, labels, taints, files, units }: PoolSpec): NodeGroup["common"] {
  return { pool: name, role, labels, taints, files, units };
}

/** Returns the first `count` numbers from 1, skipping those in `without`. */
export function ordinals({ count, without }: Pick<PoolSpec, "count" | "without">): number[] {
  const skipped = new Set(without);
  const taken: number[] = [];
  for (let ordinal = 1; taken.length < count; ordinal++) if (!skipped.has(ordinal)) taken.push(ordinal);
  return taken;
}

export function nodeNames(cluster: string, pool: Pick<PoolSpec, "name" | "count" | "without">): string[] {
  return ordinals(pool).map((ordinal) => `${cluster}-${pool.name}-${ordinal}`);
}

type Sized = Pick<PoolSpec, "count" | "maxCount">;

/** Returns the most nodes that the pool can have. */
export const ceilingOf = ({ count, maxCount = count }: Sized): number => Math.max(count, maxCount);

export function scaledNames(cluster: string, pool: Sized & Pick<PoolSpec, "name">): string[] {
  return Array.from({ length: ceilingOf(pool) - pool.count }, (_, index) => `${cluster}-${pool.name}-a${index + 1}`);
}

/** Returns a Cinder volume's device paths on the various buses. `short` is the first 20 characters of its id. */
export function volumeDevices(id: string, short: string, withoutHyphens: string): string[] {
  const scsi = "scsi-0QEMU_QEMU_HARDDISK_";
  return [`virtio-${short}`, `virtio-${id}`, scsi + short, scsi + id, `wwn-0x${withoutHyphens}`].map(
    (name) => `/dev/disk/by-id/${name}`,
  );
}
