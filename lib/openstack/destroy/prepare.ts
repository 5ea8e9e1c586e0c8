// The first step of a destroy, which runs while the cluster may still answer. A targeted destroy runs it too, so it
// deletes nothing. It only notes in the cloud what the clean-up may delete after the servers.
import type { ApiClient } from "../../kube";
import type { ApiState, DestroyOptions } from "../../model/destroy";
import type { StepOptions } from "../../util/step-options";
import type { Resource, Server } from "../api";
import { describeGap, type Inventory, isListed, takeInventory } from "../orphans/inventory";
import { OWNERSHIP_KEY, parseOwnershipId } from "../ownership/ownership-id";
import { blankNotes, type Note, notesOfDeadCluster, notesOfPolicy, writeNotes } from "./policy-notes";
import { type ProjectAccess, reachProject } from "./project-access";
import { readRetentionPolicy, type RetentionPolicy } from "./retention-policy";

interface TeardownRequest extends ProjectAccess {
  readonly clusterId: string;
}

async function logFailure<T>(what: string, work: Promise<T>, log: StepOptions["log"]): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    log(`could not ${what}: ${(error as Error).message}`);
    return undefined;
  });
}

/** An API that does not answer counts as dead only if no control plane server is switched on. */
function isDead(api: ApiState, clusterId: string, inventory: Inventory): boolean {
  const mayServe = (server: Server): boolean => {
    const ownership = parseOwnershipId(server.metadata?.[OWNERSHIP_KEY] ?? "");
    return (
      ownership?.clusterId === clusterId &&
      ownership.constructPath.startsWith("control-plane/") &&
      server.status !== "SHUTOFF"
    );
  };
  return api === "closed" || (api === "silent" && isListed(inventory, "servers") && !inventory.servers.some(mayServe));
}

/**
 * Notes Retain on the volumes and floating IPs that the user removed with `terraform state rm` to keep them. Other
 * resources in the state still mention those, but never mention one that a killed deploy lost.
 */
async function notesOfRemoved(
  clusterId: string,
  inventory: Inventory,
  { readState, log }: DestroyOptions,
): Promise<Note[]> {
  const isOurs = ({ description }: Resource): boolean => parseOwnershipId(description ?? "")?.clusterId === clusterId;
  const [volumes, addresses] = [inventory.volumes.filter(isOurs), inventory.floatingIps.filter(isOurs)];
  const recorded = volumes.length + addresses.length > 0 && (await logFailure("read the state", readState(), log));
  if (!recorded) return [];
  const wasRemoved = (id: string, mention = id): boolean => !recorded.has(id) && recorded.mentions(mention);
  return [
    ...volumes
      .filter(({ id }) => wasRemoved(id))
      .map((resource): Note => ({ kind: "volume", resource, policy: "Retain" })),
    ...addresses
      .filter((each) => wasRemoved(each.id, each.floating_ip_address))
      .map((resource): Note => ({ kind: "floating IP", resource, policy: "Retain" })),
  ];
}

function logRetentionPolicy({ reclaimPolicies, keptAddresses }: RetentionPolicy, log: StepOptions["log"]): void {
  log("could not note the reclaim policies in OpenStack, so these volumes and addresses will be kept:");
  for (const [id, policy] of reclaimPolicies) log(`  volume ${id}: ${policy}`);
  for (const address of keptAddresses) log(`  floating IP ${address}: Retain`);
}

export async function notePolicies(
  client: ApiClient,
  api: ApiState,
  request: TeardownRequest,
  options: DestroyOptions,
): Promise<void> {
  const { clusterId, cloud } = request;
  const { deadline, log } = options;

  const [retention, project] = await Promise.all([
    cloud && api === "up"
      ? logFailure("read the reclaim policies", readRetentionPolicy(client, deadline), log)
      : undefined,
    reachProject(request, options),
  ]);
  if (Array.isArray(project)) {
    if (cloud) for (const failure of project) log(failure);
    if (retention) logRetentionPolicy(retention, log);
    return;
  }
  const inventory = await takeInventory(project);
  for (const gap of inventory.gaps) log(describeGap(gap));
  if (retention && !isListed(inventory, "volumes", "load balancers and floating IPs"))
    logRetentionPolicy(retention, log);
  const ofKubernetes = retention
    ? notesOfPolicy(clusterId, inventory, retention)
    : isDead(api, clusterId, inventory)
      ? notesOfDeadCluster(clusterId, inventory)
      : [];
  await writeNotes(project, [...ofKubernetes, ...(await notesOfRemoved(clusterId, inventory, options))], log);
}

async function rewriteNotes(
  access: ProjectAccess,
  options: StepOptions,
  notesFor: (inventory: Inventory) => Note[],
): Promise<void> {
  const project = await reachProject(access, options);
  if (Array.isArray(project)) {
    options.log(`could not check the reclaim policies that an unfinished destroy noted: ${project.join("; ")}`);
    return;
  }
  const inventory = await takeInventory(project);
  await writeNotes(project, notesFor(inventory), options.log);
  // After a transient error, the clean-up could act on outdated notes. A permanent one hides them from it too.
  const gap = inventory.gaps.find(({ isTransient }) => isTransient);
  if (gap) throw new Error(`${describeGap(gap)}\nAn unfinished destroy has noted reclaim policies there. Try again.`);
}

/** After a targeted destroy the state lacks `teardown`, so a later destroy would otherwise use outdated notes. */
export async function refreshNotes(client: ApiClient, request: TeardownRequest, options: StepOptions): Promise<void> {
  const retention = await readRetentionPolicy(client, options.deadline);
  await rewriteNotes(request, options, (inventory) => notesOfPolicy(request.clusterId, inventory, retention));
}

/** Erases the notes of a cluster that survived a destroy, because its policies may change again. */
export function eraseNotes(request: TeardownRequest, options: StepOptions): Promise<void> {
  return rewriteNotes(request, options, (inventory) => blankNotes(request.clusterId, inventory));
}
