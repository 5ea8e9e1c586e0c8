import type { CheckName, HealthRequest } from "../model/health-request";
import { HA_REPLICAS } from "../model/managed-nodes";
import type { NodeRole } from "../model/node";
import { type CheckStatus, type HealthReport, holds, type NodeState } from "./report";

export interface ReadyCount {
  readonly ready: number;
  readonly expected: number;
}

/** The short form of a report. */
export interface HealthSummary {
  readonly health: "healthy" | "degraded" | "unreachable";
  /** The first failing check in words, or "" when healthy. */
  readonly reason: string;
  /** The API server's, or "". */
  readonly version: string;
  readonly nodes: Readonly<Record<string, { role: NodeRole; state: NodeState; version: string }>>;
  /** "absent" stands for a skipped check, and "unknown" for one that could not be made. */
  readonly components: Readonly<Record<string, "ready" | "not-ready" | "absent" | "unknown">>;
  readonly apiServers: ReadyCount;
  readonly etcd: ReadyCount;
  readonly workers: ReadyCount;
  readonly warnings: readonly string[];
}

const COMPONENTS: readonly CheckName[] = [
  "etcd",
  "api-servers",
  "controller-managers",
  "schedulers",
  "kube-proxy",
  "cni",
  "dns",
  "add-ons",
];

const COMPONENT_STATES: Readonly<Record<CheckStatus, HealthSummary["components"][string]>> = {
  passed: "ready",
  failed: "not-ready",
  skipped: "absent",
  pending: "unknown",
};

/** With the request, the expected counts hold even while the cluster cannot be reached. */
export function summarize(report: HealthReport, request: HealthRequest = {}): HealthSummary {
  const { controlPlaneNodes = [], etcdNodes = [], workerNodes = [], expects = {} } = request;
  const failure = report.checks.find((check) => !holds(check));
  const components = report.checks.filter(({ name }) => COMPONENTS.some((component) => component === name));
  const workers = report.nodes.filter(({ role, listed }) => role === "worker" && listed);
  return {
    health: report.healthy ? "healthy" : report.reachable ? "degraded" : "unreachable",
    reason: failure ? `${failure.name}: ${failure.problems?.[0] ?? failure.summary}` : "",
    version: report.serverVersion ?? "",
    nodes: Object.fromEntries(
      report.nodes.map(({ name, role, state, version = "" }) => [name, { role, state, version }]),
    ),
    components: Object.fromEntries(components.map(({ name, status }) => [name, COMPONENT_STATES[status]])),
    apiServers: count(report.components.apiServers, expects.controlPlanePods ? controlPlaneNodes.length : 0),
    etcd: count(report.components.etcd, expects.etcdPods ? etcdNodes.length || controlPlaneNodes.length : 0),
    workers: count(
      workers.map(({ state }) => ({ ready: state === "ready" })),
      workerNodes.length,
    ),
    warnings: report.warnings,
  };
}

function count(members: readonly { ready: boolean }[], requested: number): ReadyCount {
  return { ready: members.filter(({ ready }) => ready).length, expected: Math.max(members.length, requested) };
}

/** How many members an HA cluster should have. One that does not answer may not tell, and has at least the minimum. */
export function desiredReplicas({ expected }: ReadyCount): number {
  return Math.max(expected, HA_REPLICAS);
}

export function hasAllReplicas({ apiServers, etcd }: Pick<HealthSummary, "apiServers" | "etcd">): boolean {
  return [apiServers, etcd].every((members) => members.ready >= desiredReplicas(members));
}
