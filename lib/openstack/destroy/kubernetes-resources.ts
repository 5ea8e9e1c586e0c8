// Deletes what Kubernetes created in OpenStack, but only after the cloud shows that the cluster is deleted.
import { pollUntil } from "../../util/poll";
import type { StepOptions } from "../../util/step-options";
import type { OpenStack, Resource } from "../api";
import { deleteLeftovers, type DeletionResult } from "../orphans/delete-leftovers";
import { type Inventory, isListed, takeInventory } from "../orphans/inventory";
import { findLeftovers, isToDelete, isTrial, type Leftover, ownersIn } from "../orphans/leftovers";
import { notedPolicy, parseOwner, terraformOwner } from "../ownership/owners";
import { OWNERSHIP_KEY, parseOwnershipId, stackPrefixOf } from "../ownership/ownership-id";

const PAUSE_MS = 1000;
/** A listing that took longer may have retried one service while the lists of the others became outdated. */
const MAX_INVENTORY_AGE_MS = 5000;

interface Remains {
  readonly hasServer: boolean;
  /** Also true if the volumes could not be listed. */
  readonly hasEtcdVolume: boolean;
  /** The state may still contain an etcd volume, so the next deploy restores the cluster. */
  readonly canComeBack: boolean;
}

export function remainsOf(clusterId: string, inventory: Inventory): Remains {
  const ownershipOf = ({ description, metadata }: Resource): ReturnType<typeof parseOwnershipId> =>
    parseOwnershipId(metadata?.[OWNERSHIP_KEY] ?? description ?? "");
  const isOurs = (resource: Resource): boolean =>
    (ownershipOf(resource)?.clusterId ?? parseOwner(terraformOwner(resource))?.id) === clusterId;
  // Nova omits the servers of an unavailable cell from its list, but their ports are still bound.
  const boundPorts = inventory.ports.filter(
    ({ device_id: device, device_owner: owner }) => device && owner?.startsWith("compute:"),
  );
  const servers = [...inventory.servers, ...boundPorts].filter(isOurs);
  const etcdVolumes = inventory.volumes.filter((volume) => isOurs(volume) && volume.status !== "deleting");
  const isUnknown = !isListed(inventory, "volumes");
  const hasEtcdVolume = isUnknown || etcdVolumes.length > 0;
  const canComeBack = isUnknown || etcdVolumes.some((volume) => notedPolicy(volume) !== "Retain");
  // Workers in another stack outlive a cluster that is replaced. They count only while an etcd volume exists.
  const counts = (server: Resource): boolean =>
    hasEtcdVolume || stackPrefixOf(ownershipOf(server)?.constructPath ?? "") === "";
  return { hasServer: !isListed(inventory, "servers") || servers.some(counts), hasEtcdVolume, canComeBack };
}

/** Returns the cluster's leftovers under any name that it has had, without regard to what remains of the cluster. */
function leftoversOf(clusterId: string, inventory: Inventory): Leftover[] {
  return (
    ownersIn(inventory)
      .filter((owner) => parseOwner(owner)?.id === clusterId)
      .flatMap((owner) => findLeftovers(owner, inventory, true))
      // The clean-up of their own stack deletes these. Those of another stack outlive a cluster that is replaced.
      .filter(({ kind }) => kind !== "scaled server")
  );
}

export function classifyAfterDestroy(clusterId: string, inventory: Inventory): Leftover[] {
  const { hasServer, hasEtcdVolume, canComeBack } = remainsOf(clusterId, inventory);
  return leftoversOf(clusterId, inventory).map((leftover): Leftover => {
    if (leftover.decision !== "delete" || isTrial(leftover)) return leftover;
    if (hasServer) return { ...leftover, decision: "keep", reason: "its cluster may still have a server" };
    if (leftover.kind === "volume" ? hasEtcdVolume : canComeBack)
      return { ...leftover, decision: "keep", reason: "its cluster still has etcd's volume" };
    return leftover;
  });
}

/** Waits up to `graceMs` first, because Terraform may still be deleting the etcd volumes that block a deletion. */
export async function deleteKubernetesResources(
  project: OpenStack,
  clusterId: string,
  graceMs: number,
  options: StepOptions,
): Promise<DeletionResult> {
  const graceEnd = Math.min(options.deadline, Date.now() + graceMs);
  const classify = (inventory: Inventory): Leftover[] => classifyAfterDestroy(clusterId, inventory);
  const isBlocked = (inventory: Inventory): boolean =>
    leftoversOf(clusterId, inventory).filter(isToDelete).length > classify(inventory).filter(isToDelete).length;
  let hasLogged = false;
  const unblocked = await pollUntil({ deadline: graceEnd, pauseMs: PAUSE_MS }, async () => {
    const startedAt = Date.now();
    if (startedAt >= graceEnd) return undefined;
    const inventory = await takeInventory(project);
    if (!isBlocked(inventory)) return { inventory, startedAt };
    if (!hasLogged) options.log(`waiting up to ${graceMs / 1000} s for the servers and etcd's volumes to be deleted`);
    hasLogged = true;
    return undefined;
  });
  const isFresh = unblocked && Date.now() - unblocked.startedAt < MAX_INVENTORY_AGE_MS;
  return deleteLeftovers(project, classify, options, isFresh ? unblocked.inventory : undefined);
}
