import { announceDestroy } from "../../lifecycle/destroy-run";
import { teardown } from "../../lifecycle/teardown";
import { connect } from "./farewell";
import { log } from "./log";
import type { Actions } from "./steps";

export async function tearDown({ farewell, cloud, plannedAt, timeoutMs }: Actions["teardown"]): Promise<void> {
  announceDestroy({ clusterId: farewell.clusterId, plannedAt });
  await teardown(connect(farewell, timeoutMs), farewell, cloud, { deadline: Date.now() + timeoutMs, log });
}
