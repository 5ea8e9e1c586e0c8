// The destroy steps that delete what Terraform does not track: resources that Kubernetes created, and resources that a
// killed deploy left outside the state. A step cannot distinguish a full destroy from `-target` or `-replace`, so it
// decides by what the cloud and the state contain. It logs what it cannot delete, and does not fail for that.
import { posix } from "node:path";
import type { DestroyOptions } from "../../model/destroy";
import { InputError } from "../../util/input-error";
import type { StepOptions } from "../../util/step-options";
import type { OpenStack } from "../api";
import { deleteAllCredentials } from "../application-credential";
import { type Inventory, isListed, takeInventory } from "../orphans/inventory";
import { describeLeftover } from "../orphans/leftovers";
import { isScaledServer, notedPolicy } from "../ownership/owners";
import { parseOwnershipId, stackPrefixOf } from "../ownership/ownership-id";
import { deleteKubernetesResources, remainsOf } from "./kubernetes-resources";
import { type ProjectAccess, reachProject } from "./project-access";
import {
  type Deletable,
  deleteOwned,
  DELETION_ORDER,
  describeOwned,
  findOwned,
  type OwnedResource,
  ROUTER_INTERFACE,
} from "./untracked-resources";

/**
 * When a clean-up step runs.
 * - `contents`: before one resource is deleted, to delete what it contains and what would block its deletion.
 * - `nodes`: after the servers are deleted, and before the network.
 * - `nodes-again`: the same, for a state that lacks the `nodes` step.
 * - `last`: after everything else in the stack.
 */
export type CleanupStage = "contents" | "nodes" | "nodes-again" | "last";

export interface CleanupRequest extends ProjectAccess {
  readonly stage: CleanupStage;
  readonly clusterName: string;
  /** An ownership id that identifies the cluster and the stack. For `contents`, it is that of the resource to delete. */
  readonly ownership: string;
}

const SERVER = "openstack_compute_instance_v2";
const VOLUME = "openstack_blockstorage_volume_v3";
const ETCD_VOLUME_GRACE_MS = 120_000;
const KEYS_IN_USE =
  "the cluster's keys were kept, since its servers still run and new keys would lock everybody out. Do not -replace the keys.";
/** A deploy that replaces the cluster creates none of these during a step, so a new one never looks untracked. */
const ON_THE_NETWORK: readonly Deletable[] = [
  SERVER,
  VOLUME,
  "openstack_lb_loadbalancer_v2",
  "openstack_networking_port_v2",
];
const TYPES: Readonly<Record<CleanupStage, readonly Deletable[]>> = {
  contents: [SERVER, "openstack_lb_pool_v2", "openstack_lb_listener_v2", ROUTER_INTERFACE],
  nodes: ON_THE_NETWORK,
  "nodes-again": ON_THE_NETWORK,
  last: [...DELETION_ORDER.keys()],
};

/** Returns the untracked resources that may be deleted, or the reason why none may be. */
async function deletableAmong(
  found: readonly OwnedResource[],
  clusterId: string,
  { readState, log }: DestroyOptions,
): Promise<OwnedResource[] | "server-in-state" | "server-in-doubt"> {
  if (found.length === 0) return [];
  const recorded = await readState().catch((error: unknown) => {
    log(`did not look for what a killed deploy left, since the state cannot be read: ${(error as Error).message}`);
  });
  if (!recorded) return found.some(({ type }) => type === SERVER) ? "server-in-doubt" : [];
  if (found.some(({ type, item }) => type === SERVER && recorded.has(item.id))) return "server-in-state";

  const untracked = found.filter(({ item }) => !recorded.has(item.id));
  const isRetained = ({ item }: OwnedResource): boolean => notedPolicy(item) === "Retain";
  // An etcd volume contains the cluster's data. If the user removed it from the state, or an import has not added it
  // yet, then no killed deploy lost it, so everything is kept.
  const keepsAll = untracked.some(
    (each) => each.type === VOLUME && (isRetained(each) || recorded.wasImported(clusterId)),
  );
  const reason = keepsAll ? "the state does not hold etcd's volume" : "it was taken out of the state";
  for (const each of untracked.filter((other) => keepsAll || isRetained(other)))
    log(`kept ${describeOwned(each)}: ${reason}`);
  return keepsAll ? [] : untracked.filter((each) => !isRetained(each));
}

/** A scaled node stays while its stack keeps a server. A stack that only adds pools may have none, so there it stays with its port. */
function isStillNeeded({ constructPath }: OwnedResource, kept: readonly OwnedResource[], stack: string): boolean {
  const port = posix.join(constructPath, "../port");
  return kept.some((each) => each.type === SERVER || (stack !== "" && each.constructPath === port));
}

/** Keeps the network and its router if another port uses the network, because that port would be cut off. */
function withoutUsedNetwork(
  untracked: readonly OwnedResource[],
  inventory: Inventory,
  log: StepOptions["log"],
): readonly OwnedResource[] {
  const network = untracked.find(({ type }) => type === "openstack_networking_network_v2");
  const user = inventory.ports.find(
    (port) => port.network_id === network?.id && !port.device_owner?.startsWith("network:"),
  );
  if (!network || (!user && isListed(inventory, "security groups"))) return untracked;
  log(
    `kept ${describeOwned(network)} with its router: ${user ? `port ${user.id} uses it` : "its ports cannot be listed"}`,
  );
  return untracked.filter(({ constructPath }) => posix.dirname(constructPath) !== posix.dirname(network.constructPath));
}

