// All polling and retrying goes through this file, so that every wait treats its deadline in the same way.
import { setTimeout as sleep } from "node:timers/promises";

export interface PollOptions {
  /** When to give up, in milliseconds since 1970. There is always one attempt, and a last one at the deadline. */
  readonly deadline: number;
  /** The pause between attempts. A function gets the number of attempts so far. */
  readonly pauseMs: number | ((attempts: number) => number);
  /** Ends the current pause early. The attempt decides what an aborted signal means. */
  readonly signal?: AbortSignal;
}

type Attempt<T> = (number: number) => Promise<T | undefined>;

/**
 * Repeats `attempt` until it returns a value. Returns undefined if the deadline comes first. Without a deadline, the
 * attempt must end the polling, by returning a value or by throwing.
 */
export function pollUntil<T>(options: PollOptions, attempt: Attempt<T>): Promise<T | undefined>;
export function pollUntil<T>(options: Omit<PollOptions, "deadline">, attempt: Attempt<T>): Promise<T>;
export async function pollUntil<T>(
  { deadline = Infinity, pauseMs, signal }: Omit<PollOptions, "deadline"> & Partial<PollOptions>,
  attempt: Attempt<T>,
): Promise<T | undefined> {
  for (let number = 1; ; number++) {
    const result = await attempt(number);
    if (result !== undefined || Date.now() >= deadline) return result;
    const pause = typeof pauseMs === "number" ? pauseMs : pauseMs(number);
    await sleep(Math.min(pause, deadline - Date.now()), undefined, { signal }).catch(() => undefined);
  }
}

/**
 * Repeats `attempt` while it throws. `pauseAfter` returns how long to wait after an error, or undefined if the error
 * is final. At the deadline, the last error is thrown.
 */
export async function retryUntil<T>(
  deadline: number,
  pauseAfter: (error: unknown, attempts: number) => number | undefined,
  attempt: (number: number) => Promise<T>,
): Promise<T> {
  let [lastError, pause]: [unknown, number] = [undefined, 0];
  const success = await pollUntil({ deadline, pauseMs: () => pause }, async (number) => {
    try {
      return { value: await attempt(number) };
    } catch (error) {
      const next = pauseAfter(error, number);
      if (next === undefined) throw error;
      [lastError, pause] = [error, next];
      return undefined;
    }
  });
  if (!success) throw lastError;
  return success.value;
}
