import { type ApiError, isTimeout } from "../../http/errors";
import type { CheckOutcome, MemberReport, Readiness, WorkloadReport } from "../report";

/** A check's outcome, with the facts that do not go into the report's list of checks. */
export interface Finding extends CheckOutcome {
  readonly members?: readonly MemberReport[];
  readonly workloads?: readonly WorkloadReport[];
  /** The objects that the check needs could not be read in time. */
  readonly readTimedOut?: boolean;
}

export function skipped(summary: string): CheckOutcome {
  return { status: "skipped", summary };
}

/** The outcome when a check cannot read its objects. Missing permissions skip it, unless they are required. */
export function unreadable(what: string, error: ApiError, isRequired: boolean): Finding {
  const isForbidden = error.kind === "forbidden";
  if (isForbidden && !isRequired) return skipped(`these credentials may not read ${what}`);
  return {
    status: "failed",
    summary: `cannot read ${what}`,
    problems: [error.reason],
    readTimedOut: isTimeout(error),
    advice: isForbidden ? `Use credentials that may read ${what}, or skip this check.` : undefined,
  };
}

export function allReady(items: readonly (Readiness & { name: string })[], advice: string): CheckOutcome {
  const problems = items.filter(({ ready }) => !ready).map(({ name, detail }) => `${name}: ${detail}`);
  const summary = `${items.length - problems.length} of ${items.length} ready`;
  return problems.length === 0 ? { status: "passed", summary } : { status: "failed", summary, problems, advice };
}
