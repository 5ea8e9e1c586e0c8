import { privatePath } from "../../paths";
import type { Balancer, CloudState, Listener, Network } from "../cloud-state";
import { chain, table } from "./common";
import { poolLines } from "./haproxy";
import type { PlanInputs } from "./inputs";

export function ovnBalancers(cloud: CloudState, network: Network): Balancer[] {
  return cloud.balancers.filter(({ provider, networkId }) => provider === "ovn" && networkId === network.id);
}

/** As in OVN, the switch itself rewrites the destination, so members see the client's address. */
export function ovnRules({ cloud, membersDown }: PlanInputs, network: Network): string[] {
  const balancers = ovnBalancers(cloud, network);
  if (balancers.length === 0) return [];
  const services = balancers.flatMap((balancer) =>
    listenersOf(cloud, balancer).map(({ protocol, port, poolId }) => ({
      vip: balancer.vip,
      match: `ip daddr ${balancer.vip} ${protocol.toLowerCase()} dport ${port}`,
      members: cloud.members.filter((member) => member.poolId === poolId && !membersDown.includes(member.id)),
    })),
  );
  return table("ip ovn", [
    chain("prerouting", [
      "type nat hook prerouting priority -100",
      ...services.flatMap(({ match, members }) =>
        members.map(
          ({ address, port }, index) =>
            `${match} numgen random mod ${members.length - index} 0 dnat to ${address}:${port}`,
        ),
      ),
    ]),
    chain("hairpin", [
      "type nat hook postrouting priority 100",
      ...services.flatMap(({ vip, members }) =>
        members.map(
          ({ address }) => `ct original ip daddr ${vip} ip saddr ${address} ip daddr ${address} snat to ${vip}`,
        ),
      ),
    ]),
    // What no member takes gets no answer.
    chain("input", ["type filter hook input priority 0", ...balancers.map(({ vip }) => `ip daddr ${vip} drop`)]),
  ]);
}

/** HAProxy carries none of the traffic, but runs the TCP monitors. The first line continues its `global` section. */
export function ovnMonitors(cloud: CloudState, network: Network): string[] {
  const monitored = monitoredListeners(cloud, network);
  if (monitored.length === 0) return [];
  return [
    `stats socket ${monitorSocket(network)}`,
    ...monitored.flatMap((listener) => [
      `backend ${listener.id}`,
      "timeout connect 5s",
      "timeout server 5s",
      ...poolLines(cloud, listener),
    ]),
  ];
}

export function monitoredListeners(cloud: CloudState, network: Network): Listener[] {
  return ovnBalancers(cloud, network)
    .flatMap((balancer) => listenersOf(cloud, balancer))
    .filter((listener) => cloud.monitors.some(({ poolId, type }) => poolId === listener.poolId && type === "TCP"));
}

export function monitorSocket({ id }: Network): string {
  return privatePath(`${id}.sock`);
}

function listenersOf(cloud: CloudState, { id }: Balancer): Listener[] {
  return cloud.listeners.filter(({ balancerId }) => balancerId === id);
}
