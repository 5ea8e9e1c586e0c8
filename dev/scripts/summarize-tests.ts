// Usage: tsx dev/scripts/summarize-tests.ts RESULTS.json...
// Sums jest's --json results into one line. Fails on a failed or skipped test, and on a run that left no results.
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";

/** Terraform prints its error last, and a CI service often shows only the end of a log. */
const CAUSE_LINES = 25;

interface TestResult {
  readonly fullName: string;
  readonly status: string;
  readonly failureMessages: readonly string[];
}

interface JestResults {
  readonly numPassedTests: number;
  readonly testResults: readonly {
    readonly name: string;
    readonly status: string;
    readonly assertionResults: readonly TestResult[];
  }[];
}

function describeFailure({ status, fullName, failureMessages: [message = ""] }: TestResult, index: number): string {
  // The tests of a file often build on each other, so only its first failure tells the cause.
  const lines = index === 0 ? message.split("\n").filter((line) => line.trim() && !/^\s+at /.test(line)) : [];
  return [`${status === "failed" ? "failed" : "skipped"}: ${fullName}`, ...lines.slice(-CAUSE_LINES)].join("\n    ");
}

function failuresIn({ testResults }: JestResults): string[] {
  return testResults.flatMap((suite) => {
    const failures = suite.assertionResults.filter((test) => test.status !== "passed").map(describeFailure);
    return failures.length === 0 && suite.status === "failed" ? [`failed to run: ${suite.name}`] : failures;
  });
}

let passed = 0;
const failures: string[] = [];
for (const file of process.argv.slice(2)) {
  if (existsSync(file)) {
    const results = JSON.parse(readFileSync(file, "utf8")) as JestResults;
    passed += results.numPassedTests;
    failures.push(...failuresIn(results));
  } else {
    failures.push(`no results: ${basename(file)}`);
  }
}
for (const failure of failures) console.log(failure);
console.log(`${passed} passed, ${failures.length} failed`);
if (failures.length > 0) process.exitCode = 1;
