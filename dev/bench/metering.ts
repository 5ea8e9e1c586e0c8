import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Reading } from "./meter";

export interface Metering {
  /** Every Node.js program that runs in this environment adds a reading. */
  readonly env: NodeJS.ProcessEnv;
  readings(): Reading[];
}

export function meterIn(directory: string): Metering {
  const meter = join(directory, "meter.cjs");
  const file = `${meter}.jsonl`;
  // Bundled, so that no TypeScript loader counts towards the memory.
  buildSync({ entryPoints: [join(__dirname, "meter.ts")], bundle: true, platform: "node", outfile: meter });
  return {
    env: { METER_FILE: file, NODE_OPTIONS: `--require ${JSON.stringify(meter)}` },
    readings: () =>
      readFileSync(file, "utf8")
        .trim()
        .split("\n")
        .map((line) => JSON.parse(line) as Reading),
  };
}
