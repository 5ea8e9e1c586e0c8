// Deletes what Kubernetes made in OpenStack, but only once the cloud shows that the cluster has gone.
import { setTimeout as sleep } from "node:timers/promises";
import type { StepOptions } from "../../util/step-options";
import type { OpenStack, Resource } from "../api";
import { deleteLeftovers, type DeletionResult } from "../orphans/delete-leftovers";
import { type Inventory, isListed, takeInventory } from "../orphans/inventory";
import { findLeftovers, type Leftover, ownersIn } from "../orphans/leftovers";
import { notedPolicy, parseOwner, terraformOwner } from "../ownership/owners";
import { OWNERSHIP_KEY, parseOwnershipId, stackOfPart } from "../ownership/ownership-id";

const PAUSE_MS = 1000;

/** What is left of the cluster itself. */
interface Remains {
  readonly hasServer: boolean;
  /** Also true if that is unknown. */
  readonly hasEtcdVolume: boolean;
  /** The state still holds a volume of etcd's, so the next deploy brings the cluster back. */
  readonly canComeBack: boolean;
}

export function remainsOf(clusterId: string, inventory: Inventory): Remains {
  const stampOn = ({ description, metadata }: Resource): ReturnType<typeof parseOwnershipId> =>
    parseOwnershipId(metadata?.[OWNERSHIP_KEY] ?? description ?? "");
  const isOurs = (resource: Resource): boolean =>
    (stampOn(resource)?.clusterId ?? parseOwner(terraformOwner(resource))?.id) === clusterId;
  // Nova leaves the servers of a cell that is down out of its list, but their ports are still bound.
  const boundPorts = inventory.ports.filter(
    ({ device_id: device, device_owner: owner }) => device && owner?.startsWith("compute:"),
  );
  const servers = [...inventory.servers, ...boundPorts].filter(isOurs);
  const etcdVolumes = inventory.volumes.filter((volume) => isOurs(volume) && volume.status !== "deleting");
  const hasEtcdVolume = !isListed(inventory, "volumes") || etcdVolumes.length > 0;
  const canComeBack = etcdVolumes.some((volume) => notedPolicy(volume) !== "Retain");
  // Another stack's workers outlive a cluster that is replaced, and are no cluster without its etcd.
  const counts = (server: Resource): boolean => hasEtcdVolume || stackOfPart(stampOn(server)?.part ?? "") === "";
  return { hasServer: !isListed(inventory, "servers") || servers.some(counts), hasEtcdVolume, canComeBack };
}

function marksOf(clusterId: string, inventory: Inventory): string[] {
  return ownersIn(inventory).filter((mark) => parseOwner(mark)?.id === clusterId);
}

export function judgeAfterDestroy(clusterId: string, inventory: Inventory): Leftover[] {
  const { hasServer, hasEtcdVolume, canComeBack } = remainsOf(clusterId, inventory);
  return marksOf(clusterId, inventory)
    .flatMap((mark) => findLeftovers(mark, inventory, true))
    .map((leftover): Leftover => {
      if (leftover.fate !== "delete") return leftover;
      if (hasServer) return { ...leftover, fate: "keep", reason: "its cluster may still have a server" };
      if (leftover.kind === "volume" ? hasEtcdVolume : canComeBack)
        return { ...leftover, fate: "keep", reason: "its cluster still has etcd's volume" };
      return leftover;
    });
}

/** Terraform may be deleting etcd's volumes at this moment, so what they hold back gets `graceMs`. */
export async function deleteKubernetesResources(
  project: OpenStack,
  clusterId: string,
  graceMs: number,
  options: StepOptions,
): Promise<DeletionResult> {
  const graceEnd = Math.min(options.deadline, Date.now() + graceMs);
  const isHeldBack = (inventory: Inventory): boolean => {
    const count = (leftovers: readonly Leftover[]): number => leftovers.filter(({ fate }) => fate === "delete").length;
    const all = marksOf(clusterId, inventory).flatMap((mark) => findLeftovers(mark, inventory, true));
    return count(all) > count(judgeAfterDestroy(clusterId, inventory));
  };
  while (Date.now() < graceEnd && isHeldBack(await takeInventory(project))) await sleep(PAUSE_MS);
  return deleteLeftovers(project, (inventory) => judgeAfterDestroy(clusterId, inventory), options);
}
