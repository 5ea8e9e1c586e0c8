import { createHash } from "node:crypto";

/**
 * Sorts keys and drops empty values, so that adding an optional prop changes no existing hash. If an empty value and a
 * missing value mean different things for a prop, see constructs/cluster/empty-values.ts.
 */
function canonical(value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.length > 0 ? value.map(canonical) : undefined;
  const entries = Object.entries(value)
    .map(([key, item]) => [key, canonical(item)] as const)
    .filter(([, item]) => item !== undefined)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

export function fingerprint(value: unknown): string {
  return createHash("sha256")
    .update(JSON.stringify([canonical(value)]))
    .digest("hex")
    .slice(0, 16);
}
