// Usage: npm run bench [-- NAME...]
import { type Lab, startLab } from "../lab";
import { whyLabCannotRun } from "../lab/host";
import { measureBoot, measureBootWithHalfTheCpu } from "./boot";
import { measureController } from "./controller";
import { measureDemo } from "./demo";
import type { Figures } from "./figures";
import { measureGateLag } from "./gate-lag";
import { measureGrowth } from "./growth";
import { measureHealthPass } from "./health-pass";
import { measureInstall } from "./install";
import { measurePki } from "./pki";
import { measurePreflight } from "./preflight";
import { measureServerRoll } from "./server-roll";
import { measureServers } from "./servers";
import { measureThousand } from "./thousand";

interface Benchmark {
  readonly measure: () => Promise<Figures>;
  /** "own" means that it starts the lab itself. */
  readonly needsLab?: true | "own";
}

/** Those that need the lab come last, so that it does not take their processor from the others. */
const BENCHMARKS: Readonly<Record<string, Benchmark>> = {
  pki: { measure: measurePki },
  "gate-lag": { measure: measureGateLag },
  "health-pass": { measure: measureHealthPass },
  controller: { measure: measureController },
  install: { measure: measureInstall },
  demo: { measure: measureDemo, needsLab: "own" },
  growth: { measure: measureGrowth, needsLab: true },
  preflight: { measure: measurePreflight, needsLab: true },
  boot: { measure: measureBoot, needsLab: true },
  "boot-half-cpu": { measure: measureBootWithHalfTheCpu, needsLab: true },
  "server-roll": { measure: measureServerRoll, needsLab: true },
  servers: { measure: measureServers, needsLab: true },
  thousand: { measure: measureThousand, needsLab: true },
};

function print({ rows, targets }: Figures): void {
  const widthOf = (column: number): number => Math.max(...rows.map((row) => String(row[column] ?? "").length));
  for (const row of rows) console.log(row.map((cell, column) => String(cell).padEnd(widthOf(column))).join("  "));
  for (const { claim, holds } of targets) console.log(`${holds ? "holds" : "MISSED"}  ${claim}`);
}

async function main(names: readonly string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
  if (unknown !== undefined)
    throw new Error(`No benchmark is called ${unknown}: use ${Object.keys(BENCHMARKS).join(", ")}`);
  let lab: Lab | undefined;
  try {
    for (const [name, { measure, needsLab }] of Object.entries(BENCHMARKS)) {
      if (names.length > 0 && !names.includes(name)) continue;
      console.log(`\n== ${name}`);
      const refusal = needsLab && whyLabCannotRun();
      if (refusal) {
        console.log(`Skipped. ${refusal}`);
        continue;
      }
      if (needsLab === true) lab ??= await startLab({ log: console.log });
      const figures = await measure();
      print(figures);
      if (!figures.targets.every(({ holds }) => holds)) process.exitCode = 1;
    }
  } finally {
    await lab?.release();
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
