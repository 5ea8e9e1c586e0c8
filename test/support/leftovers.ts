// Test resources with the names, tags and metadata that the cloud controller, Cinder CSI and Terraform give them.
import type { Inventory, InventorySection } from "../../lib/openstack/orphans/inventory";
import type { Leftover } from "../../lib/openstack/orphans/leftovers";
import type { FakeResources, Item } from "./fake-openstack";

export const serviceTag = (owner: string, service = "web"): string => `kube_service_${owner}_default_${service}`;

export const ownerFieldsOf = {
  loadBalancer: (owner: string, service = "web") => ({
    name: serviceTag(owner, service),
    tags: [serviceTag(owner, service)],
    description: `Kubernetes external service default/${service} from cluster ${owner}`,
  }),
  floatingIp: (owner: string) => ({
    description: `Floating IP for Kubernetes external service default/web from cluster ${owner}`,
  }),
  securityGroup: (owner: string) => ({
    name: "lb-sg-7f3c-default-web",
    description: `Security Group for default/web Service LoadBalancer in cluster ${owner}`,
  }),
  volume: (owner: string, more: object = {}) => ({ metadata: { "cinder.csi.openstack.org/cluster": owner, ...more } }),
  terraform: (owner: string) => ({
    tags: [`kube-cluster=${owner.slice(0, -13)}`, `kube-cluster-id=${owner.slice(-12)}`],
  }),
};

export function loadBalancer(id: string, owner: string, more: object = {}): Item {
  return { id, ...ownerFieldsOf.loadBalancer(owner), vip_port_id: `vip-${id}`, provisioning_status: "ACTIVE", ...more };
}

export function floatingIp(id: string, owner: string, balancer: string | undefined, more: object = {}): Item {
  const port = balancer === undefined ? null : `vip-${balancer}`;
  return { id, ...ownerFieldsOf.floatingIp(owner), floating_ip_address: "203.0.113.9", port_id: port, ...more };
}

export function volume(id: string, owner: string, { server, policy }: { server?: string; policy?: string } = {}): Item {
  const fields = ownerFieldsOf.volume(owner, policy ? { "kube-cluster-reclaim-policy": policy } : {});
  return { id, ...fields, status: "available", attachments: server ? [{ server_id: server }] : [] };
}

/** One resource of each kind that Kubernetes creates. */
export function everything(owner: string): FakeResources {
  return {
    loadbalancers: [loadBalancer("lb", owner)],
    floatingips: [floatingIp("ip", owner, "lb")],
    security_groups: [{ id: "group", ...ownerFieldsOf.securityGroup(owner) }],
    volumes: [volume("disk", owner, { policy: "Delete" })],
  };
}

export function inventory(
  { loadbalancers, floatingips, security_groups, ...same }: FakeResources,
  unlisted: InventorySection[] = [],
): Inventory {
  return {
    servers: [],
    ports: [],
    volumes: [],
    snapshots: [],
    ...same,
    gaps: unlisted.map((section) => ({ section })),
    loadBalancers: loadbalancers ?? [],
    floatingIps: floatingips ?? [],
    securityGroups: security_groups ?? [],
  } as unknown as Inventory;
}

export const decisionsById = (leftovers: readonly Leftover[]): object =>
  Object.fromEntries(leftovers.map(({ id, decision }) => [id, decision]));
