// Decides whether to delete each resource that Kubernetes or the controller created for one cluster, and a trial server that a killed
// deploy left.
import type { FloatingIp, LoadBalancer, Resource, Volume } from "../api";
import {
  creatorOf,
  floatingIpOwner,
  loadBalancerOwners,
  notedPolicy,
  scaledOwner,
  securityGroupOwner,
  serviceOwner,
  serviceTags,
  terraformOwner,
  trialOwner,
  UNCLAIMED,
  volumeOwner,
} from "../ownership/owners";
import type { Inventory } from "./inventory";

export type LeftoverKind =
  "floating IP" | "load balancer" | "security group" | "snapshot" | "volume" | "trial server" | "scaled server";

/**
 * - `doubt`: the user may still want the resource, so it is deleted only if the user names it.
 * - `keep`: something else uses the resource, so it is never deleted.
 */
export type Decision =
  | { readonly decision: "delete"; readonly reason?: undefined }
  | { readonly decision: "doubt" | "keep"; readonly reason: string };

export type Leftover = Decision & { readonly kind: LeftoverKind; readonly id: string; readonly name: string };

interface Context {
  readonly owner: string;
  readonly inventory: Inventory;
  /** The decision for a floating IP on which the teardown noted no policy. */
  readonly unnotedAddress: Decision;
}

const DELETE: Decision = { decision: "delete" };
const doubt = (reason: string): Decision => ({ decision: "doubt", reason });
const keep = (reason: string): Decision => ({ decision: "keep", reason });

function classifyLoadBalancer(balancer: LoadBalancer, { owner, inventory }: Context): Decision {
  const other = serviceTags(balancer).find((tag) => serviceOwner(tag) !== owner);
  if (other) return keep(`it is shared with ${other}`);
  // A cloud controller that takes over a load balancer rewrites its name and tags, but not the descriptions.
  const addresses = inventory.floatingIps.filter(({ port_id: port }) => port === balancer.vip_port_id);
  const creator = [balancer, ...addresses].map(creatorOf).find((each) => each !== undefined && each !== owner);
  if (creator) return keep(`the cluster ${creator} made it or its floating IP`);
  return serviceOwner(balancer.name) === owner ? DELETE : keep("this cluster used it, but did not make it");
}

function classifyFloatingIp(address: FloatingIp, context: Context): Decision {
  const { port_id: port } = address;
  // The cloud controller deletes a floating IP with its load balancer, unless the Service asks to keep it.
  if (!port) return doubt("it outlived its load balancer, which is what keep-floatingip asks for");
  const balancer = context.inventory.loadBalancers.find(({ vip_port_id: vip }) => vip === port);
  if (!balancer || classifyLoadBalancer(balancer, context).decision !== "delete") return keep("something else uses it");
  const policy = notedPolicy(address);
  if (policy === undefined) return context.unnotedAddress;
  return policy === "Delete" ? DELETE : doubt("its Service names it, or says to keep it");
}

function classifySecurityGroup({ id }: Resource, { owner, inventory }: Context): Decision {
  const other = inventory.ports.find((port) => port.security_groups.includes(id) && terraformOwner(port) !== owner);
  return other ? keep(`port ${other.id} is not this cluster's, and uses it`) : DELETE;
}

function classifyVolume(volume: Volume, { owner, inventory }: Context): Decision {
  const { id, attachments } = volume;
  const isOurs = (server: string): boolean =>
    inventory.servers.some((candidate) => candidate.id === server && terraformOwner(candidate) === owner);
  const other = attachments.find(({ server_id: server }) => !isOurs(server));
  if (other) return keep(`it is attached to server ${other.server_id}, which is not this cluster's`);

  const policy = notedPolicy(volume);
  if (policy === undefined) return doubt("its reclaim policy is unknown");
  if (policy === UNCLAIMED) return doubt("no PersistentVolume names it; it may have been retained");
  if (policy !== "Delete") return doubt(`its PersistentVolume says ${policy}`);
  return inventory.snapshots.some(({ volume_id: source }) => source === id) ? doubt("it has snapshots") : DELETE;
}

const addressOf = (ip: FloatingIp): string => ip.floating_ip_address;

function claimOf({ name, metadata = {} }: Resource): string {
  const claim = ["namespace", "name"].map((field) => metadata[`csi.storage.k8s.io/pvc/${field}`]);
  return claim.every(Boolean) ? claim.join("/") : (name ?? "");
}

/** A floating IP without a note is deleted with its load balancer, unless `needsNote` is set. */
export function findLeftovers(owner: string, inventory: Inventory, needsNote = false): Leftover[] {
  const unnotedAddress = needsNote ? doubt("it is unknown whether its Service says to keep it") : DELETE;
  const context = { owner, inventory, unnotedAddress };
  const leftoversAmong = <T extends Resource>(
    kind: LeftoverKind,
    resources: readonly T[],
    ownersOf: (resource: T) => string | undefined | (string | undefined)[],
    classify: (resource: T, context: Context) => Decision,
    nameOf = (resource: T): string => resource.name ?? "",
  ): Leftover[] =>
    resources
      .filter((resource) => [ownersOf(resource)].flat().includes(owner))
      .map((resource) => ({ kind, id: resource.id, name: nameOf(resource), ...classify(resource, context) }));
  return [
    ...leftoversAmong("floating IP", inventory.floatingIps, floatingIpOwner, classifyFloatingIp, addressOf),
    ...leftoversAmong("load balancer", inventory.loadBalancers, loadBalancerOwners, classifyLoadBalancer),
    ...leftoversAmong("security group", inventory.securityGroups, securityGroupOwner, classifySecurityGroup),
    ...leftoversAmong("snapshot", inventory.snapshots, volumeOwner, () => doubt("it may be a backup")),
    ...leftoversAmong("volume", inventory.volumes, volumeOwner, classifyVolume, claimOf),
    ...leftoversAmong("scaled server", inventory.servers, scaledOwner, () => DELETE),
    ...leftoversAmong("trial server", inventory.servers, trialOwner, () => DELETE),
  ];
}

export function ownersIn(inventory: Inventory): string[] {
  const owners = [
    ...inventory.loadBalancers.flatMap(loadBalancerOwners),
    ...inventory.floatingIps.map(floatingIpOwner),
    ...inventory.securityGroups.map(securityGroupOwner),
    ...[...inventory.volumes, ...inventory.snapshots].map(volumeOwner),
    ...inventory.servers.flatMap((server) => [trialOwner(server), scaledOwner(server)]),
  ];
  return [...new Set(owners)].filter((owner) => owner !== undefined);
}

export const isToDelete = ({ decision }: Decision): boolean => decision === "delete";

/** A trial server is of no use to its cluster. A deploy that is still waiting for it goes on without its answer. */
export const isTrial = ({ kind }: Leftover): boolean => kind === "trial server";

export function describeLeftover({ kind, name, id }: Leftover): string {
  return name ? `${kind} ${name} (${id})` : `${kind} ${id}`;
}
