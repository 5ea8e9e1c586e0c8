import type { CheckName, HealthRequest } from "../model/health-request";
import { HA_REPLICAS } from "../model/managed-nodes";
import { type CheckStatus, type HealthReport, isSatisfied, type NodeReport } from "./report";

export interface ReadyCount {
  readonly ready: number;
  readonly expected: number;
}

type NodeSummary = Required<Pick<NodeReport, "role" | "state" | "version" | "os" | "rebootPending">>;

export interface HealthSummary {
  readonly health: "healthy" | "degraded" | "unreachable";
  /** A description of the first failing check, or "" when the cluster is healthy. */
  readonly reason: string;
  /** The API server's version, or "" if it is unknown. */
  readonly version: string;
  readonly nodes: Readonly<Record<string, NodeSummary>>;
  /** "absent" means that the check was skipped, and "unknown" that it could not run. */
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

export function summarize(report: HealthReport, request: HealthRequest = {}): HealthSummary {
  const { controlPlaneNodes = [], etcdNodes = [], workerNodes = [], expects = {} } = request;
  const failure = report.checks.find((check) => !isSatisfied(check));
  const components = report.checks.filter(({ name }) => COMPONENTS.some((component) => component === name));
  const workers = report.nodes.filter(({ role, listed }) => role === "worker" && listed);
  return {
    health: report.healthy ? "healthy" : report.reachable ? "degraded" : "unreachable",
    reason: failure ? `${failure.name}: ${failure.problems?.[0] ?? failure.summary}` : "",
    version: report.serverVersion ?? "",
    nodes: Object.fromEntries(
      report.nodes.map(({ name, role, state, version = "", os = "", rebootPending = false }) => [
        name,
        { role, state, version, os, rebootPending },
      ]),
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

/** How many members an HA cluster should have. An unreachable cluster may report too few, hence the minimum. */
export function desiredReplicas({ expected }: ReadyCount): number {
  return Math.max(expected, HA_REPLICAS);
}

export function hasAllReplicas({ apiServers, etcd }: Pick<HealthSummary, "apiServers" | "etcd">): boolean {
  return [apiServers, etcd].every((members) => members.ready >= desiredReplicas(members));
}
