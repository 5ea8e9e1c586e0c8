import { createHash } from "node:crypto";

export const DRAIN_BLOCKS = 48;
/** This many consecutive nodes share a block. Their payloads come from one batch, so they share most dependencies. */
const NEIGHBOURS = 25;

/**
 * Returns the block that contains a node's drain. The result must never change: Terraform would destroy a drain that
 * moved to another block, and that would drain a live node.
 */
export function drainBlockOf(node: string): number {
  const [, pool = node, ordinal = "1"] = /^(.*?)(\d{1,6})$/.exec(node) ?? [];
  const first = createHash("sha256").update(pool).digest().readUInt8(0);
  return (first + Math.floor(Math.max(Number(ordinal) - 1, 0) / NEIGHBOURS)) % DRAIN_BLOCKS;
}
