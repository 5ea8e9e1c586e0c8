// One pass of the pod that leads. Scaling is not part of it: that follows whichever autoscaler leads.
import type { ControllerSettings } from "../model/controller";
import { ANNOTATIONS } from "../model/released-names";
import { LEADER_LEASE, takeLease } from "../operations/controller/leases";
import { patchNode } from "../operations/objects/node-patches";
import { labelsAndTaintsPatch } from "../operations/reconcile/node-labels";
import type { Context } from "./context";
import { updateSystems } from "./os-updates";
import { repairNodes } from "./repair";
import { readView, type View } from "./view";

const LEADER_SECONDS = 60;
const SHORTEST_PAUSE_MS = 4000;
/** Each pass lists every Node, so a large cluster is read less often. */
const PAUSE_PER_NODE_MS = 20;

/** A kubelet may not set every label itself. The gate takes over once a node has ours. */
async function labelNewNodes({ client }: Context, { nodes, pools }: View): Promise<void> {
  const poolOf = new Map(pools.flatMap((pool) => pool.scaled.map(({ name }) => [name, pool])));
  for (const node of nodes.filter(({ metadata }) => !metadata.annotations?.[ANNOTATIONS.ownedLabels])) {
    const pool = poolOf.get(node.metadata.name);
    const patch = pool && labelsAndTaintsPatch({ ...pool, role: "worker", pool: pool.name }, node);
    if (patch) await patchNode(client(), node, patch, {});
  }
}

/** Returns how long to pause before the next pass. It never throws, because the next pass finds what is still to do. */
export async function runPass(context: Context, { autoRepair, osUpdates }: ControllerSettings): Promise<number> {
  const report = (error: unknown): undefined => {
    context.log(`will try again: ${(error as Error).message}`);
  };
  const lead = async (): Promise<View | undefined> =>
    (await takeLease(context.client(), LEADER_LEASE, context.ownNode, LEADER_SECONDS))
      ? readView(context.client())
      : undefined;
  const view = await lead().catch(report);
  if (!view) return SHORTEST_PAUSE_MS;
  await labelNewNodes(context, view).catch(report);
  if (autoRepair) await repairNodes(context, view, autoRepair).catch(report);
  if (osUpdates) await updateSystems(context, view, osUpdates).catch(report);
  return Math.max(SHORTEST_PAUSE_MS, view.nodes.length * PAUSE_PER_NODE_MS);
}
