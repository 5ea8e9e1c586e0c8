import type { ApiError } from "../../http/errors";
import type { CheckOutcome } from "../report";

export function skipped(summary: string): CheckOutcome {
  return { status: "skipped", summary };
}

/** For a check whose objects could not be read. Lacking rights skips it, unless the caller named what they hide. */
export function unreadable(what: string, error: ApiError, isRequired: boolean): CheckOutcome {
  const isForbidden = error.kind === "forbidden";
  if (isForbidden && !isRequired) return skipped(`these credentials may not read ${what}`);
  return {
    status: "failed",
    summary: `cannot read ${what}`,
    problems: [error.reason],
    advice: isForbidden ? `Use credentials that may read ${what}, or skip this check.` : undefined,
  };
}

/** Passes when every item is ready. */
export function allReady(
  items: readonly { readonly name: string; readonly ready: boolean; readonly detail: string }[],
  advice: string,
): CheckOutcome {
  const problems = items.filter(({ ready }) => !ready).map(({ name, detail }) => `${name}: ${detail}`);
  const summary = `${items.length - problems.length} of ${items.length} ready`;
  return problems.length === 0 ? { status: "passed", summary } : { status: "failed", summary, problems, advice };
}
