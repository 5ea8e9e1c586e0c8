/** What a benchmark measured, and how that stands to what the library promises. */
export interface Figures {
  /** A table, whose first row is its heading. */
  readonly rows: readonly (readonly (string | number)[])[];
  readonly targets: readonly { readonly claim: string; readonly holds: boolean }[];
}

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(ms < 1000 ? 2 : 1)} s`;

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}

/** In milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function atLeast(what: string, measured: number, wanted: number): Figures["targets"][number] {
  return { claim: `${what}: ${measured.toFixed(2)}, wanted at least ${wanted}`, holds: measured >= wanted };
}

export function atMost(what: string, measured: number, wanted: number): Figures["targets"][number] {
  return { claim: `${what}: ${measured.toFixed(2)}, wanted at most ${wanted}`, holds: measured <= wanted };
}
