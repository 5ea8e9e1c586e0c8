// The rules for `network.portSecurity: false`. Whatever only a security group could enforce is refused, not ignored.
import { problem, type PropProblem } from "../../props/problems";
import type { PoolSpec } from "../props/pools";
import type { OpenStackSpec } from "../props/schema";
import { workerListeners } from "./listeners";

export const NEEDS_GROUPS = "needs security groups, but network.portSecurity is false; remove one of them";

export function groupProblems({ network }: OpenStackSpec, pool: PoolSpec, prefix: string): PropProblem[] {
  const isRefused = !network.portSecurity && pool.securityGroupIds.length > 0;
  return isRefused ? [problem(`${prefix}securityGroupIds`, NEEDS_GROUPS)] : [];
}

export function* portSecurityProblems(spec: OpenStackSpec): Iterable<PropProblem> {
  const { network, loadBalancer, systemPools } = spec;
  if (network.portSecurity) return;
  if (!network.existing) yield problem("network.portSecurity", "false is only for network.existing; remove it");
  if (loadBalancer.provider !== "ovn" && loadBalancer.provider !== "none") {
    const fault = "Octavia puts no amphora on a network without port security";
    yield problem("loadBalancer.provider", `${fault}; set it to "ovn" or "none"`);
  }
  if (network.apiAllowedCidrs) yield problem("network.apiAllowedCidrs", NEEDS_GROUPS);
  if (network.sshAllowedCidrs.length > 0) yield problem("network.sshAllowedCidrs", NEEDS_GROUPS);
  for (const { prop, allowedCidrs } of workerListeners(spec))
    if (allowedCidrs) yield problem(`${prop}.allowedCidrs`, NEEDS_GROUPS);
  for (const pool of systemPools) yield* groupProblems(spec, pool, pool.role === "etcd" ? "etcd." : "controlPlane.");
}

export function portSecurityWarnings({ network, loadBalancer }: OpenStackSpec): string[] {
  if (network.portSecurity || !network.floatingIp || loadBalancer.provider !== "none") return [];
  return [
    "network.portSecurity: false opens every port of the control plane, etcd's too, at its floating IP; " +
      'set network.floatingIp to false, or loadBalancer.provider to "ovn"',
  ];
}
