import { abridge } from "../util/text";
import type { HealthReport } from "./report";
import { wholeSeconds } from "./reporter";

export type HealthFailure = "timeout" | "untrusted" | "unauthorized" | "aborted";

const HEADLINES: Readonly<Record<HealthFailure, (elapsed: string) => string>> = {
  timeout: (elapsed) => `The cluster was not healthy after ${elapsed}.`,
  untrusted: (elapsed) => `The API server's certificate is not trusted; gave up after ${elapsed}.`,
  unauthorized: (elapsed) => `The credentials were not accepted; gave up after ${elapsed}.`,
  aborted: (elapsed) => `The wait was cancelled after ${elapsed}.`,
};

/** Thrown when a wait ends without a healthy cluster. The message names each failing check and what to try. */
export class HealthError extends Error {
  override readonly name = "HealthError";

  constructor(
    readonly failure: HealthFailure,
    readonly report: HealthReport,
    private readonly elapsedMs: number,
    private readonly hint?: string,
    evidence: readonly string[] = [],
  ) {
    const servers = evidence.length > 0 ? ["", "What the servers say:", ...evidence.map((line) => `  ${line}`)] : [];
    super([HEADLINES[failure](wholeSeconds(elapsedMs)), ...servers, ...explain(report, hint)].join("\n"));
  }

  /** The evidence comes first, because it names a cause, where the checks name its effects. */
  withEvidence(lines: readonly string[]): HealthError {
    return new HealthError(this.failure, this.report, this.elapsedMs, this.hint, lines);
  }
}

function explain({ checks, warnings }: HealthReport, hint?: string): string[] {
  const failed = checks.filter(({ status }) => status === "failed");
  const pending = checks.filter(({ status }) => status === "pending");
  const suggestions = new Set([...failed.map(({ advice }) => advice), hint].flatMap((text) => text?.split("\n") ?? []));
  suggestions.delete("");
  return [
    "",
    "Last seen:",
    ...failed.flatMap(({ name, summary, problems = [] }) => [
      `  ${name}: ${summary}`,
      ...abridge(problems).map((problem) => `    ${problem}`),
    ]),
    ...(pending[0] ? [`  not checked (${pending[0].summary}): ${pending.map(({ name }) => name).join(", ")}`] : []),
    ...warnings.map((warning) => `  warning: ${warning}`),
    ...(suggestions.size > 0 ? ["", "What to try:", ...[...suggestions].map((line) => `  ${line}`)] : []),
  ];
}
