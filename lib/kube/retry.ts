import { setTimeout as sleep } from "node:timers/promises";
import { pauseAfter } from "../http/retry-after";
import { type ApiErrorKind, isApiError, type RequestOptions } from ".";

const ATTEMPT_MS = 5000;
const PAUSE_MS = 250;

/** What the long-running steps are given. */
export interface StepOptions {
  /** In milliseconds since 1970. */
  readonly deadline: number;
  readonly log: (line: string) => void;
}

/** Repeats a request that may have met a restarting API server, on a new connection, until the deadline. */
export async function retrying<T>(
  deadline: number,
  attempt: (options: RequestOptions) => Promise<T>,
  alsoOn: readonly ApiErrorKind[] = [],
): Promise<T> {
  for (let freshConnection = false; ; freshConnection = true) {
    try {
      return await attempt({ timeoutMs: ATTEMPT_MS, freshConnection });
    } catch (error) {
      if (!isApiError(error, "retryable", ...alsoOn) || Date.now() >= deadline) throw error;
      // Writers that met in a conflict must not meet again.
      await sleep(pauseAfter(error, PAUSE_MS * (0.5 + Math.random()), deadline));
    }
  }
}

/** A log that drops a line which repeats the one before. */
export function withoutRepeats(log: StepOptions["log"]): StepOptions["log"] {
  let last: string | undefined;
  return (line) => {
    if (line !== last) log(line);
    last = line;
  };
}
