/** Node names in a form such as `prod-web-1..500`. Every drain lists all nodes, so a plain list would be too large. */
export type NameRanges = readonly string[];

export function packNames(names: readonly string[]): NameRanges {
  const runs: { prefix: string; first?: number; last?: number }[] = [];
  for (const name of names) {
    const [, prefix = name, digits] = /^(.*?)([1-9]\d{0,5})$/.exec(name) ?? [];
    const ordinal = digits === undefined ? undefined : Number(digits);
    const run = runs.at(-1);
    if (run?.prefix === prefix && run.last !== undefined && ordinal === run.last + 1) run.last = ordinal;
    else runs.push({ prefix, first: ordinal, last: ordinal });
  }
  return runs.map(({ prefix, first, last }) => `${prefix}${first ?? ""}${first === last ? "" : `..${last}`}`);
}

export function unpackNames(ranges: NameRanges): string[] {
  return ranges.flatMap((range) => {
    const [, prefix, first, last] = /^(.*?)([1-9]\d{0,5})\.\.(\d+)$/.exec(range) ?? [];
    if (prefix === undefined) return [range];
    return Array.from({ length: Number(last) - Number(first) + 1 }, (_, index) => `${prefix}${Number(first) + index}`);
  });
}
