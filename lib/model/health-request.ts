/** The checks, in the order in which a cluster comes up. */
export const CHECK_NAMES = [
  "endpoints",
  "etcd",
  "api-servers",
  "controller-managers",
  "schedulers",
  "control-plane-nodes",
  "worker-nodes",
  "kube-proxy",
  "cni",
  "dns",
  "add-ons",
  "wait-for",
] as const;
export type ReadOnlyCheck = (typeof CHECK_NAMES)[number];

/** This check starts pods, so only the gate of a cluster that we created runs it. */
export const POD_NETWORK = "pod-network";
export const SKIPPABLE_CHECKS = [...CHECK_NAMES, POD_NETWORK] as const;
export type CheckName = (typeof SKIPPABLE_CHECKS)[number];

export const HEALTH_LEVELS = ["api", "control-plane", "healthy"] as const;
export type HealthLevel = (typeof HEALTH_LEVELS)[number];

export const WAIT_KINDS = ["Deployment", "DaemonSet", "StatefulSet", "CustomResourceDefinition"] as const;

/** A workload that must be rolled out and ready, or a CRD that must be established. */
export interface WaitTarget {
  readonly kind: (typeof WAIT_KINDS)[number];
  readonly name: string;
  /** @default "default", and none for a CRD */
  readonly namespace?: string;
}

export interface ExpectedNode {
  /** The node's name or any of its addresses. */
  readonly id: string;
  /** When the server was created, in RFC 3339 by the caller's clock. An older lease is the previous server's. */
  readonly since?: string;
}

/** What the cluster is known to have. If an expected component is missing, its check waits and is not skipped. */
export interface Expectations {
  /** Each control plane runs an API server, scheduler and controller manager pod that the pod proxy can reach. */
  readonly controlPlanePods?: boolean;
  /** Each etcd node, or each control plane if there are none, runs an etcd pod with its metrics on port 2381. */
  readonly etcdPods?: boolean;
  /** The API servers can reach the kubelets, so a kubelet that does not answer is down even if its lease is fresh. */
  readonly reachableKubelets?: boolean;
  readonly kubeProxy?: boolean;
  readonly dns?: boolean;
  /**
   * The CNI's workloads, or "none" if there is no CNI yet. With "none", the checks of node readiness, the CNI, DNS and
   * add-ons are skipped.
   * @default look for well-known CNIs
   */
  readonly cni?: readonly WaitTarget[] | "none";
  readonly addOns?: readonly WaitTarget[];
  /** A cloud provider must have removed its "uninitialized" taint from each node. */
  readonly cloudProvider?: boolean;
}

/** What "healthy" means for one cluster, as plain data. */
export interface HealthRequest {
  /** URLs to check besides the connection's own, with the same CA and credentials. */
  readonly endpoints?: readonly string[];
  /** @default the nodes with the control-plane role */
  readonly controlPlaneNodes?: readonly ExpectedNode[];
  /** Dedicated etcd nodes. @default the nodes with the etcd role alone */
  readonly etcdNodes?: readonly ExpectedNode[];
  /** @default every other node */
  readonly workerNodes?: readonly ExpectedNode[];
  /** A minor or an exact version, with or without "v". */
  readonly version?: string;
  /** @default "healthy" */
  readonly until?: HealthLevel;
  readonly skip?: readonly CheckName[];
  /** How many workers must be ready. New workers must always be ready. @default all */
  readonly minReadyWorkers?: number | `${number}%`;
  /** These targets are checked whatever `until` is. */
  readonly waitFor?: readonly WaitTarget[];
  readonly expects?: Expectations;
  /** The start of the deploy, in RFC 3339 by the caller's clock. A worker is new unless its `since` is earlier. */
  readonly deployStartedAt?: string;
}

export const DEFAULT_WAIT_MS = 600_000;
