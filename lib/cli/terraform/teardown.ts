// The steps of a destroy, but for the drains.
import { cleanUp } from "../../lifecycle/cleanup";
import { readRecorded, type Recorded } from "../../lifecycle/cleanup/state";
import { announceDestroy } from "../../lifecycle/destroy-run";
import type { StepOptions } from "../../lifecycle/retry";
import { teardown } from "../../lifecycle/teardown";
import { connect } from "./farewell";
import { log } from "./log";
import type { Actions } from "./steps";

function optionsFor(ownId: string, timeoutMs: number): StepOptions & { readState: () => Promise<Recorded> } {
  return { deadline: Date.now() + timeoutMs, log, readState: () => readRecorded(ownId) };
}

export async function tearDown({
  farewell,
  cloud,
  provider,
  ownId,
  plannedAt,
  timeoutMs,
}: Actions["teardown"]): Promise<void> {
  const { clusterId } = farewell;
  announceDestroy({ clusterId, plannedAt });
  await teardown(connect(farewell, timeoutMs), { clusterId, cloud, provider }, optionsFor(ownId, timeoutMs));
}

export async function cleanup({ ownId, timeoutMs, ...request }: Actions["cleanup"]): Promise<void> {
  await cleanUp(request, optionsFor(ownId, timeoutMs));
}
