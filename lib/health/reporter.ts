import { CHECK_NAMES } from "../model/health-request";
import { formatDuration } from "../util/duration";
import { abridge } from "../util/text";
import { formatChecks, statusWord } from "./format";
import { type CheckResult, type HealthReport, isSatisfied } from "./report";

export interface Progress {
  readonly report: HealthReport;
  readonly elapsedMs: number;
  readonly remainingMs: number;
  readonly isFinal: boolean;
}

export interface Reporter {
  update(progress: Progress): void;
}

export interface Output {
  write(text: string): unknown;
  readonly isTTY?: boolean;
  readonly columns?: number;
  readonly rows?: number;
}

const HEADLINE_MS = 5000;
const STUCK_MS = 30_000;
/** These checks come first and usually say the same, so they share a line when they do. */
const OF_CONTROL_PLANE: readonly string[] = CHECK_NAMES.slice(0, CHECK_NAMES.indexOf("worker-nodes"));

/** Returns a reporter that draws a live table on a terminal, and prints plain lines anywhere else. */
export function reporterFor(output: Output, env: NodeJS.ProcessEnv = process.env): Reporter {
  return output.isTTY && env.TERM !== "dumb" && !env.CI
    ? new LiveTableReporter(output)
    : new PlainLinesReporter(output);
}

/** Prints the awaited checks when they change, their causes when nothing changes, and all results at the end. */
export class PlainLinesReporter implements Reporter {
  private readonly shown = new Map<string, string>();
  private lastLineAt?: number;

  constructor(private readonly output: Output = process.stdout) {}

  update(progress: Progress): void {
    const { report, elapsedMs, isFinal } = progress;
    // While the API is down, every other check is pending, which is not worth a line.
    const checks = report.checks.filter(({ status }) => status !== "pending" || report.endpoints[0]?.ready);
    const quietMs = elapsedMs - (this.lastLineAt ?? elapsedMs - HEADLINE_MS);
    const isStuck = quietMs >= STUCK_MS;
    const lines = [
      ...this.linesOf(
        checks.filter(({ status }) => isFinal || (isStuck && status === "failed")),
        isFinal,
      ),
      ...report.warnings.filter((warning) => this.isNew(warning, warning)).map((warning) => `warning: ${warning}`),
    ];
    const hasNews = quietMs >= HEADLINE_MS && this.isNew("", awaitedChecks(report));
    if (isFinal || hasNews || (isStuck && lines.length === 0)) lines.push(headline(progress));
    if (lines.length === 0) return;

    this.lastLineAt = elapsedMs;
    this.output.write(lines.map((line) => `[${wholeSeconds(elapsedMs)}] ${line}\n`).join(""));
  }

  private linesOf(checks: readonly CheckResult[], isFinal: boolean): string[] {
    const lines: string[] = [];
    const namesByText = new Map<string, string[]>();
    for (const { name, status, summary, problems = [] } of checks) {
      const details = problems.length > 0 ? ` (${abridge(problems, 3).join("; ")})` : "";
      const text = `${statusWord(status, isFinal)}, ${summary}${details}`;
      if (!this.isNew(name, text)) continue;
      if (OF_CONTROL_PLANE.includes(name)) namesByText.set(text, [...(namesByText.get(text) ?? []), name]);
      else lines.push(`${name}: ${text}`);
    }
    return [...[...namesByText].map(([text, names]) => `${names.join(", ")}: ${text}`), ...lines];
  }

  private isNew(key: string, text: string): boolean {
    // Network errors quote the client's port, which differs on each attempt.
    const [before, steady] = [this.shown.get(key), text.replace(/:\d+->/g, "->")];
    this.shown.set(key, steady);
    return before !== steady;
  }
}

export class LiveTableReporter implements Reporter {
  private linesDrawn = 0;

  constructor(private readonly output: Output = process.stdout) {}

  update(progress: Progress): void {
    const { report, elapsedMs, isFinal } = progress;
    const lines = [
      ...formatChecks(report.checks, isFinal, 3),
      ...report.warnings.map((warning) => `Warning: ${warning}`),
      `[${wholeSeconds(elapsedMs)}] ${headline(progress)}`,
    ];
    // Lines are cut to the terminal's size, because a line that wraps or scrolls away cannot be erased.
    const width = (this.output.columns || 80) - 1;
    const height = Math.max((this.output.rows || 24) - 1, 1);
    const visible = isFinal ? lines : lines.slice(-height).map((line) => line.slice(0, width));
    const erase = this.linesDrawn > 0 ? `\x1b[${this.linesDrawn}F\x1b[J` : "";
    this.output.write(`${erase}${visible.join("\n")}\n`);
    this.linesDrawn = visible.length;
  }
}

/** A full count is left out, because it does not say what the check waits for. */
function withCount({ name, summary }: CheckResult): string {
  const [, ready, all] = /^(\d+) of (\d+)/.exec(summary) ?? [];
  return ready === all ? name : `${name} ${ready}/${all}`;
}

function awaitedChecks({ checks }: HealthReport): string {
  const failed = checks.filter(({ status }) => status === "failed");
  return (failed.length > 0 ? failed : checks.filter((check) => !isSatisfied(check))).map(withCount).join(", ");
}

function headline({ report, remainingMs, isFinal }: Progress): string {
  if (report.healthy) return "healthy";
  return isFinal ? "not healthy" : `waiting for ${awaitedChecks(report)}; ${wholeSeconds(remainingMs)} left`;
}

export function wholeSeconds(ms: number): string {
  return formatDuration(Math.round(ms / 1000) * 1000);
}
