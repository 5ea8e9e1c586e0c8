import type { ManagedNodes } from "../../model/managed-nodes";

/** Returns how many of `workers` may be out of service at once. A percentage is rounded down, but never to zero. */
export function workersAtOnce(maxUnavailable: ManagedNodes["maxUnavailable"], workers: number): number {
  if (typeof maxUnavailable === "number") return Math.max(maxUnavailable, 1);
  return Math.max(Math.floor((Number.parseFloat(maxUnavailable) * workers) / 100), 1);
}
