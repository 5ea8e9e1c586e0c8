export interface StepOptions {
  /** When to give up, in milliseconds since 1970. */
  readonly deadline: number;
  readonly log: (line: string) => void;
}

const PROGRESS_MS = 10_000;

/** Wraps the log function of a loop that reports its state in each turn. It prints a new state at most every 10 s. */
export function throttled(log: StepOptions["log"], printedAt = -Infinity): StepOptions["log"] {
  let printed: string | undefined;
  return (line) => {
    if (line === printed || Date.now() - printedAt < PROGRESS_MS) return;
    [printed, printedAt] = [line, Date.now()];
    log(line);
  };
}

/** Like `throttled`, but a short wait prints nothing. */
export const onlyIfSlow = (log: StepOptions["log"]): StepOptions["log"] => throttled(log, Date.now());
