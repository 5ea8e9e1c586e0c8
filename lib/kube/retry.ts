import { setTimeout as sleep } from "node:timers/promises";
import { type ApiErrorKind, isApiError } from "../http/errors";
import { pauseAfter } from "../http/retry-after";
import type { RequestOptions } from ".";

const ATTEMPT_MS = 5000;
const PAUSE_MS = 250;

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
