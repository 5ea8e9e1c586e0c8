// The steps of a destroy, but for the drains.
import { cleanUp } from "../../lifecycle/cleanup";
import { readRecorded, type Recorded } from "../../lifecycle/cleanup/state";
import { announceDestroy } from "../../lifecycle/destroy-run";
import { findApi } from "../../lifecycle/reach-api";
import type { StepOptions } from "../../lifecycle/retry";
import { teardown } from "../../lifecycle/teardown";
import { routesFor } from "./drain";
import { log } from "./log";
import type { Actions } from "./steps";

function optionsFor(ownId: string, timeoutMs: number): StepOptions & { readState: () => Promise<Recorded> } {
  return { deadline: Date.now() + timeoutMs, log, readState: () => readRecorded(ownId) };
}

export async function tearDown({
  farewell,
  routes,
  cloud,
  provider,
  ownId,
  plannedAt,
  timeoutMs,
}: Actions["teardown"]): Promise<void> {
  const { clusterId } = farewell;
  announceDestroy({ clusterId, plannedAt });
  const client = await findApi(routesFor({ farewell, routes, timeoutMs }));
  await teardown(client, { clusterId, cloud, provider }, optionsFor(ownId, timeoutMs));
}

export async function cleanup({ ownId, timeoutMs, ...request }: Actions["cleanup"]): Promise<void> {
  await cleanUp(request, optionsFor(ownId, timeoutMs));
}
