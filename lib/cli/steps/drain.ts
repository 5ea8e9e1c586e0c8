import type { DrainRequest } from "../../model/drain-request";
import { isDestroyAnnounced, wasDestroyBegun } from "../../operations/destroy/destroy-run";
import { removeNode } from "../../operations/drain/drain";
import { log } from "../log";
import { routesFor } from "./connect";

export async function drain(request: DrainRequest): Promise<void> {
  const { context, node, plannedAt, timeoutMs } = request;
  const run = { clusterId: context.clusterId, plannedAt };
  if (isDestroyAnnounced(run)) {
    log(`${node}: not drained, since this run destroys the cluster or a part of it`);
    return;
  }
  const { serverId, settings, isInBlock, madeWith } = request;
  const replacements = Object.entries(request.replacements).find(([name]) => name === node)?.[1] ?? {};
  await removeNode(
    { ...(await routesFor(request)), wasDestroyBegun: wasDestroyBegun(run) },
    { node, serverId, plannedAt, settings, isInBlock, replacements, madeWith },
    { deadline: Date.now() + timeoutMs, log },
  );
}
