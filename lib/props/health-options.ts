import type { CheckName, WaitTarget } from "../model/health-request";

/** What a health gate waits for, and for how long. */
export interface HealthOptions {
  /** `false` skips all health checks. Changes are then no longer delivered to running nodes either. @default true */
  readonly enabled?: boolean;
  /** @default "healthy" */
  readonly until?: "api" | "control-plane" | "healthy";
  /** The checks to skip. @default none */
  readonly skip?: readonly CheckName[];
  /** How many workers must be ready, as a number or as in `"80%"`. New nodes must always be ready. @default all */
  readonly minReadyWorkers?: number | string;
  /** Extra workloads and CRDs to wait for. @default none */
  readonly waitFor?: readonly WaitTarget[];
  /**
   * Whether to check on every deploy. If false, the gate checks only when the nodes, the version or the gate's
   * dependents change.
   * @default false
   */
  readonly everyDeploy?: boolean;
  /**
   * How long to wait, as a Go duration.
   * @default `{ read: "10m" }`; a cluster's own gate uses the cluster's `timeouts`
   */
  readonly timeouts?: { readonly read?: string };
}
