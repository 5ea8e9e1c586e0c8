// Runs upstream's e2e.test.
import { appendFileSync, existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { kubernetesBinaries, run } from "../tools";
import { CONFORMANCE_VERSION } from "../lab/parts/conformance";
import type { Cluster } from "./cluster";
import { nameOf, readReport, type SpecReport } from "./results";

export interface Suite {
  /** The folder with e2e.test and ginkgo. */
  readonly bin: string;
  /** Where the log and the reports go. */
  readonly folder: string;
}

export const LOG = "e2e.log";
const REPORT = "report.json";

/** The tests with the `[Conformance]` focus. */
export async function listTests({ bin, folder }: Suite): Promise<string[]> {
  const report = join(folder, REPORT);
  const args = ["--ginkgo.dry-run", "--ginkgo.focus=\\[Conformance\\]", `--ginkgo.json-report=${report}`];
  await run("unshare", ["--net", join(bin, "e2e.test"), ...args]);
  return (await readReport(report)).filter(({ State }) => State === "passed").map(nameOf);
}

export interface RunOptions {
  readonly processes: number;
  readonly minutes: number;
}

/** Ginkgo runs the tests that are marked Serial last, one at a time. After Ctrl-C it still reports the finished ones. */
export async function runTests(
  { bin, folder }: Suite,
  { project, kubeconfig }: Cluster,
  tests: readonly string[],
  { processes, minutes }: RunOptions,
): Promise<SpecReport[]> {
  const report = join(folder, REPORT);
  await rm(report, { force: true });
  const focus = tests.map((name) => `--focus=${name.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")}$`);
  const ginkgo = [
    `--procs=${processes}`,
    `--timeout=${minutes}m`,
    `--json-report=${REPORT}`,
    "--no-color",
    "-v",
    "--silence-skips",
  ];
  const kubectl = join(await kubernetesBinaries(CONFORMANCE_VERSION), "kubectl");
  const e2e = [`--kubeconfig=${kubeconfig}`, `--kubectl-path=${kubectl}`, "--provider=skeleton", "--disable-log-dump"];
  await project.run(
    join(bin, "ginkgo"),
    [...ginkgo, `--output-dir=${folder}`, ...focus, join(bin, "e2e.test"), "--", ...e2e],
    {
      cwd: folder,
      check: false,
      onOutput: (text) => appendFileSync(join(folder, LOG), text),
    },
  );
  if (!existsSync(report)) throw new Error(`Ginkgo wrote no report. See ${join(folder, LOG)}.`);
  return readReport(report);
}
