import { retireNode } from "../../lifecycle/drain";
import { connect } from "./farewell";
import { log } from "./log";
import type { Actions } from "./steps";

export async function drain({ farewell, node, timeoutMs }: Actions["drain"]): Promise<void> {
  await retireNode(connect(farewell, timeoutMs), node, { deadline: Date.now() + timeoutMs, log });
}
