// The steps of a destroy, but for the drains.
import type { StepOptions } from "../../kube/retry";
import type { Actions } from "../../model/steps";
import { cleanUp } from "../../openstack/destroy/cleanup";
import { teardown } from "../../openstack/destroy/prepare";
import { announceDestroy } from "../../operations/destroy/destroy-run";
import { findApi } from "../../operations/drain/reach-api";
import { readRecorded, type Recorded } from "../../tfstate/state-contents";
import { routesFor } from "./drain";
import { log } from "./log";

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
