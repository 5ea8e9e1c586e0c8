import { type ApiErrorKind, isApiError } from "../http/errors";
import type { RequestOptions } from ".";
import { isTimeout } from "./reader";
import { retrying } from "./retry";

const FIRST_TIMEOUT_MS = 5000;
/** The API server's own limit for a request. */
const LONGEST_TIMEOUT_MS = 60_000;

/** The time to allow after a request that was given `timeoutMs` has failed. */
export function nextTimeout(timeoutMs: number, error: unknown): number {
  return isApiError(error) && isTimeout(error) ? Math.min(timeoutMs * 2, LONGEST_TIMEOUT_MS) : timeoutMs;
}

/** Like `retrying`, but allows more time after each timeout, so that it also gets through to an API that is slow. */
export function patiently<T>(
  deadline: number,
  attempt: (options: RequestOptions) => Promise<T>,
  alsoOn: readonly ApiErrorKind[] = [],
): Promise<T> {
  let timeoutMs = FIRST_TIMEOUT_MS;
  const timed = (options: RequestOptions): Promise<T> =>
    attempt({ ...options, timeoutMs }).catch((error: unknown) => {
      timeoutMs = nextTimeout(timeoutMs, error);
      throw error;
    });
  return retrying(deadline, timed, alsoOn);
}
