// A stamp says which of a cluster's Terraform resources something in the cloud is. It is a stored format.
// Unlike Neutron's tags, it travels in the request that makes the resource, so nothing ever exists without it.
import type { Resource, Service } from "../api";

export const OWNERSHIP_KEY = "kube-cluster-stamp";
/** With its name, this tells a cluster's application credentials from a user's. */
export const CREDENTIAL_DESCRIPTION = "For the cloud controller and Cinder's driver of a Kubernetes cluster";

export interface OwnedKind {
  readonly carrier: "description" | "name" | "tags" | "metadata";
  /** The provider replaces the resource when the carrier changes. */
  readonly isFixed?: true;
  readonly service: Service;
  readonly path: string;
  readonly key: string;
}

function kind(service: Service, path: string, key: string, carrier: OwnedKind["carrier"]): OwnedKind {
  return { service, path, key, carrier };
}

/** By Terraform's name for the type. */
export const OWNED_KINDS = {
  openstack_networking_network_v2: kind("network", "/networks", "networks", "description"),
  openstack_networking_subnet_v2: kind("network", "/subnets", "subnets", "description"),
  openstack_networking_router_v2: kind("network", "/routers", "routers", "description"),
  openstack_networking_port_v2: kind("network", "/ports", "ports", "description"),
  openstack_networking_floatingip_v2: kind("network", "/floatingips", "floatingips", "description"),
  openstack_networking_secgroup_v2: kind("network", "/security-groups", "security_groups", "description"),
  openstack_networking_secgroup_rule_v2: {
    ...kind("network", "/security-group-rules", "security_group_rules", "description"),
    isFixed: true,
  },
  openstack_lb_loadbalancer_v2: kind("load-balancer", "/lbaas/loadbalancers", "loadbalancers", "description"),
  openstack_lb_listener_v2: kind("load-balancer", "/lbaas/listeners", "listeners", "description"),
  openstack_lb_pool_v2: kind("load-balancer", "/lbaas/pools", "pools", "description"),
  openstack_lb_monitor_v2: kind("load-balancer", "/lbaas/healthmonitors", "healthmonitors", "name"),
  openstack_lb_member_v2: kind("load-balancer", "/members", "members", "tags"),
  openstack_blockstorage_volume_v3: kind("volume", "/volumes/detail", "volumes", "description"),
  openstack_compute_instance_v2: kind("compute", "/servers/detail", "servers", "metadata"),
  openstack_compute_servergroup_v2: { ...kind("compute", "/os-server-groups", "server_groups", "name"), isFixed: true },
  openstack_images_image_v2: kind("image", "/images", "images", "tags"),
  openstack_dns_recordset_v2: kind("dns", "/recordsets", "recordsets", "description"),
} as const satisfies Record<string, OwnedKind>;

export type OwnedType = keyof typeof OWNED_KINDS;

export function isOwnedType(type: string): type is OwnedType {
  return Object.hasOwn(OWNED_KINDS, type);
}

/** `part` is the construct's path within its cluster. */
export function ownershipId(clusterId: string, part: string): string {
  return `kube-cluster:${clusterId}:${part}`;
}

export function parseOwnershipId(stamp: string): { readonly clusterId: string; readonly part: string } | undefined {
  const [, clusterId, part = ""] = /^kube-cluster:([0-9a-f]{12}):(.*)$/s.exec(stamp) ?? [];
  return clusterId === undefined ? undefined : { clusterId, part };
}

/** The stack that a part of a pool names, with its colon; or "" for a part of the cluster's own stack. */
export function stackOfPart(part: string): string {
  return /^[^/]*:/.exec(part)?.[0] ?? "";
}

/** Which part of this cluster a resource is, if any. */
export function partOf(item: Resource, { carrier }: OwnedKind, clusterId: string): string | undefined {
  const texts = carrier === "metadata" ? [item.metadata?.[OWNERSHIP_KEY]] : [item[carrier]].flat();
  const prefix = ownershipId(clusterId, "");
  return texts.find((text) => text?.includes(prefix))?.split(prefix)[1];
}
