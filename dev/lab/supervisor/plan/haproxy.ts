import type { CloudState, Listener, Member, Monitor } from "../cloud-state";

export const HAPROXY_GLOBAL = ["global", "nbthread 1", "maxconn 2000"];

/** A pool's members and monitor, in the words of Octavia's own template. */
export function poolLines(cloud: CloudState, { poolId, poolProtocol }: Listener): string[] {
  const monitor = cloud.monitors.find((each) => each.poolId === poolId && each.type !== "PING");
  const proxyProtocol = { PROXY: "send-proxy", PROXYV2: "send-proxy-v2" }[poolProtocol ?? ""] ?? "";
  const members = cloud.members.filter((member) => member.poolId === poolId);
  return [
    ...(monitor ? monitorLines(monitor) : []),
    ...members.map((member) => `${serverLine(member, monitor)} ${proxyProtocol}`),
  ];
}

function monitorLines({ type, timeout, method, path, expectedCodes }: Monitor): string[] {
  const http = [
    `option httpchk ${method ?? "GET"} '${(path ?? "/").replaceAll("'", "%27")}'`,
    `http-check expect status ${(expectedCodes ?? "200").replaceAll(" ", "")}`,
  ];
  return [`timeout check ${timeout}s`, ...(type === "HTTP" || type === "HTTPS" ? http : [])];
}

function serverLine(member: Member, monitor: Monitor | undefined): string {
  const words = [`server ${member.id} ${member.address}:${member.port} weight ${member.weight}`];
  if (member.backup) words.push("backup");
  if (!monitor) return words.join(" ");
  words.push(`check inter ${monitor.delay}s fall ${monitor.fall} rise ${monitor.rise}`);
  if (monitor.type === "HTTPS" || monitor.type === "TLS-HELLO") words.push("check-ssl verify none");
  if (member.monitorAddress) words.push(`addr ${member.monitorAddress}`);
  if (member.monitorPort) words.push(`port ${member.monitorPort}`);
  return words.join(" ");
}
