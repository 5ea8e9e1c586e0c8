// What to do about pods that a budget holds on nodes which are being emptied.
import type { Pod } from "../../kube";
import { abridge } from "../../util/text";
import { covers, idOf, type PodDisruptionBudget } from "./disruption-budgets";
import { isPodReady, mustLeave, type Placement } from "./placement";

/** What one Terraform run does to the nodes, as far as a drain can tell. */
export interface DrainForecast {
  readonly placement: Placement;
  /** Those of the leaving nodes that get a new server. */
  readonly replaced: ReadonlySet<string>;
  /** Nodes that the run adds, and that cannot take pods yet. */
  readonly arriving: readonly string[];
  /** How many nodes the user allows to be out at once. */
  readonly allowed: number;
  /** How to accept an outage. */
  readonly recoveryAdvice: string;
}

/** The run would break a budget that several runs would keep. */
export class OutageError extends Error {
  override readonly name = "OutageError";
}

async function podsUnder(placement: Placement, budget: PodDisruptionBudget): Promise<Pod[]> {
  return (await placement.podsIn(budget.metadata.namespace)).filter((pod) => covers(budget, pod));
}

/** Whether the pod has a node to go to, or another replica is coming up that will free the budget. */
export async function isWorthWaiting(
  placement: Placement,
  pod: Pod,
  budgets: readonly PodDisruptionBudget[],
): Promise<boolean> {
  if (await placement.hasHost(pod)) return true;
  for (const budget of budgets) {
    for (const other of await podsUnder(placement, budget)) {
      if (isPodReady(other)) continue;
      const node = other.spec?.nodeName;
      if (node ? !placement.leaving.has(node) : await placement.hasHost(other)) return true;
    }
  }
  return false;
}

/** The leaving nodes that a budget's pods depend on, if the budget cannot spare those pods. */
async function nodesNeededBy(placement: Placement, budget: PodDisruptionBudget): Promise<string[]> {
  const needed = new Set<string>();
  let lost = 0;
  for (const pod of (await podsUnder(placement, budget)).filter(mustLeave)) {
    const node = pod.spec?.nodeName;
    if ((node && !placement.leaving.has(node)) || (await placement.hasHost(pod))) continue;
    if (isPodReady(pod)) lost++;
    if (node) needed.add(node);
    for (const { metadata } of await placement.fitting(pod)) needed.add(metadata.name);
  }
  const isBroken = lost > (budget.status?.disruptionsAllowed ?? 0);
  return isBroken ? [...needed].filter((name) => placement.leaving.has(name)).sort() : [];
}

/**
 * Throws if the run replaces so many nodes that a budget cannot be kept. Waiting would not help: Terraform deletes no
 * server of a block until all of that block's drains are over. Nodes that all go for good leave no better way, and
 * nor does a pod's only node.
 */
export async function refuseOutage(forecast: DrainForecast, budgets: readonly PodDisruptionBudget[]): Promise<void> {
  const { placement, replaced, arriving, allowed, recoveryAdvice } = forecast;
  if (replaced.size === 0 || arriving.length > 0) return;
  for (const budget of budgets) {
    const nodes = await nodesNeededBy(placement, budget);
    if (nodes.length <= allowed || !nodes.some((name) => replaced.has(name))) continue;
    throw new OutageError(
      [
        `This deploy takes out ${abridge(nodes).join(", ")} at once, and no other node could run the pods of ` +
          `PodDisruptionBudget ${idOf(budget)}.`,
        "To keep the budget, replace one node in each deploy, or first add a second pool that can run those pods. " +
          "Take entries of earlier deploys out of replace.",
        `To accept the outage, ${recoveryAdvice}, or set maxUnavailable to ${nodes.length}.`,
      ].join("\n"),
    );
  }
}
