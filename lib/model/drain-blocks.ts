import { createHash } from "node:crypto";

export const DRAIN_BLOCKS = 48;
/** Neighbours share a run of the payload program, and so have most of their dependencies in common. */
const NEIGHBOURS = 25;

/**
 * The block that holds a node's drain. This is a stored format: a drain that moved to another block would be
 * destroyed, and so run on a live node.
 */
export function drainBlockOf(node: string): number {
  const [, pool = node, ordinal = "1"] = /^(.*?)(\d{1,6})$/.exec(node) ?? [];
  const first = createHash("sha256").update(pool).digest().readUInt8(0);
  return (first + Math.floor(Math.max(Number(ordinal) - 1, 0) / NEIGHBOURS)) % DRAIN_BLOCKS;
}
