import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";

/** The fields that we read of one spec in Ginkgo's JSON report. */
export interface SpecReport {
  readonly LeafNodeType: string;
  readonly ContainerHierarchyTexts: readonly string[] | null;
  readonly LeafNodeText: string;
  readonly State: string;
  readonly Failure?: { readonly Message: string };
}

/** Each attempt of each test, by the test's full name: "passed", or why it failed. */
export type Results = Readonly<Record<string, readonly string[]>>;

const PASSED = "passed";
/** A test that the end of a run cut short or never reached has no result. */
const FAILED_STATES = ["failed", "panicked"];

export async function readReport(path: string): Promise<SpecReport[]> {
  const suites = JSON.parse(await readFile(path, "utf8")) as { SpecReports: SpecReport[] | null }[];
  return suites.flatMap(({ SpecReports }) => SpecReports ?? []).filter(({ LeafNodeType }) => LeafNodeType === "It");
}

export function nameOf({ ContainerHierarchyTexts, LeafNodeText }: SpecReport): string {
  return [...(ContainerHierarchyTexts ?? []), LeafNodeText].filter(Boolean).join(" ");
}

export function withAttempts(results: Results, specs: readonly SpecReport[]): Results {
  const attempts = specs
    .filter(({ State }) => State === PASSED || FAILED_STATES.includes(State))
    .map((spec) => {
      const outcome = spec.State === PASSED ? PASSED : `failed: ${spec.Failure?.Message.slice(0, 1000) ?? ""}`;
      return [nameOf(spec), [...(results[nameOf(spec)] ?? []), outcome]] as const;
    });
  return { ...results, ...Object.fromEntries(attempts) };
}

export interface Tally {
  readonly passed: readonly string[];
  /** Those of `passed` that had failed before. */
  readonly retried: readonly string[];
  readonly failed: readonly string[];
  readonly notRun: readonly string[];
}

/** A test counts by its last attempt. */
export function tally(tests: readonly string[], results: Results): Tally {
  const last = (name: string): string | undefined => results[name]?.at(-1);
  const passed = tests.filter((name) => last(name) === PASSED);
  return {
    passed,
    retried: passed.filter((name) => results[name]?.some((outcome) => outcome !== PASSED)),
    failed: tests.filter((name) => ![PASSED, undefined].includes(last(name))),
    notRun: tests.filter((name) => last(name) === undefined),
  };
}

export async function loadResults(path: string): Promise<Results> {
  return existsSync(path) ? (JSON.parse(await readFile(path, "utf8")) as Results) : {};
}

export function saveResults(path: string, results: Results): Promise<void> {
  return writeFile(path, JSON.stringify(results, null, 2));
}
