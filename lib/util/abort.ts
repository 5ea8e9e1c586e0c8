import { setMaxListeners } from "node:events";

/** Node fires a timer immediately if its delay is longer than this. */
const MAX_TIMER_MS = 2 ** 31 - 1;

/**
 * Runs `work` with a signal that aborts when a parent signal aborts, when the timeout expires, or when the work has
 * ended. AbortSignal.any() is not used because it leaks memory on a long-lived parent.
 */
export async function withSignal<T>(
  { parents, timeoutMs }: { readonly parents: readonly (AbortSignal | undefined)[]; readonly timeoutMs: number },
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = manyListenerController();
  const abort = (): void => {
    controller.abort();
  };
  const timer = setTimeout(abort, Math.min(Math.max(timeoutMs, 0), MAX_TIMER_MS));
  for (const parent of parents) parent?.addEventListener("abort", abort);
  if (parents.some((parent) => parent?.aborted)) abort();
  try {
    return await work(controller.signal);
  } finally {
    clearTimeout(timer);
    for (const parent of parents) parent?.removeEventListener("abort", abort);
    abort();
  }
}

/** A controller whose signal may be shared by any number of requests without a leak warning. */
export function manyListenerController(): AbortController {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  return controller;
}

/** Settles like `promise`, but rejects as soon as the signal aborts. */
export function untilAborted<T>(promise: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = (): void => {
      reject(new Error("aborted"));
    };
    signal.addEventListener("abort", abort);
    if (signal.aborted) abort();
    promise.then(resolve, reject).finally(() => {
      signal.removeEventListener("abort", abort);
    });
  });
}
