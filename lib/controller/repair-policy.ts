// Decides which worker to repair next. It only reads.
import { findCondition, type Node } from "../kube";
import type { RepairSettings } from "../model/controller";
import { isInOsUpdate, osUpdateOf, type Repair, repairOf } from "../model/maintenance";
import { workersAtOnce } from "../operations/drain/max-unavailable";
import { isCordonedByUs } from "../operations/objects/node-patches";
import { isReady } from "../operations/objects/nodes-and-pods";
import { ageOf, isBeingUpdated, type View } from "./view";

/** The longest pause between two repairs of a node. One that stays healthy for this long starts afresh. */
export const LONGEST_BACKOFF_MS = 24 * 3600_000;

export interface RepairPlan {
  /** The workers that are due, the one that has been unready for the longest first. */
  readonly due: readonly Node[];
  /** Set if so many workers are unready that the fault is probably not theirs. */
  readonly tooMany?: string;
}

export function backoffOf({ count }: Repair, { after }: RepairSettings): number {
  return Math.min(after * 2 ** count, LONGEST_BACKOFF_MS);
}

const createdAt = ({ metadata }: Node): number => Date.parse(metadata.creationTimestamp ?? "");

function changedAt(node: Node): number {
  return Date.parse(findCondition(node, "Ready")?.lastTransitionTime ?? node.metadata.creationTimestamp ?? "");
}

/** A node that somebody has cordoned is in maintenance. One at which a deploy has stopped waits for the next deploy. */
export function isLeftAlone(node: Node): boolean {
  const isRebooting = isInOsUpdate(node) && !osUpdateOf(node)?.problem;
  const isCordoned = Boolean(node.spec?.unschedulable) && !isCordonedByUs(node);
  return isRebooting || isCordoned || isBeingUpdated(node);
}

/** The pools list only workers, so no control plane is ever due. */
export function planRepairs(view: Pick<View, "nodes" | "pools" | "now">, settings: RepairSettings): RepairPlan {
  const { nodes, pools, now } = view;
  const listed = new Set(pools.flatMap(({ fixed, scaled }) => [...fixed, ...scaled].map(({ name }) => name)));
  const workers = nodes.filter(({ metadata }) => listed.has(metadata.name));
  // A new node is unready for a while, and a scale-up must not look like an outage.
  const unready = workers.filter((node) => !isReady(node) && now - createdAt(node) >= settings.after);
  const recovered = workers.filter(
    (node) =>
      isReady(node) && now - changedAt(node) < settings.after && changedAt(node) - createdAt(node) >= settings.after,
  );
  const due = unready.filter((node) => {
    const last = repairOf(node);
    const isBackingOff = last !== undefined && ageOf(last, view) < backoffOf(last, settings);
    return now - changedAt(node) >= settings.after && !isBackingOff && !isLeftAlone(node);
  });
  const allowed = workersAtOnce(settings.maxUnready, workers.length);
  due.sort((a, b) => changedAt(a) - changedAt(b));
  if (unready.length > allowed)
    return {
      due,
      tooMany: `${unready.length} of ${workers.length} workers are unready, and autoRepair.maxUnready allows ${allowed}`,
    };
  // Nodes come back from an outage one by one, and the last ones must get their time too.
  return { due: unready.length + recovered.length > allowed ? [] : due };
}
