import { type CloudState, fixedIpsOf, type GroupRule, type Network, type Port } from "../cloud-state";
import { chain, deviceName, table } from "./common";

// The names that Neutron accepts. nft would look them up in a file that not every host has.
const PROTOCOL_NUMBERS: Readonly<Record<string, number>> = {
  hopopt: 0,
  ip: 0,
  icmp: 1,
  igmp: 2,
  ipip: 4,
  tcp: 6,
  egp: 8,
  udp: 17,
  dccp: 33,
  rsvp: 46,
  gre: 47,
  esp: 50,
  ah: 51,
  ospf: 89,
  vrrp: 112,
  pgm: 113,
  sctp: 132,
  udplite: 136,
};

/** Anti-spoofing and security groups for the ports of one network, as nftables tables. */
export function portSecurityRules(cloud: CloudState, network: Network): string[] {
  const ports = cloud.ports.filter(
    ({ networkId, secured, deviceId }) => networkId === network.id && secured && deviceId,
  );
  return [...antiSpoofing(cloud, ports), ...securityGroups(cloud, ports)];
}

function antiSpoofing(cloud: CloudState, ports: readonly Port[]): string[] {
  return table("bridge anti_spoofing", [
    ...ports.map((port) =>
      chain(`from_${port.id}`, [
        ...sourcesOf(cloud, port).flatMap(({ mac, cidr }) => [
          `ether saddr ${mac} ip saddr ${cidr} accept`,
          `ether saddr ${mac} arp saddr ip ${cidr} accept`,
        ]),
        `ether saddr ${port.mac} ip saddr 0.0.0.0 udp sport 68 udp dport 67 accept`,
        "drop",
      ]),
    ),
    chain("prerouting", [
      "type filter hook prerouting priority -300",
      ...ports.map((port) => `iifname "${deviceName("tap", port)}" jump from_${port.id}`),
    ]),
  ]);
}

// The IP hooks do not see a bridge's ports, but anti-spoofing has made MAC addresses just as good.
function securityGroups(cloud: CloudState, ports: readonly Port[]): string[] {
  const jumps = (field: string, direction: string): string[] =>
    ports.flatMap((port) =>
      [...new Set(sourcesOf(cloud, port).map(({ mac }) => mac))].map(
        (mac) => `ether ${field} ${mac} jump ${direction}_${port.id}`,
      ),
    );
  return table("ip security_groups", [
    ...ports.flatMap((port) => [groupChain(cloud, port, "egress"), groupChain(cloud, port, "ingress")]),
    chain("forward", [
      "type filter hook forward priority 0",
      "ct state invalid drop",
      "ct state related accept",
      // Only replies pass unchecked, so that deleting a rule also cuts the connections that it allowed.
      "ct direction reply accept",
      "ether daddr & 01:00:00:00:00:00 == 01:00:00:00:00:00 drop",
      ...jumps("saddr", "egress"),
      ...jumps("daddr", "ingress"),
    ]),
  ]);
}

function groupChain(cloud: CloudState, port: Port, direction: GroupRule["direction"]): string[] {
  const groups = cloud.groupMembers.filter(({ portId }) => portId === port.id).map(({ groupId }) => groupId);
  const rules = cloud.groupRules.filter((rule) => rule.direction === direction && groups.includes(rule.groupId));
  const remote = direction === "ingress" ? "saddr" : "daddr";
  return chain(`${direction}_${port.id}`, [
    // A member that an OVN load balancer sends back to itself.
    ...fixedIpsOf(cloud, port.id).map(({ address }) => `ip saddr ${address} ip daddr ${address} return`),
    ...rules.flatMap((rule) => remotesOf(cloud, rule).map((cidr) => `ip ${remote} ${cidr} ${trafficOf(rule)} return`)),
    "drop",
  ]);
}

function trafficOf({ protocol, portMin, portMax }: GroupRule): string {
  const number = protocol === null ? 0 : (PROTOCOL_NUMBERS[protocol] ?? Number(protocol));
  if (number === 0) return "";
  if (portMin === null) return `meta l4proto ${number}`;
  if (number === PROTOCOL_NUMBERS.icmp) return `icmp type ${portMin}${portMax === null ? "" : ` icmp code ${portMax}`}`;
  return `meta l4proto ${number} th dport >= ${portMin} th dport <= ${portMax ?? portMin}`;
}

function remotesOf(cloud: CloudState, { remoteCidr, remoteGroupId, remoteAddressGroupId }: GroupRule): string[] {
  if (remoteAddressGroupId)
    return cloud.addressGroups.filter(({ id }) => id === remoteAddressGroupId).map(({ cidr }) => cidr);
  if (!remoteGroupId) return [remoteCidr ?? "0.0.0.0/0"];
  const members = cloud.groupMembers.filter(({ groupId }) => groupId === remoteGroupId).map(({ portId }) => portId);
  return cloud.ports
    .filter(({ id }) => members.includes(id))
    .flatMap((port) => sourcesOf(cloud, port).map(({ cidr }) => cidr));
}

function sourcesOf(cloud: CloudState, port: Port): { mac: string; cidr: string }[] {
  return [
    ...fixedIpsOf(cloud, port.id).map(({ address }) => ({ mac: port.mac, cidr: address })),
    ...cloud.addressPairs.filter(({ portId }) => portId === port.id),
  ];
}
