import type { DestroyOptions } from "../../model/destroy";
import type { Actions } from "../../model/steps";
import { announceDestroy } from "../../operations/destroy/destroy-run";
import { teardown } from "../../operations/destroy/teardown";
import { findApi } from "../../operations/drain/reach-api";
import { readStateContents } from "../../tfstate/state-contents";
import { log } from "../log";
import { routesFor } from "./connect";

/** `ownId` is the id of the resource whose provisioner runs the step. */
export function destroyOptions(ownId: string, timeoutMs: number): DestroyOptions {
  return { deadline: Date.now() + timeoutMs, log, readState: () => readStateContents(ownId) };
}

export async function tearDown(request: Actions["teardown"]): Promise<void> {
  const { context, ownId, plannedAt, timeoutMs } = request;
  announceDestroy({ clusterId: context.clusterId, plannedAt });
  const routes = await routesFor(request);
  await teardown(await findApi(routes), routes.cloud, destroyOptions(ownId, timeoutMs));
}
