// Usage: tsx dev/scripts/summarize-tests.ts RESULTS.json...
// Sums jest's --json results into one line. Fails on a failed or skipped test, and on a run that left no results.
import { existsSync, readFileSync } from "node:fs";
import { basename } from "node:path";

interface JestResults {
  readonly numPassedTests: number;
  readonly testResults: readonly {
    readonly name: string;
    readonly status: string;
    readonly assertionResults: readonly { readonly fullName: string; readonly status: string }[];
  }[];
}

function failuresIn({ testResults }: JestResults): string[] {
  return testResults.flatMap((suite) => {
    const failures = suite.assertionResults
      .filter((test) => test.status !== "passed")
      .map((test) => `${test.status === "failed" ? "failed" : "skipped"}: ${test.fullName}`);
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
