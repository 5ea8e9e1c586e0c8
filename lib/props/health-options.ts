import type { CheckName, WaitTarget } from "../model/health-request";

/** How a gate waits. */
export interface HealthOptions {
  /** `false` opens the gate without looking, and delivers no change to running nodes. @default true */
  readonly enabled?: boolean;
  /** @default "healthy" */
  readonly until?: "api" | "control-plane" | "healthy";
  /** Checks to leave out. @default none */
  readonly skip?: readonly CheckName[];
  /** A number or a percentage such as `"80%"`. New nodes must always come up. @default all */
  readonly minReadyWorkers?: number | string;
  /** More things to wait for. @default none */
  readonly waitFor?: readonly WaitTarget[];
  /** @default false: only when the nodes, the version or the gate's dependents change */
  readonly everyDeploy?: boolean;
  /** A Go duration. @default `{ read: "10m" }`; a cluster's own gate follows the cluster's `timeouts` */
  readonly timeouts?: { readonly read?: string };
}
