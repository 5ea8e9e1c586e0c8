// Deploys an HA cluster in the lab, and runs Kubernetes' conformance tests on it.
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { startLab } from "../lab";
import { CONFORMANCE_VERSION, conformancePrograms } from "../lab/parts/conformance";
import { cacheDirectory } from "../tools";
import { deployCluster } from "./cluster";
import { loadResults, type Results, saveResults, tally, withAttempts } from "./results";
import { listTests, LOG, runTests, type Suite } from "./suite";

const USAGE = `Usage: npm run conformance -- [OPTIONS]

Runs the tests that have not passed yet, and remembers the results.

  --focus REGEX   run only the tests whose names match
  --minutes N     stop the tests after this long (default 240)
  --processes N   how many tests run at once (default 6)
  --fresh         forget the earlier results
  --keep          leave the lab and the cluster running, for the next run to use`;

const OPTIONS = {
  focus: { type: "string", default: "" },
  minutes: { type: "string", default: "240" },
  processes: { type: "string", default: "6" },
  fresh: { type: "boolean", default: false },
  keep: { type: "boolean", default: false },
  help: { type: "boolean", default: false },
} as const;

function count(option: string, value: string): number {
  if (!/^[1-9]\d{0,3}$/.test(value))
    throw new Error(`--${option}: "${value}" is not valid; use a number from 1 to 9999`);
  return Number(value);
}

function report(tests: readonly string[], results: Results): boolean {
  const { passed, retried, failed, notRun } = tally(tests, results);
  for (const name of retried) console.log(`passed after an earlier failure: ${name}`);
  for (const name of failed) console.log(`FAILED: ${name}\n  ${results[name]?.at(-1)?.split("\n")[0]}`);
  if (notRun.length > 0) console.log(`${notRun.length} have not run yet. Run this command again to go on.`);
  console.log(`${passed.length} passed, ${failed.length} failed, ${tests.length} total`);
  return passed.length === tests.length;
}

async function main(): Promise<void> {
  const { values: flags } = parseArgs({ options: OPTIONS });
  if (flags.help) return console.log(USAGE);
  const limits = { minutes: count("minutes", flags.minutes), processes: count("processes", flags.processes) };
  const focus = new RegExp(flags.focus);
  const folder = join(cacheDirectory(), "conformance", CONFORMANCE_VERSION);
  const resultsFile = join(folder, "results.json");
  await mkdir(folder, { recursive: true });

  const suite: Suite = { bin: await conformancePrograms(console.log), folder };
  const tests = (await listTests(suite)).filter((name) => focus.test(name));
  if (tests.length === 0) throw new Error(`--focus: "${flags.focus}" matches no conformance test`);
  if (flags.fresh) await Promise.all([resultsFile, join(folder, LOG)].map((path) => rm(path, { force: true })));
  let results = await loadResults(resultsFile);
  const { notRun, failed } = tally(tests, results);

  if (notRun.length + failed.length > 0) {
    const lab = await startLab({ keep: flags.keep, log: console.log });
    const cluster = await deployCluster(lab, join(folder, "cluster"));
    console.log(`Running ${notRun.length + failed.length} tests. Their output goes to ${join(folder, LOG)}`);
    // Ctrl-C is for Ginkgo, which then writes its report.
    process.on("SIGINT", () => undefined);
    results = withAttempts(results, await runTests(suite, cluster, [...notRun, ...failed], limits));
    await saveResults(resultsFile, results);
    if (!flags.keep) {
      await cluster.project.purge();
      await rm(join(folder, "cluster"), { recursive: true });
      await lab.release();
    }
  }
  if (!report(tests, results)) process.exitCode = 1;
}

main().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
});
