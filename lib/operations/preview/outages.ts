// Warnings for a deploy that takes out more nodes at once than the user allows, or all nodes of a pool.
import type { ManagedNodes } from "../../model/managed-nodes";
import { abridge } from "../../util/text";
import { workersAtOnce } from "../drain/max-unavailable";

/** A worker that runs before the deploy. */
export interface Worker {
  readonly name: string;
  readonly pool?: string;
  /** Set if the deploy stops the worker's pods. At most `maxUnavailable` workers are "drained" at once. */
  readonly action?: "replaced" | "removed" | "drained";
}

export const listed = (names: readonly string[]): string => abridge(names, 20).join(", ");
const namesOf = (workers: readonly Worker[]): string => listed(workers.map(({ name }) => name));

function lastNodeWarning(pool: string | undefined, workers: readonly Worker[], atOnce: number): string[] {
  const areAllOut = workers.every(({ action }) => action === "replaced" || action === "removed");
  if (!areAllOut && !(workers.every(({ action }) => action) && workers.length <= atOnce)) return [];
  const which = workers.length === 1 ? "the last node" : "every node";
  const owner = pool === undefined ? "among the workers" : `of pool "${pool}"`;
  const stop = workers.every(({ action }) => action === "removed") ? "stop for good" : "are down meanwhile";
  return [
    `OUTAGE: it takes out ${which} ${owner} (${namesOf(workers)}). Pods that can run nowhere else ${stop}. ` +
      "To avoid that, first add a node or a second pool for them, in a deploy of its own.",
  ];
}

export function outageWarnings(workers: readonly Worker[], maxUnavailable: ManagedNodes["maxUnavailable"]): string[] {
  const atOnce = workersAtOnce(maxUnavailable, workers.length);
  const out = workers.filter(({ action }) => action === "replaced" || action === "removed");
  const tooMany =
    `OUTAGE: it takes out ${out.length} of ${workers.length} workers at once (${namesOf(out)}), but maxUnavailable ` +
    `is ${maxUnavailable}. Terraform deletes servers side by side. To stay up, replace or remove at most ${atOnce} ` +
    "in each deploy, or add a second pool and deploy before you remove the first.";
  const pools = [...new Set(workers.map(({ pool }) => pool))];
  const membersOf = (pool: string | undefined): Worker[] => workers.filter((worker) => worker.pool === pool);
  return [
    ...(out.length > atOnce ? [tooMany] : []),
    ...pools.flatMap((pool) => lastNodeWarning(pool, membersOf(pool), atOnce)),
  ];
}
