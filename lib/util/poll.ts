// Polling and retrying share this file, so that they treat a deadline in the same way.
import { setTimeout as sleep } from "node:timers/promises";

type Attempt<T> = (number: number) => Promise<T | undefined>;

interface PollOptions {
  /** When to give up, in milliseconds since 1970. There is always one attempt, and a last one at the deadline. */
  readonly deadline?: number;
  /** The pause between attempts. A function gets the number of attempts so far. */
  readonly pauseMs: number | ((attempts: number) => number);
  /** Ends a pause early. The next attempt must notice the abort. */
  readonly signal?: AbortSignal;
}

/** Repeats `attempt` until it returns a value. Returns undefined if the deadline comes first. */
export function pollUntil<T>(options: PollOptions & { deadline?: never }, attempt: Attempt<T>): Promise<T>;
export function pollUntil<T>(options: PollOptions, attempt: Attempt<T>): Promise<T | undefined>;
export async function pollUntil<T>(options: PollOptions, attempt: Attempt<T>): Promise<T | undefined> {
  const { deadline = Infinity, pauseMs, signal } = options;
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
  for (let number = 1; ; number++) {
    try {
      return await attempt(number);
    } catch (error) {
      const pause = pauseAfter(error, number);
      if (pause === undefined || Date.now() >= deadline) throw error;
      await sleep(Math.min(pause, deadline - Date.now()));
    }
  }
}
