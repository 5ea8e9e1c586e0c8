import { cniTraffic } from "../../addons/cni";
import { type NodeTraffic, PROTOCOL_NAMES } from "../../model/addon";
import { PORTS } from "../../model/ports";
import { fingerprint } from "../../util/fingerprint";
import { hasToken } from "../../util/tokens";
import type { PoolSpec } from "../props/pools";
import { DEFAULT_CIDR, type OpenStackSpec } from "../props/schema";
import { workerListeners } from "./listeners";

/** A placeholder for the subnet's range. For an existing subnet, the range is known only at plan time. */
export const SUBNET = "subnet";
const EVERYBODY = ["0.0.0.0/0"];
const NODE_PORTS = { port: 30_000, endPort: 32_767 };

/** An ingress rule. All egress is allowed. */
export interface Rule extends NodeTraffic {
  /** The key is derived from what the rule allows, so that changing one rule does not replace the others. */
  readonly key: string;
  readonly fromGroup?: string;
  readonly fromCidr?: string;
  /** `fromCidr` may equal the subnet's range, which already has this rule. That is known only at plan time. */
  readonly mayBeSubnet?: boolean;
}

const tcp = (port: number, endPort?: number): NodeTraffic => ({ protocol: "tcp", port, endPort });
const listenerGroup = (pool: string | undefined): string => (pool === undefined ? "nodes" : `pool-${pool}`);

export function securityGroups(spec: OpenStackSpec): Map<string, Rule[]> {
  const groups = new Map<string, Rule[]>();
  const subnet = spec.network.existing ? undefined : (spec.network.cidr ?? DEFAULT_CIDR);
  const allow = (group: string, traffic: NodeTraffic, from: string | readonly string[]): void => {
    const protocol = PROTOCOL_NAMES[traffic.protocol] ?? traffic.protocol;
    const { port, endPort = port } = traffic;
    const what = [protocol, port, endPort === port ? undefined : endPort]
      .filter((part) => part !== undefined)
      .join("-");
    const rules = groups.get(group) ?? [];
    const add = (source: string, rule: Partial<Rule>): void => {
      const key = `${what}-from-${source.replace(/\W/g, "-")}`;
      // Neutron refuses a rule that it already has.
      if (!rules.some((other) => other.key === key)) rules.push({ key, protocol, port, endPort, ...rule });
    };
    if (typeof from === "string") add(from, { fromGroup: from });
    else {
      for (const [index, cidr] of from.entries()) {
        const source = hasToken(cidr) ? `value-${fingerprint([what, index])}` : cidr === subnet ? SUBNET : cidr;
        const mayBeSubnet = cidr !== SUBNET && from.includes(SUBNET) && (subnet === undefined || hasToken(cidr));
        add(source, { fromCidr: cidr, mayBeSubnet });
      }
    }
    groups.set(group, rules);
  };
  const { provider } = spec.loadBalancer;
  // An amphora connects from the subnet and enforces the allow-list. Without one, nodes see the clients' addresses.
  const seesClients = provider === "ovn" || provider === "none";
  const sources = (allowed = EVERYBODY): string[] => [SUBNET, ...(seesClients ? allowed : [])];

  for (const traffic of [tcp(PORTS.kubelet), ...cniTraffic(spec.cni)]) allow("nodes", traffic, "nodes");
  if (spec.cloudProvider && provider !== "none") {
    for (const protocol of ["tcp", "udp"] as const) allow("nodes", { protocol, ...NODE_PORTS }, [SUBNET]);
  }
  allow("control-plane", tcp(PORTS.api), sources(spec.network.apiAllowedCidrs));
  // The API servers proxy the gate's probes to these ports.
  for (const port of [PORTS.controllerManager, PORTS.scheduler]) allow("control-plane", tcp(port), "control-plane");
  const etcd = spec.etcd.dedicated ? "etcd" : "control-plane";
  allow(etcd, tcp(PORTS.etcdClient, PORTS.etcdBootstrap), etcd);
  if (spec.etcd.dedicated)
    for (const port of [PORTS.etcdClient, PORTS.etcdMetrics]) allow(etcd, tcp(port), "control-plane");

  for (const { pool, protocol, targetPort, allowedCidrs } of workerListeners(spec)) {
    const traffic: NodeTraffic = { protocol: protocol === "UDP" ? "udp" : "tcp", port: targetPort };
    allow(listenerGroup(pool), traffic, sources(allowedCidrs));
  }
  allow(spec.bastion ? "bastion" : "nodes", tcp(22), spec.network.sshAllowedCidrs);
  if (spec.bastion) allow("nodes", tcp(22), "bastion");
  return groups;
}

/** Returns the keys of the security groups for a pool's ports. The cluster may not have all of these groups. */
export function groupKeysOf({ name, role }: PoolSpec): string[] {
  return ["nodes", role === "worker" ? listenerGroup(name) : role];
}
