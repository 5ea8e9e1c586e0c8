// Decides what a changed prop does to a cluster's ports, floating IPs and load balancer. The provider would replace them
// whenever a ForceNew attribute differs in the cloud. force-new.test.ts lists how each such attribute is handled.
import type { Construct } from "constructs";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import type { ClusterState } from "../cluster/cluster-state";
import { addressOf, expr, nonsensitive } from "../terraform/expression";
import { ignoreChanges, replaceWith } from "../terraform/lifecycle";
import type { Pending } from "../terraform/pending";
import { cloudResourcesIn } from "./common";
import { NetworkingFloatingipV2 } from "./generated/networking-floatingip-v2";
import type { OpenStackLoadBalancer } from "./load-balancer";

/** Replaces these resources only when a fixed prop changes, which takes a new cluster, whatever the cloud reports. */
export function keepInPlace(scope: Construct, state: ClusterState, { network }: OpenStackSpec): void {
  // Switching to or from an existing network changes both props, so one is enough. Each reference slows the plan.
  const subnet = state.fixedReference(network.existing ? "network.existing.subnetId" : "network.cidr");
  for (const resource of cloudResourcesIn(scope)) {
    const type = resource.terraformResourceType;
    if (type === "openstack_networking_port_v2") {
      ignoreChanges(resource, "network_id");
      replaceWith(resource, subnet);
    } else if (type === "openstack_lb_loadbalancer_v2") {
      ignoreChanges(resource, "vip_port_id", "vip_subnet_id");
      replaceWith(resource, subnet, state.fixedReference("loadBalancer.provider"));
    } else if (resource instanceof NetworkingFloatingipV2) {
      replaceWith(resource, state.fixedReference("network.externalNetwork"));
      // The provider reads the current name of the floating IP's network, so a renamed network would fail every plan.
      state.allowRenaming("network.externalNetwork", resource, expr`self.pool == ${resource.poolInput}`);
    }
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
