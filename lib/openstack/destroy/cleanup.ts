// The steps of a destroy that delete what Terraform does not know: what Kubernetes made, and what a killed deploy left
// outside the state. A step cannot tell a whole destroy from `-target` or `-replace`, so it goes by what the cloud and
// the state show. It never fails a destroy: it says what is left.
import { posix } from "node:path";
import type { DestroyOptions } from "../../model/destroy";
import type { StepOptions } from "../../util/step-options";
import { deleteAllCredentials } from "../adoption/credentials";
import type { OpenStack } from "../api";
import { type Inventory, isListed, takeInventory } from "../orphans/inventory";
import { describeLeftover } from "../orphans/leftovers";
import { notedPolicy } from "../ownership/owners";
import { parseOwnershipId, stackOfPart } from "../ownership/ownership-id";
import type { CleanupRequest, CleanupStage } from "../steps";
import { deleteKubernetesResources, remainsOf } from "./kubernetes-resources";
import { reachProject } from "./project-access";
import {
  type Deletable,
  deleteOwned,
  DELETION_ORDER,
  describeOwned,
  findOwned,
  type OwnedResource,
  ROUTER_INTERFACE,
} from "./untracked-resources";

const SERVER = "openstack_compute_instance_v2";
const VOLUME = "openstack_blockstorage_volume_v3";
const ETCD_VOLUME_GRACE_MS = 120_000;
/** A deploy that replaces the cluster makes none of these while a step runs, so none is taken for lost too early. */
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

/** Of those that the state lacks, the ones that may go. Undefined while the state holds a server that stands. */
async function lostAmong(
  found: readonly OwnedResource[],
  clusterId: string,
  { readState, log }: DestroyOptions,
): Promise<OwnedResource[] | undefined> {
  if (found.length === 0) return [];
  const recorded = await readState().catch((error: unknown) => {
    log(`did not look for what a killed deploy left, since the state cannot be read: ${(error as Error).message}`);
  });
  if (!recorded) return found.some(({ type }) => type === SERVER) ? undefined : [];
  if (found.some(({ type, item }) => type === SERVER && recorded.has(item.id))) return undefined;

  const lost = found.filter(({ item }) => !recorded.has(item.id));
  const isRetained = ({ item }: OwnedResource): boolean => notedPolicy(item) === "Retain";
  // etcd's volume is the cluster. If it was taken out of the state, or never came into it, no kill is to blame.
  const keepsAll = lost.some((each) => each.type === VOLUME && (isRetained(each) || recorded.wasImported(clusterId)));
  const reason = keepsAll ? "the state does not hold etcd's volume" : "it was taken out of the state";
  for (const each of lost.filter((other) => keepsAll || isRetained(other)))
    log(`kept ${describeOwned(each)}: ${reason}`);
  return keepsAll ? [] : lost.filter((each) => !isRetained(each));
}

/** Taking the router away would cut off whatever else has come to use the network. */
function withoutUsedNetwork(
  lost: readonly OwnedResource[],
  inventory: Inventory,
  log: StepOptions["log"],
): readonly OwnedResource[] {
  const network = lost.find(({ type }) => type === "openstack_networking_network_v2");
  const user = inventory.ports.find(
    (port) => port.network_id === network?.id && !port.device_owner?.startsWith("network:"),
  );
  if (!network || (!user && isListed(inventory, "security groups"))) return lost;
  log(
    `kept ${describeOwned(network)} with its router: ${user ? `port ${user.id} uses it` : "its ports cannot be listed"}`,
  );
  return lost.filter(({ part }) => posix.dirname(part) !== posix.dirname(network.part));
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
  // The last step tells what is kept again, so this one need not.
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

function tellOfNoLogin(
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
  const { clusterId, part: ownPart = "" } = parseOwnershipId(request.stamp) ?? {};
  if (clusterId === undefined) return;
  const project = await reachProject(request, options);
  if (Array.isArray(project)) {
    for (const line of tellOfNoLogin(request, clusterId, project)) log(line);
    return;
  }

  const { unknown: unknownSettings = [] } = request.provider ?? {};
  if (stage === "last" && unknownSettings.length > 0) {
    log(
      `looking for what a killed deploy left in project ${project.projectId}, region ${project.region ?? ""}. That may not be ` +
        `the provider's: a destroy cannot read its ${unknownSettings.join(" and ")}, so give the same in the OS_* variables`,
    );
  }
  const stack = stackOfPart(ownPart);
  const within = stage === "contents" ? `${posix.dirname(ownPart)}/` : "";
  const all = await findOwned(project, clusterId, TYPES[stage], log);
  const found = all.filter(({ part }) => stackOfPart(part) === stack && part.startsWith(within));
  const lost = await lostAmong(found, clusterId, options);
  if (!lost) {
    if (stage !== "contents") log("the cluster still has servers, so nothing is cleaned up");
    return;
  }

  // What Kubernetes made stands on the cluster's network, and may go only after the cluster's servers.
  await deleteOwned(
    project,
    lost.filter(({ type }) => ON_THE_NETWORK.includes(type)),
    options,
  );
  const ownsCluster = stage !== "contents" && stack === "";
  if (ownsCluster && (request.cloud || stage !== "nodes")) await deleteAndReport(project, request, clusterId, options);
  const rest = lost.filter(({ type }) => !ON_THE_NETWORK.includes(type));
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
