import { type ApiErrorKind, isApiError, isTimeout } from "../http/errors";
import { pauseAfter } from "../http/retry-after";
import { retryUntil } from "../util/poll";
import type { RequestOptions } from "./client";

const ATTEMPT_TIMEOUT_MS = 5000;
/** The API server's own limit for a request. */
const MAX_TIMEOUT_MS = 60_000;
const PAUSE_MS = 250;

/** Retries a request after transient errors, such as an API server restart. Each retry uses a new connection. */
export function retrying<T>(
  deadline: number,
  attempt: (options: RequestOptions) => Promise<T>,
  alsoOn: readonly ApiErrorKind[] = [],
): Promise<T> {
  // The pause is random so that two writers that conflicted do not retry at the same moment.
  const pause = (error: unknown): number | undefined =>
    isApiError(error, "retryable", ...alsoOn)
      ? pauseAfter(error, PAUSE_MS * (0.5 + Math.random()), deadline)
      : undefined;
  return retryUntil(deadline, pause, (number) =>
    attempt({ timeoutMs: ATTEMPT_TIMEOUT_MS, freshConnection: number > 1 }),
  );
}

/** Like `retrying`, but doubles the request timeout after each timeout, so that it also works with a slow API. */
export function retrySlowApi<T>(
  deadline: number,
  attempt: (options: RequestOptions) => Promise<T>,
  alsoOn: readonly ApiErrorKind[] = [],
): Promise<T> {
  let timeoutMs = ATTEMPT_TIMEOUT_MS;
  const timed = (options: RequestOptions): Promise<T> =>
    attempt({ ...options, timeoutMs }).catch((error: unknown) => {
      timeoutMs = nextTimeout(timeoutMs, error);
      throw error;
    });
  return retrying(deadline, timed, alsoOn);
}

export function nextTimeout(timeoutMs: number, error: unknown): number {
  return isApiError(error) && isTimeout(error) ? Math.min(timeoutMs * 2, MAX_TIMEOUT_MS) : timeoutMs;
}
