// Decides which errors of the cloud are retried, and for how long.
import { type ApiError, isApiError, isTimeout } from "../../http/errors";
import { pauseAfter } from "../../http/retry-after";
import { retryUntil } from "../../util/poll";
import type { StepOptions } from "../../util/step-options";

const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 5000;
const QUICK_PAUSES_MS = [FIRST_PAUSE_MS, 1500];
/** These codes mean a wrong host name, or https on a port that serves http. Retrying does not help. */
const WRONG_ADDRESS = /^(ENOTFOUND|EPROTO|ERR_SSL_WRONG_VERSION_NUMBER)$/;

/** Whether the error is a 429, a 5xx other than 501, a timeout, or a refused or reset connection. */
export function isTransient(error: unknown): error is ApiError {
  return isApiError(error, "retryable") && error.status !== 501 && !WRONG_ADDRESS.test(error.code ?? "");
}

/** Returns a function that announces a retry, once for each distinct error message. */
export function retryLogger(log: StepOptions["log"]): (message: string) => void {
  const logged = new Set<string>();
  return (message) => {
    if (!logged.has(message)) log(`${message}; trying again`);
    logged.add(message);
  };
}

export function retryTransient<T>(attempt: () => Promise<T>, { deadline, log }: StepOptions): Promise<T> {
  const logRetry = retryLogger(log);
  const pauseFor = (error: unknown, attempts: number): number | undefined => {
    if (!isTransient(error) || Date.now() >= deadline) return undefined;
    logRetry(error.message);
    return pauseAfter(error, Math.min(FIRST_PAUSE_MS * 2 ** (attempts - 1), LONGEST_PAUSE_MS), deadline);
  };
  return retryUntil(deadline, pauseFor, attempt);
}

/** Tries up to three times within two seconds. Gives up after a timeout, or if the server asks for a longer wait. */
export function retryBriefly<T>(attempt: () => Promise<T>): Promise<T> {
  const pauseFor = (error: unknown, attempts: number): number | undefined => {
    const usual = QUICK_PAUSES_MS[attempts - 1];
    if (usual === undefined || !isTransient(error) || isTimeout(error)) return undefined;
    const pause = pauseAfter(error, usual, Infinity);
    return pause > Math.max(...QUICK_PAUSES_MS) ? undefined : pause;
  };
  return retryUntil(Infinity, pauseFor, attempt);
}
