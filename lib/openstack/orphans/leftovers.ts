// Decides what becomes of each thing that Kubernetes made for one cluster.
import type { FloatingIp, LoadBalancer, Resource, Volume } from "../api";
import {
  creatorOf,
  floatingIpOwner,
  notedPolicy,
  securityGroupOwner,
  serviceOwner,
  serviceTags,
  terraformOwner,
  UNCLAIMED,
  volumeOwner,
} from "../ownership/owners";
import type { Inventory } from "./inventory";

export type LeftoverKind = "floating IP" | "load balancer" | "security group" | "snapshot" | "volume";

export type Verdict =
  | { readonly fate: "delete"; readonly reason?: undefined }
  /** `doubt`: its owner may want it, so it goes only when named. `keep`: somebody else uses it, so it never goes. */
  | { readonly fate: "doubt" | "keep"; readonly reason: string };

export type Leftover = Verdict & { readonly kind: LeftoverKind; readonly id: string; readonly name: string };

interface Case {
  readonly mark: string;
  readonly inventory: Inventory;
  /** The verdict on an address that teardown left no note on. */
  readonly unnotedAddress: Verdict;
}

const DELETE: Verdict = { fate: "delete" };
const doubt = (reason: string): Verdict => ({ fate: "doubt", reason });
const keep = (reason: string): Verdict => ({ fate: "keep", reason });

function judgeLoadBalancer(balancer: LoadBalancer, { mark, inventory }: Case): Verdict {
  const other = serviceTags(balancer).find((tag) => serviceOwner(tag) !== mark);
  if (other) return keep(`it is shared with ${other}`);
  // A cloud controller that is pointed at another cluster's load balancer rewrites its name and tags, but no description.
  const addresses = inventory.floatingIps.filter(({ port_id: port }) => port === balancer.vip_port_id);
  const maker = [balancer, ...addresses].map(creatorOf).find((each) => each !== undefined && each !== mark);
  if (maker) return keep(`the cluster ${maker} made it or its floating IP`);
  return serviceOwner(balancer.name) === mark ? DELETE : keep("this cluster used it, but did not make it");
}

function judgeFloatingIp(address: FloatingIp, facts: Case): Verdict {
  const { port_id: port } = address;
  // The cloud controller deletes an address with its load balancer, unless the Service said to keep it.
  if (!port) return doubt("it outlived its load balancer, which is what keep-floatingip asks for");
  const balancer = facts.inventory.loadBalancers.find(({ vip_port_id: vip }) => vip === port);
  if (!balancer || judgeLoadBalancer(balancer, facts).fate !== "delete") return keep("something else uses it");
  const policy = notedPolicy(address);
  if (policy === undefined) return facts.unnotedAddress;
  return policy === "Delete" ? DELETE : doubt("its Service names it, or says to keep it");
}

function judgeSecurityGroup({ id }: Resource, { mark, inventory }: Case): Verdict {
  const other = inventory.ports.find((port) => port.security_groups.includes(id) && terraformOwner(port) !== mark);
  return other ? keep(`port ${other.id} is not this cluster's, and uses it`) : DELETE;
}

function judgeVolume(volume: Volume, { mark, inventory }: Case): Verdict {
  const { id, attachments } = volume;
  const isOurs = (server: string): boolean =>
    inventory.servers.some((candidate) => candidate.id === server && terraformOwner(candidate) === mark);
  const other = attachments.find(({ server_id: server }) => !isOurs(server));
  if (other) return keep(`it is attached to server ${other.server_id}, which is not this cluster's`);

  const policy = notedPolicy(volume);
  if (policy === undefined) return doubt("its reclaim policy is unknown");
  if (policy === UNCLAIMED) return doubt("no PersistentVolume names it; it may have been retained");
  if (policy !== "Delete") return doubt(`its PersistentVolume says ${policy}`);
  return inventory.snapshots.some(({ volume_id: source }) => source === id) ? doubt("it has snapshots") : DELETE;
}

function claimOf({ name, metadata = {} }: Resource): string {
  const claim = ["namespace", "name"].map((part) => metadata[`csi.storage.k8s.io/pvc/${part}`]);
  return claim.every(Boolean) ? claim.join("/") : (name ?? "");
}

/** With `needsNote`, an address goes only if teardown has noted that it may. Otherwise it goes with its load balancer. */
export function findLeftovers(mark: string, inventory: Inventory, needsNote = false): Leftover[] {
  const unnotedAddress = needsNote ? doubt("it is unknown whether its Service says to keep it") : DELETE;
  const facts = { mark, inventory, unnotedAddress };
  const judged = <T extends Resource>(
    kind: LeftoverKind,
    resources: readonly T[],
    marksOf: (resource: T) => string | undefined | (string | undefined)[],
    judge: (resource: T, facts: Case) => Verdict,
    nameOf = (resource: T): string => resource.name ?? "",
  ): Leftover[] =>
    resources
      .filter((resource) => [marksOf(resource)].flat().includes(mark))
      .map((resource) => ({ kind, id: resource.id, name: nameOf(resource), ...judge(resource, facts) }));
  return [
    ...judged("floating IP", inventory.floatingIps, floatingIpOwner, judgeFloatingIp, (ip) => ip.floating_ip_address),
    ...judged("load balancer", inventory.loadBalancers, loadBalancerMarks, judgeLoadBalancer),
    ...judged("security group", inventory.securityGroups, securityGroupOwner, judgeSecurityGroup),
    ...judged("snapshot", inventory.snapshots, volumeOwner, () => doubt("it may be a backup")),
    ...judged("volume", inventory.volumes, volumeOwner, judgeVolume, claimOf),
  ];
}

function loadBalancerMarks(balancer: Resource): (string | undefined)[] {
  return [balancer.name, ...serviceTags(balancer)].map(serviceOwner);
}

/** Every cluster that Kubernetes made something for. */
export function ownersIn(inventory: Inventory): string[] {
  const marks = [
    ...inventory.loadBalancers.flatMap(loadBalancerMarks),
    ...inventory.floatingIps.map(floatingIpOwner),
    ...inventory.securityGroups.map(securityGroupOwner),
    ...[...inventory.volumes, ...inventory.snapshots].map(volumeOwner),
  ];
  return [...new Set(marks)].filter((mark) => mark !== undefined);
}

export function describeLeftover({ kind, name, id }: Leftover): string {
  return name ? `${kind} ${name} (${id})` : `${kind} ${id}`;
}
