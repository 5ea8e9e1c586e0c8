// Decides what a changed prop does to a cluster's ports, floating IPs and load balancer.
import type { TerraformResource } from "cdktf";
import type { Construct } from "constructs";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import type { ClusterState } from "../cluster/cluster-state";
import { addressOf, expr, nonsensitive } from "../terraform/expression";
import type { Pending } from "../terraform/pending";
import { cloudResourcesIn } from "./common";
import { followOnly } from "./force-new";
import { NetworkingFloatingipV2 } from "./generated/networking-floatingip-v2";
import type { OpenStackLoadBalancer } from "./load-balancer";

/** For each resource type, the attributes that say which network it is on, and the fixed props that determine them. */
function placesOf({
  network,
}: OpenStackSpec): Record<string, readonly [attributes: string[], props: string[]] | undefined> {
  // Switching to or from an existing network changes both props, so one is enough. Each reference slows the plan.
  const subnet = network.existing ? "network.existing.subnetId" : "network.cidr";
  return {
    openstack_networking_port_v2: [["network_id"], [subnet]],
    openstack_networking_floatingip_v2: [[], ["network.externalNetwork"]],
    openstack_lb_loadbalancer_v2: [
      ["vip_port_id", "vip_subnet_id"],
      [subnet, "loadBalancer.provider"],
    ],
  };
}

/** Replaces these resources only when a fixed prop changes, which takes a new cluster, whatever the cloud reports. */
export function keepInPlace(scope: Construct, state: ClusterState, spec: OpenStackSpec): void {
  const places = placesOf(spec);
  const keep = (resource: TerraformResource): void => {
    const [attributes, props] = places[resource.terraformResourceType] ?? [];
    if (attributes && props)
      followOnly(
        resource,
        attributes,
        props.map((prop) => state.fixedReference(prop)),
      );
  };
  for (const resource of cloudResourcesIn(scope)) {
    keep(resource);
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
