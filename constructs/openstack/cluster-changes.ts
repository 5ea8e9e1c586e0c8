// Decides what a changed prop does to a cluster's ports, floating IPs and load balancer.
import type { Construct } from "constructs";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import type { ClusterState } from "../cluster/cluster-state";
import { addressOf, expr, nonsensitive } from "../terraform/expression";
import type { Pending } from "../terraform/pending";
import { cloudResourcesIn } from "./common";
import { followOnly } from "./force-new";
import { NetworkingFloatingipV2 } from "./generated/networking-floatingip-v2";
import type { OpenStackLoadBalancer } from "./load-balancer";

/** Replaces these resources only when a fixed prop changes, which takes a new cluster, whatever the cloud reports. */
export function keepInPlace(scope: Construct, state: ClusterState, { network }: OpenStackSpec): void {
  // Switching to or from an existing network changes both props, so one is enough. Each reference slows the plan.
  const subnet = state.fixedReference(network.existing ? "network.existing.subnetId" : "network.cidr");
  for (const resource of cloudResourcesIn(scope)) {
    const type = resource.terraformResourceType;
    if (type === "openstack_networking_port_v2") followOnly(resource, ["network_id"], [subnet]);
    if (type === "openstack_lb_loadbalancer_v2")
      followOnly(resource, ["vip_port_id", "vip_subnet_id"], [subnet, state.fixedReference("loadBalancer.provider")]);
    if (type === "openstack_networking_floatingip_v2")
      followOnly(resource, [], [state.fixedReference("network.externalNetwork")]);
    // The provider reads the current name of the floating IP's network, so a renamed network would fail every plan.
    if (resource instanceof NetworkingFloatingipV2)
      state.allowRenaming("network.externalNetwork", resource, expr`self.pool == ${resource.poolInput}`);
  }
}

export function pendingBalancerFlavor(
  balancer: OpenStackLoadBalancer | undefined,
  { flavorId }: OpenStackSpec["loadBalancer"],
): Pending | undefined {
  // Without `flavorId` there is nothing to compare, because any flavor may be the cloud's default.
  if (!balancer || flavorId === undefined) return undefined;
  const { loadBalancer } = balancer;
  const sentence =
    "loadBalancer.flavorId: the load balancer has another flavor. To apply it, deploy with " +
    `-replace=${addressOf(loadBalancer)}. Its address stays, but nothing answers there until the new one is up.`;
  const differs = nonsensitive(expr`${loadBalancer.flavorId} != ${flavorId}`);
  return { sentences: expr`[${differs} ? ${sentence} : ""]`, asked: flavorId };
}
