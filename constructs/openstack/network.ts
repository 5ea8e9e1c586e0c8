import { Construct } from "constructs";
import type { IOpenStackNetwork } from "../../lib/openstack/props/options";
import { checkNetworkProps } from "../../lib/openstack/props/standalone-schemas";
import { escapeTemplate } from "../terraform/expression";
import { ignoreChanges } from "../terraform/lifecycle";
import type { TaggedProps } from "./common";
import { NetworkingNetworkV2 } from "./generated/networking-network-v2";
import { NetworkingRouterInterfaceV2 } from "./generated/networking-router-interface-v2";
import { NetworkingRouterV2 } from "./generated/networking-router-v2";
import { NetworkingSubnetV2 } from "./generated/networking-subnet-v2";
import { findExternalNetwork } from "./lookups";

export interface OpenStackNetworkProps extends TaggedProps {
  readonly name: string;
  /** The name or id of the network that the router leads to. */
  readonly externalNetwork: string;
  /** @default "10.10.0.0/20" */
  readonly cidr?: string;
  /** @default the cloud's */
  readonly dnsServers?: readonly string[];
  /** @default true */
  readonly dhcp?: boolean;
}

/** A network, its subnet and a router. Several clusters can share one. */
export class OpenStackNetwork extends Construct implements IOpenStackNetwork {
  readonly network: NetworkingNetworkV2;
  readonly subnet: NetworkingSubnetV2;
  readonly router: NetworkingRouterV2;
  readonly routerInterface: NetworkingRouterInterfaceV2;
  readonly networkId: string;
  /** The id is read from the router's interface, so that whatever uses the subnet waits until it is routed. */
  readonly subnetId: string;
  readonly externalNetwork: string;

  constructor(scope: Construct, id: string, { provider, ...props }: OpenStackNetworkProps) {
    super(scope, id);
    const { name, cidr, externalNetwork, dnsServers, dhcp, tags } = checkNetworkProps(this.node.path, props);
    const common = { name, provider, tags: tags.map(escapeTemplate) };
    const external = findExternalNetwork(this, externalNetwork, common);
    this.network = new NetworkingNetworkV2(this, "network", { ...common, adminStateUp: true });
    this.subnet = new NetworkingSubnetV2(this, "subnet", {
      ...common,
      networkId: this.network.id,
      cidr,
      enableDhcp: dhcp,
      dnsNameservers: dnsServers.length > 0 ? dnsServers : undefined,
    });
    // A subnet can be added to a subnet pool later, and the provider would then replace it.
    ignoreChanges(this.subnet, "subnetpool_id", "ip_version");
    this.router = new NetworkingRouterV2(this, "router", {
      ...common,
      adminStateUp: true,
      externalNetworkId: external.id,
    });
    this.routerInterface = new NetworkingRouterInterfaceV2(this, "router-interface", {
      provider,
      routerId: this.router.id,
      subnetId: this.subnet.id,
    });
    this.networkId = this.network.id;
    this.subnetId = this.routerInterface.subnetId;
    this.externalNetwork = externalNetwork;
  }
}
