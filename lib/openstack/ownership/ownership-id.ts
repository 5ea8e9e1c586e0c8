// An ownership id links a resource in the cloud to its cluster and its Terraform resource. It is a stored format.
// Unlike Neutron's tags, it is part of the create request, so the resource never exists without it.
import type { Resource, Service } from "../api";

export const OWNERSHIP_KEY = "kube-cluster-stamp";
/** This description and the name together distinguish a cluster's application credentials from a user's own. */
export const CREDENTIAL_DESCRIPTION = "For the cloud controller and Cinder's driver of a Kubernetes cluster";
export const CREDENTIAL_TYPE = "openstack_identity_application_credential_v3";

export interface OwnedKind {
  readonly field: "description" | "name" | "tags" | "metadata";
  /** The provider replaces the resource when that field changes. */
  readonly isFixed?: true;
  readonly service: Service;
  readonly path: string;
  readonly key: string;
}

function kind(service: Service, path: string, key: string, field: OwnedKind["field"]): OwnedKind {
  return { service, path, key, field };
}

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

/** `constructPath` is relative to the cluster's construct. */
export function ownershipId(clusterId: string, constructPath: string): string {
  return `kube-cluster:${clusterId}:${constructPath}`;
}

export function parseOwnershipId(
  text: string,
): { readonly clusterId: string; readonly constructPath: string } | undefined {
  const [, clusterId, constructPath = ""] = /^kube-cluster:([0-9a-f]{12}):(.*)$/s.exec(text) ?? [];
  return clusterId === undefined ? undefined : { clusterId, constructPath };
}

/** Returns the `<stack>:` that starts the path of a pool in another stack, or "" for the cluster's own stack. */
export function stackPrefixOf(constructPath: string): string {
  return /^[^/]*:/.exec(constructPath)?.[0] ?? "";
}

/** Returns the construct path in a resource's ownership id, or undefined if the resource is not this cluster's. */
export function constructPathOf(item: Resource, { field }: OwnedKind, clusterId: string): string | undefined {
  const texts = field === "metadata" ? [item.metadata?.[OWNERSHIP_KEY]] : [item[field]].flat();
  const prefix = ownershipId(clusterId, "");
  return texts.find((text) => text?.includes(prefix))?.split(prefix)[1];
}
