import type { ApiErrorKind } from "../http/errors";
import type { NodeRole } from "../model/node";

/** "failed" holds for one pass and may mean "not yet". "pending" was not looked at, since the API did not answer. */
export type CheckStatus = "passed" | "failed" | "pending" | "skipped";

export interface CheckOutcome {
  readonly status: CheckStatus;
  /** One line, such as "2 of 3 ready" or the reason for skipping. It stays the same while nothing changes. */
  readonly summary: string;
  /** One line for each node, member or workload at fault. */
  readonly problems?: readonly string[];
  /** What to try if the check keeps failing. */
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
  /** The Node of a server that has been replaced. */
  | "stale"
  /** Its lease has lapsed or its kubelet does not answer, whatever its Ready condition says. */
  | "unresponsive"
  | "wrong-version"
  | "not-ready"
  /** Still waiting for the cloud provider. */
  | "uninitialized"
  | "cordoned";

export interface NodeReport {
  /** The Node's name; for a missing node, the id it was expected under. */
  readonly name: string;
  readonly role: NodeRole;
  readonly state: NodeState;
  /** The state in words. */
  readonly detail: string;
  /** The kubelet's version. */
  readonly version?: string;
  readonly addresses: readonly string[];
  /** False for a node that the request leaves out of its lists. Such a node fails no check. */
  readonly listed: boolean;
}

export interface MemberReport {
  /** The node that it runs on. */
  readonly node: string;
  readonly ready: boolean;
  readonly detail: string;
}

export interface WorkloadReport {
  /** Such as "DaemonSet kube-system/kube-proxy". */
  readonly name: string;
  readonly ready: boolean;
  readonly detail: string;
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

export interface EndpointReport {
  readonly url: string;
  readonly ready: boolean;
  readonly detail: string;
  readonly error?: { readonly kind: ApiErrorKind; readonly status?: number; readonly code?: string };
}

export interface CertificateReport {
  readonly use: "serving" | "client";
  /** The endpoint that serves it, or the client's common name. */
  readonly name: string;
  /** RFC 3339. */
  readonly expiresAt: string;
  /** In the last third of its life, or past it. */
  readonly expiresSoon: boolean;
}

/** What one pass saw. Plain data with no secrets. */
export interface HealthReport {
  /** Every check passed or was skipped. */
  readonly healthy: boolean;
  /** The connection's own endpoint answered and accepted the credentials, ready or not. */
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
  /** Worth knowing, but no reason to wait. */
  readonly warnings: readonly string[];
}

export function holds({ status }: CheckOutcome): boolean {
  return status === "passed" || status === "skipped";
}