async function deleteAndReport(
  project: OpenStack,
  { stage, clusterName }: CleanupRequest,
  clusterId: string,
  options: StepOptions,
): Promise<void> {
  const { log } = options;
  const { kept, problems, absences } = await deleteKubernetesResources(
    project,
    clusterId,
    stage === "last" ? 0 : ETCD_VOLUME_GRACE_MS,
    options,
  );
  // The last stage reports the kept resources again, so `nodes-again` does not.
  const lines = [
    ...(stage === "nodes-again" ? [] : kept.map((each) => `kept ${describeLeftover(each)}: ${each.reason ?? ""}`)),
    ...problems,
  ];
  for (const line of lines) log(line);
  if (lines.length > 0) log(`to see or delete what is left, run: ${orphansCommand(clusterName, clusterId)}`);
  else if (stage === "nodes")
    log(absences.length > 0 ? absences.join("\n") : "nothing that Kubernetes made is left in OpenStack");
}

const orphansCommand = (name: string, clusterId: string): string => `kube-cluster orphans ${name} --id ${clusterId}`;

function describeFailedLogin(
  { stage, cloud, clusterName }: CleanupRequest,
  clusterId: string,
  failures: readonly string[],
): string[] {
  if (stage === "contents") return [];
  if (stage === "last") return [...failures, "did not look for what a killed deploy left"];
  const what = "load balancers, floating IPs, security groups and volumes that Kubernetes made";
  const advice = `if a load balancer keeps the subnet from being deleted, run with credentials: ${orphansCommand(clusterName, clusterId)}`;
  return stage === "nodes" && !cloud
    ? []
    : [...failures, `${cloud ? "could not check" : "did not check again"} for ${what}`, advice];
}

export async function cleanUp(request: CleanupRequest, options: DestroyOptions): Promise<void> {
  const { stage } = request;
  const { log } = options;
  const { clusterId, constructPath: ownPath = "" } = parseOwnershipId(request.ownership) ?? {};
  if (clusterId === undefined) return;
  const project = await reachProject(request, options);
  if (Array.isArray(project)) {
    for (const line of describeFailedLogin(request, clusterId, project)) log(line);
    return;
  }

  const { unknown: unknownSettings = [] } = request.provider ?? {};
  if (stage === "last" && unknownSettings.length > 0) {
    log(
      `looking for what a killed deploy left in project ${project.projectId}, region ${project.region ?? ""}. That may not be ` +
        `the provider's: a destroy cannot read its ${unknownSettings.join(" and ")}, so give the same in the OS_* variables`,
    );
  }
  const stack = stackPrefixOf(ownPath);
  const within = stage === "contents" ? `${posix.dirname(ownPath)}/` : "";
  const all = await findOwned(project, clusterId, TYPES[stage], log);
  const found = all.filter(
    ({ constructPath }) => stackPrefixOf(constructPath) === stack && constructPath.startsWith(within),
  );
  // No state has the servers of scaled nodes, so it can say nothing about them.
  const scaled = found.filter(({ type, item }) => type === SERVER && isScaledServer(item));
  const others = found.filter((each) => !scaled.includes(each));
  const untracked = await deletableAmong(others, clusterId, options);
  // In the cluster's own stack, the last stage runs before the keys are destroyed. Failing here keeps them.
  if (untracked === "server-in-state" && stage === "last" && stack === "") throw new InputError(KEYS_IN_USE);
  if (typeof untracked === "string") {
    if (stage !== "contents") log("the cluster still has servers, so nothing is cleaned up");
    return;
  }

  const kept = others.filter((each) => !untracked.includes(each));
  await deleteOwned(
    project,
    scaled.filter((server) => !isStillNeeded(server, kept, stack)),
    options,
  );

  // The resources that Kubernetes created use the cluster's network, and may be deleted only after its servers.
  await deleteOwned(
    project,
    untracked.filter(({ type }) => ON_THE_NETWORK.includes(type)),
    options,
  );
  const ownsCluster = stage !== "contents" && stack === "";
  if (ownsCluster && (request.cloud || stage !== "nodes")) await deleteAndReport(project, request, clusterId, options);
  const rest = untracked.filter(({ type }) => !ON_THE_NETWORK.includes(type));
  if (!ownsCluster || stage !== "last") {
    await deleteOwned(project, rest, options);
    return;
  }

  const inventory = await takeInventory(project);
  await deleteOwned(project, withoutUsedNetwork(rest, inventory, log), options);
  const { hasServer, hasEtcdVolume } = remainsOf(clusterId, inventory);
  if (hasServer || hasEtcdVolume) return;
  const deleted = await deleteAllCredentials(project, clusterId).catch((error: unknown) => {
    log(`could not check for application credentials that a killed deploy left: ${(error as Error).message}`);
    return [];
  });
  for (const name of deleted) log(`deleted the application credential ${name}, which the state lacked`);
}
