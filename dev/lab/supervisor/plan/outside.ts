import { ADDRESSES } from "../../constants";
import { type CloudState, fixedIpsOf, portsOf, withPrefixLength } from "../cloud-state";
import { OUTSIDE, type Part } from "../parts";
import { addresses, daemon, deviceName, link } from "./common";
import type { PlanInputs } from "./inputs";

/** The outside is the gateway of every external network, and resolves Designate's records. */
export function planOutside(inputs: PlanInputs): Part[] {
  const { cloud } = inputs;
  const uplinks = cloud.networks
    .filter((network) => network.external)
    .flatMap(({ id }) => {
      const device = deviceName("ext", { id });
      const gateways = cloud.subnets.flatMap(({ networkId, gateway, cidr }) =>
        networkId === id && gateway ? [withPrefixLength({ address: gateway, cidr })] : [],
      );
      return [
        link(cloud, { id, networkId: id, mac: "02:00:00:00:00:02" }, OUTSIDE, device),
        addresses(OUTSIDE, device, gateways, privateRoutes(inputs, id)),
      ];
    });
  return [...uplinks, daemon(OUTSIDE, "dnsmasq", nameServer(cloud))];
}

function privateRoutes({ cloud, settings }: PlanInputs, externalNetworkId: string): string[] {
  const onThisNetwork = cloud.ports.filter((port) => port.networkId === externalNetworkId).map((port) => port.id);
  return cloud.routers.flatMap(({ id, projectId, gatewayPortId }) => {
    const [gateway] = fixedIpsOf(cloud, gatewayPortId);
    if (!settings[projectId]?.routed || !gateway || !onThisNetwork.includes(gateway.portId)) return [];
    const inner = portsOf(cloud, id).filter((port) => port.id !== gatewayPortId);
    return inner.flatMap((port) => fixedIpsOf(cloud, port.id)).map(({ cidr }) => `${cidr} via ${gateway.address}`);
  });
}

function nameServer({ records }: CloudState): string[] {
  const bare = (name: string): string => name.replace(/\.$/, "");
  return [
    `listen-address=${ADDRESSES.dns}`,
    "bind-interfaces",
    "no-resolv",
    "no-hosts",
    // Every other name does not exist, and says so at once.
    "local=/#/",
    ...Object.entries(ADDRESSES).map(([name, address]) => `host-record=${name}.lab.example,${address}`),
    ...records.map(({ name, type, data }) => {
      if (type === "CNAME") return `cname=${bare(name)},${bare(data)}`;
      return name.startsWith("*.") ? `address=/${bare(name)}/${data}` : `host-record=${bare(name)},${data}`;
    }),
  ];
}
