// Which faults of a cloud are worth waiting for, and for how long.
import { setTimeout as sleep } from "node:timers/promises";
import { type ApiError, isApiError } from "../../http/errors";
import { pauseAfter } from "../../http/retry-after";
import type { StepOptions } from "../../util/step-options";

const FIRST_PAUSE_MS = 300;
const LONGEST_PAUSE_MS = 5000;
const QUICK_PAUSES_MS = [FIRST_PAUSE_MS, 1500];
/** A wrong host name, or https for a port that speaks http. */
const WRONG_ADDRESS = /^(ENOTFOUND|EPROTO|ERR_SSL_WRONG_VERSION_NUMBER)$/;

/** 429, 5xx, a timeout, or a refused or reset connection. */
export function isTransient(error: unknown): error is ApiError {
  return isApiError(error, "retryable") && error.status !== 501 && !WRONG_ADDRESS.test(error.code ?? "");
}

/** Repeats `attempt` through passing faults until the deadline, and tells each fault once. */
export async function persist<T>(attempt: () => Promise<T>, { deadline, log }: StepOptions): Promise<T> {
  const told = new Set<string>();
  for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
    try {
      return await attempt();
    } catch (error) {
      if (!isTransient(error) || Date.now() >= deadline) throw error;
      if (!told.has(error.message)) log(`${error.message}; trying again`);
      told.add(error.message);
      await sleep(pauseAfter(error, pause, deadline));
    }
  }
}

/** Tries up to three times within two seconds, unless the server asks for a longer wait. */
export async function tryBriefly<T>(attempt: () => Promise<T>): Promise<T> {
  for (const pause of QUICK_PAUSES_MS) {
    try {
      return await attempt();
    } catch (error) {
      const wait = pauseAfter(error, pause, Infinity);
      if (!isTransient(error) || error.code === "ETIMEDOUT" || wait > Math.max(...QUICK_PAUSES_MS)) throw error;
      await sleep(wait);
    }
  }
  return attempt();
}
