import type { ApiErrorKind } from "../http/errors";
import type { NodeRole } from "../model/node";

/** A "failed" check may pass in a later pass. A "pending" one could not run, because the API did not answer. */
export type CheckStatus = "passed" | "failed" | "pending" | "skipped";

export interface CheckOutcome {
  readonly status: CheckStatus;
  /** One line, such as "2 of 3 ready" or the reason for skipping. It stays the same while nothing changes. */
  readonly summary: string;
  /** One line for each node, member or workload at fault. */
  readonly problems?: readonly string[];
  readonly advice?: string;
}

export interface CheckResult extends CheckOutcome {
  /** A CheckName, or the name of an extra check. */
  readonly name: string;
}

export type NodeState =
  | "ready"
  /** Expected, but not registered. */
  | "missing"
  /** The Node object belongs to a server that has been replaced. */
  | "stale"
  /** The lease is overdue or the kubelet does not answer, whatever the Ready condition says. */
  | "unresponsive"
  | "wrong-version"
  | "not-ready"
  /** The cloud controller manager has not initialized the node yet. */
  | "uninitialized"
  | "cordoned";

export interface NodeReport {
  /** The Node's name. For a missing node, this is the name or address that the request gave. */
  readonly name: string;
  readonly role: NodeRole;
  readonly state: NodeState;
  readonly detail: string;
  /** The kubelet's version. */
  readonly version?: string;
  /** The operating system with its version, as the kubelet reports it. */
  readonly os?: string;
  /** The operating system has an update that takes effect at the next boot. */
  readonly rebootPending?: boolean;
  readonly addresses: readonly string[];
  /** False for a node that the request leaves out of its lists. Such a node fails no check. */
  readonly listed: boolean;
}

export interface Readiness {
  readonly ready: boolean;
  readonly detail: string;
}

export interface MemberReport extends Readiness {
  readonly node: string;
  /** Set for an etcd member that reports one, such as "NOSPACE". */
  readonly alarm?: string;
}

export interface WorkloadReport extends Readiness {
  /** The kind, namespace and name, such as "DaemonSet kube-system/kube-proxy". */
  readonly name: string;
}

/** A list is empty when its check was skipped or pending. */
export interface ComponentReports {
  readonly etcd: readonly MemberReport[];
  readonly apiServers: readonly MemberReport[];
  readonly controllerManagers: readonly MemberReport[];
  readonly schedulers: readonly MemberReport[];
  readonly kubeProxy: readonly WorkloadReport[];
  readonly cni: readonly WorkloadReport[];
  readonly dns: readonly WorkloadReport[];
  readonly addOns: readonly WorkloadReport[];
}

export interface EndpointReport extends Readiness {
  readonly url: string;
  readonly error?: { readonly kind: ApiErrorKind; readonly status?: number; readonly code?: string };
}

export interface CertificateReport {
  readonly use: "serving" | "client";
  /** The endpoint that serves the certificate, or the client's common name. */
  readonly name: string;
  /** RFC 3339. */
  readonly expiresAt: string;
  /** The certificate is in the last third of its lifetime, or has expired. */
  readonly expiresSoon: boolean;
}

/** The result of running every check once. It is plain data and contains no secrets. */
export interface HealthReport {
  readonly healthy: boolean;
  /** The connection's own endpoint answered and accepted the credentials. It may still not be ready. */
  readonly reachable: boolean;
  /** RFC 3339. */
  readonly checkedAt: string;
  readonly durationMs: number;
  readonly serverVersion?: string;
  readonly checks: readonly CheckResult[];
  readonly endpoints: readonly EndpointReport[];
  readonly nodes: readonly NodeReport[];
  readonly components: ComponentReports;
  readonly certificates: readonly CertificateReport[];
  /** Problems that do not make the cluster unhealthy. */
  readonly warnings: readonly string[];
}

export function isSatisfied({ status }: CheckOutcome): boolean {
  return status === "passed" || status === "skipped";
}
