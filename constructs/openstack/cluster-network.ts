import type { Construct } from "constructs";
import type { StaticNetwork } from "../../lib/model/node";
import type { IOpenStackNetwork } from "../../lib/openstack/props/options";
import { DEFAULT_CIDR, type OpenStackSpec } from "../../lib/openstack/props/schema";
import { addressAt } from "../../lib/util/cidr";
import { tokenAs } from "../terraform/document";
import { expr } from "../terraform/expression";
import type { CommonArguments } from "./common";
import { DataOpenstackNetworkingNetworkV2 } from "./generated/data-openstack-networking-network-v2";
import { DataOpenstackNetworkingSubnetV2 } from "./generated/data-openstack-networking-subnet-v2";
import { OpenStackNetwork } from "./network";

/** The network that a cluster is on, whether or not the cluster created it. */
export interface ClusterNetwork extends StaticNetwork {
  readonly reference: IOpenStackNetwork;
  readonly own?: OpenStackNetwork;
}

export function clusterNetwork(scope: Construct, spec: OpenStackSpec, common: CommonArguments): ClusterNetwork {
  const { existing, externalNetwork, cidr = DEFAULT_CIDR, dnsServers, dhcp } = spec.network;
  if (!existing) {
    const settings = { name: spec.name, cidr, dnsServers, dhcp, externalNetwork: externalNetwork ?? "" };
    const own = new OpenStackNetwork(scope, "network", { ...common, ...settings });
    return { own, reference: own, cidr, dnsServers, gateway: addressAt(cidr, 1), mtu: own.network.mtu };
  }
  const { provider } = common;
  const { networkId, subnetId } = existing;
  const subnet = new DataOpenstackNetworkingSubnetV2(scope, "existing-subnet", { provider, subnetId });
  // A subnet never moves to another network, so this also refuses a change of only `networkId`.
  const condition = expr`self.network_id == ${networkId}`;
  const errorMessage = "network.existing.networkId is not the network of network.existing.subnetId. Give that one.";
  subnet.lifecycle = { postcondition: [{ condition, errorMessage }] };
  return {
    reference: { ...existing, externalNetwork },
    cidr: subnet.cidr,
    gateway: subnet.gatewayIp,
    dnsServers: tokenAs<string[]>(expr`tolist(${subnet.dnsNameservers})`),
    mtu: new DataOpenstackNetworkingNetworkV2(scope, "existing-network", { provider, networkId }).mtu,
  };
}
