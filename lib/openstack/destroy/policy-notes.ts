// A note is a reclaim policy that is saved on a volume or a floating IP. The clean-up reads the notes to decide what it
// may delete after the cluster is deleted.
import { isApiError } from "../../http/errors";
import type { StepOptions } from "../../util/step-options";
import type { FloatingIp, OpenStack, Resource } from "../api";
import type { Inventory } from "../orphans/inventory";
import { floatingIpOwner, notedPolicy, parseOwner, POLICY_KEY, UNCLAIMED, volumeOwner } from "../ownership/owners";
import type { RetentionPolicy } from "./retention-policy";

/** Without a policy, the note is erased. */
export type Note =
  | { readonly kind: "volume"; readonly resource: Resource; readonly policy?: string }
  | { readonly kind: "floating IP"; readonly resource: FloatingIp; readonly policy?: string };

/** Returns a note without a policy for each resource that Kubernetes created for this cluster, under any name. */
export function blankNotes(clusterId: string, { volumes, floatingIps }: Inventory): Note[] {
  const isOurs = (owner: string | undefined): boolean => parseOwner(owner)?.id === clusterId;
  return [
    ...volumes.filter((each) => isOurs(volumeOwner(each))).map((resource): Note => ({ kind: "volume", resource })),
    ...floatingIps
      .filter((each) => isOurs(floatingIpOwner(each)))
      .map((resource): Note => ({ kind: "floating IP", resource })),
  ];
}

export function notesOfPolicy(clusterId: string, inventory: Inventory, retention: RetentionPolicy): Note[] {
  const policyOf = ({ kind, resource }: Note): string => {
    if (kind === "volume") return retention.reclaimPolicies.get(resource.id) ?? UNCLAIMED;
    return retention.keptAddresses.has(resource.floating_ip_address) ? "Retain" : "Delete";
  };
  return blankNotes(clusterId, inventory).map((note) => ({ ...note, policy: policyOf(note) }));
}

/** Notes Delete on each floating IP that has no note yet. The policies of the volumes stay unknown. */
export function notesOfDeadCluster(clusterId: string, inventory: Inventory): Note[] {
  return blankNotes(clusterId, inventory)
    .filter(({ kind, resource }) => kind === "floating IP" && notedPolicy(resource) === undefined)
    .map((note) => ({ ...note, policy: "Delete" }));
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

/** A resource without a note is kept, so this throws only if an outdated Delete note cannot be replaced. */
export async function writeNotes(project: OpenStack, notes: readonly Note[], log: StepOptions["log"]): Promise<void> {
  for (const note of notes.filter(({ resource, policy }) => notedPolicy(resource) !== policy)) {
    await writeNote(project, note).catch((error: unknown) => {
      if (isApiError(error, "not-found")) return;
      const problem = `could not note the reclaim policy of ${note.kind} ${note.resource.id}: ${(error as Error).message}`;
      if (notedPolicy(note.resource) !== "Delete") log(problem);
      else throw new Error(`${problem}\nIts ${POLICY_KEY} still says Delete. Remove that, and try again.`);
    });
  }
}
