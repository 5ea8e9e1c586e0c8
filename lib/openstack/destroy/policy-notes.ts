// A note is a reclaim policy that is saved on a volume or a floating IP. The clean-up reads the notes to decide what it
// may delete after the cluster is deleted.
import { isApiError } from "../../http/errors";
import type { FloatingIp, OpenStack, Resource } from "../api";
import type { Inventory } from "../orphans/inventory";
import { floatingIpOwner, notedPolicy, parseOwner, POLICY_KEY, UNCLAIMED, volumeOwner } from "../ownership/owners";
import type { RetentionPolicy } from "./retention-policy";

export interface Note {
  readonly kind: "volume" | "floating IP";
  readonly resource: Resource;
  /** Without a policy, the note is erased. */
  readonly policy?: string;
}

/** Returns what Kubernetes created for this cluster, under any name that the cluster has had. */
function createdFor(
  clusterId: string,
  { volumes, floatingIps }: Inventory,
): Pick<Inventory, "volumes" | "floatingIps"> {
  return {
    volumes: volumes.filter((volume) => parseOwner(volumeOwner(volume))?.id === clusterId),
    floatingIps: floatingIps.filter((address) => parseOwner(floatingIpOwner(address))?.id === clusterId),
  };
}

export function notesOfPolicy(clusterId: string, inventory: Inventory, retention: RetentionPolicy): Note[] {
  const { volumes, floatingIps } = createdFor(clusterId, inventory);
  const policyOf = (address: FloatingIp): string =>
    retention.keptAddresses.has(address.floating_ip_address) ? "Retain" : "Delete";
  return [
    ...volumes.map((resource): Note => ({
      kind: "volume",
      resource,
      policy: retention.reclaimPolicies.get(resource.id) ?? UNCLAIMED,
    })),
    ...floatingIps.map((resource): Note => ({ kind: "floating IP", resource, policy: policyOf(resource) })),
  ];
}

/**
 * Notes Delete on each floating IP that has no note from an earlier attempt. The policies of the volumes stay unknown.
 */
export function notesOfDeadCluster(clusterId: string, inventory: Inventory): Note[] {
  const unnoted = createdFor(clusterId, inventory).floatingIps.filter((address) => notedPolicy(address) === undefined);
  return unnoted.map((resource) => ({ kind: "floating IP", resource, policy: "Delete" }));
}

export function erasures(clusterId: string, inventory: Inventory): Note[] {
  const { volumes, floatingIps } = createdFor(clusterId, inventory);
  return [
    ...volumes.map((resource): Note => ({ kind: "volume", resource })),
    ...floatingIps.map((resource): Note => ({ kind: "floating IP", resource })),
  ];
}

async function writeNote(project: OpenStack, { kind, resource: { id, tags = [] }, policy }: Note): Promise<void> {
  if (kind === "volume") {
    if (policy === undefined) await project.delete("volume", `/volumes/${id}/metadata/${POLICY_KEY}`);
    else await project.request("volume", "POST", `/volumes/${id}/metadata`, { metadata: { [POLICY_KEY]: policy } });
    return;
  }
  const others = tags.filter((tag) => !tag.startsWith(`${POLICY_KEY}=`));
  const own = policy === undefined ? [] : [`${POLICY_KEY}=${policy}`];
  await project.request("network", "PUT", `/floatingips/${id}/tags`, { tags: [...others, ...own] });
}

/**
 * A resource without a note is kept, so most failures are only logged. Throws if an outdated Delete note could not be
 * replaced.
 */
export async function writeNotes(
  project: OpenStack,
  notes: readonly Note[],
  log: (line: string) => void,
): Promise<void> {
  for (const note of notes.filter(({ resource, policy }) => notedPolicy(resource) !== policy)) {
    await writeNote(project, note).catch((error: unknown) => {
      if (isApiError(error, "not-found")) return;
      const problem = `could not note the reclaim policy of ${note.kind} ${note.resource.id}: ${(error as Error).message}`;
      if (notedPolicy(note.resource) !== "Delete") log(problem);
      else throw new Error(`${problem}\nIts ${POLICY_KEY} still says Delete. Remove that, and try again.`);
    });
  }
}
