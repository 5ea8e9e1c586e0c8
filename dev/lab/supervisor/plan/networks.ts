import { ADDRESSES, METADATA_ADDRESS } from "../../constants";
import { METADATA_SOCKET } from "../../paths";
import { type CloudState, fixedIpsOf, type Network, type Subnet } from "../cloud-state";
import { BRIDGE, networkNamespace, type Part } from "../parts";
import { addresses, daemon, namespace, ruleset } from "./common";
import { HAPROXY_GLOBAL } from "./haproxy";
import type { PlanInputs } from "./inputs";
import { ovnBalancers, ovnMonitors, ovnRules } from "./ovn";
import { portSecurityRules } from "./port-security";

/** A bridge in a namespace of its own. A tenant network's also has the DHCP and metadata services. */
export function planNetwork(inputs: PlanInputs, network: Network): Part[] {
  const cloud = withoutUnbootedPorts(inputs);
  const name = networkNamespace(network.id);
  const bridge = [
    namespace(name, "network"),
    ruleset(name, [...portSecurityRules(cloud, network), ...ovnRules(inputs, network)]),
  ];
  if (network.external) return bridge;

  const subnets = cloud.subnets.filter(({ networkId }) => networkId === network.id);
  const own = [METADATA_ADDRESS, ...ovnBalancers(cloud, network).map(({ vip }) => vip)].map((each) => `${each}/32`);
  const dhcpSubnets = subnets.filter(({ dhcp }) => dhcp);
  return [
    ...bridge,
    addresses(
      name,
      BRIDGE,
      own,
      subnets.map(({ cidr }) => `${cidr} src ${METADATA_ADDRESS}`),
    ),
    daemon(name, "haproxy", [...HAPROXY_GLOBAL, ...ovnMonitors(cloud, network), ...metadataProxy(network)]),
    ...(dhcpSubnets.length > 0 ? [daemon(name, "dnsmasq", dhcpServer(cloud, network, dhcpSubnets))] : []),
  ];
}

/** Those ports have no link, and rules for remote groups grow with the square of the ports. */
function withoutUnbootedPorts({ cloud, settings }: PlanInputs): CloudState {
  const unbooted = new Set(cloud.servers.filter(({ projectId }) => settings[projectId]?.unbooted).map(({ id }) => id));
  return { ...cloud, ports: cloud.ports.filter(({ deviceId }) => !unbooted.has(deviceId)) };
}

// As Neutron's does, it tells the service which network and address a request came from.
function metadataProxy({ id }: Network): string[] {
  return [
    "listen metadata",
    "mode http",
    `bind ${METADATA_ADDRESS}:80 transparent`,
    ...["connect", "client", "server"].map((side) => `timeout ${side} 10s`),
    `http-request set-header X-Neutron-Network-ID ${id}`,
    "http-request set-header X-Forwarded-For %[src]",
    `server supervisor ${METADATA_SOCKET}`,
  ];
}

// It answers from the metadata address, so that it takes none of the subnet's.
function dhcpServer(cloud: CloudState, network: Network, subnets: readonly Subnet[]): string[] {
  const servers = new Set(cloud.servers.map(({ id }) => id));
  const ports = cloud.ports.filter(({ networkId, deviceId }) => networkId === network.id && servers.has(deviceId));
  return [
    "port=0",
    `interface=${BRIDGE}`,
    "leasefile-ro",
    "dhcp-authoritative",
    "no-ping",
    `dhcp-option-force=option:mtu,${network.mtu}`,
    ...subnets.flatMap((subnet) => dhcpRange(cloud, subnet)),
    ...ports.flatMap(({ id, mac }) =>
      fixedIpsOf(cloud, id)
        .slice(0, 1)
        .map(({ address }) => `dhcp-host=${mac},${address}`),
    ),
  ];
}

function dhcpRange(cloud: CloudState, { id, cidr, gateway }: Subnet): string[] {
  const [base, length] = cidr.split("/");
  const mask = [0, 8, 16, 24].map((before) => 256 - 2 ** (8 - Math.min(8, Math.max(0, Number(length) - before))));
  const chosen = cloud.nameservers.filter(({ subnetId, address }) => subnetId === id && !address.includes(":"));
  const nameservers = chosen.length > 0 ? chosen.map(({ address }) => address) : [ADDRESSES.dns];
  const routes = [`${METADATA_ADDRESS}/32,0.0.0.0`, ...(gateway ? [`0.0.0.0/0,${gateway}`] : [])];
  return [
    `shared-network=${METADATA_ADDRESS},${base}`,
    `dhcp-range=set:${id},${base},static,${mask.join(".")},infinite`,
    `dhcp-option=tag:${id},option:router${gateway ? `,${gateway}` : ""}`,
    `dhcp-option=tag:${id},option:dns-server,${nameservers.join(",")}`,
    `dhcp-option=tag:${id},option:classless-static-route,${routes.join(",")}`,
  ];
}
