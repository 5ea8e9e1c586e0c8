import { type Balancer, type CloudState, fixedIpsOf, type Listener, portsOf, withPrefixLength } from "../cloud-state";
import type { Part } from "../parts";
import { addresses, daemon, deviceName, link, namespace } from "./common";
import { HAPROXY_GLOBAL, poolLines } from "./haproxy";

const MODES: Readonly<Record<string, string>> = { TCP: "tcp", HTTPS: "tcp", HTTP: "http" };
const ALGORITHMS: Readonly<Record<string, string>> = { LEAST_CONNECTIONS: "leastconn", SOURCE_IP: "source" };

/**
 * HAProxy in a namespace, on the ports that Octavia made for its amphora. Members see the address of such a port.
 * `allowed_cidrs` needs nothing here: Octavia turns it into rules of the port's security group.
 */
export function planAmphora(cloud: CloudState, balancer: Balancer): Part[] {
  if (balancer.amphoraId === null) return [];
  const name = `amphora-${balancer.id}`;
  const legs = portsOf(cloud, balancer.amphoraId).flatMap((port) => {
    const device = deviceName("amp", port);
    const ips = fixedIpsOf(cloud, port.id);
    const holdsVip = cloud.addressPairs.some(({ portId, cidr }) => portId === port.id && cidr === balancer.vip);
    const own = [...ips.map(withPrefixLength), ...(holdsVip ? [`${balancer.vip}/32`] : [])];
    const routes = holdsVip && ips[0]?.gateway ? [`default via ${ips[0].gateway}`] : [];
    return [link(cloud, port, name, device), addresses(name, device, own, routes)];
  });
  const listeners = cloud.listeners.filter(
    ({ balancerId, protocol }) => balancerId === balancer.id && protocol in MODES,
  );
  const config = [...HAPROXY_GLOBAL, ...listeners.flatMap((listener) => listenerLines(cloud, balancer, listener))];
  return [namespace(name, "host"), ...legs, ...(listeners.length > 0 ? [daemon(name, "haproxy", config)] : [])];
}

function listenerLines(cloud: CloudState, { vip }: Balancer, listener: Listener): string[] {
  return [
    `listen ${listener.id}`,
    `bind ${vip}:${listener.port} transparent`,
    `mode ${MODES[listener.protocol] ?? "tcp"}`,
    `balance ${ALGORITHMS[listener.algorithm ?? ""] ?? "roundrobin"}`,
    "retries 3",
    "option redispatch",
    `timeout client ${listener.clientTimeoutMs}`,
    `timeout server ${listener.memberTimeoutMs}`,
    `timeout connect ${listener.connectTimeoutMs}`,
    ...poolLines(cloud, listener),
  ];
}
