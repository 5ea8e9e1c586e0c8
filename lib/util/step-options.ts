export interface StepOptions {
  /** When to give up, in milliseconds since 1970. */
  readonly deadline: number;
  readonly log: (line: string) => void;
}

/** Wraps a log function so that it drops a line that equals the previous one. */
export function withoutRepeats(log: StepOptions["log"]): StepOptions["log"] {
  let last: string | undefined;
  return (line) => {
    if (line !== last) log(line);
    last = line;
  };
}

const PROGRESS_MS = 10_000;

/** Wraps the log function of a loop that reports its state in each turn. It prints a new state at most every 10 s. */
export function throttled(log: StepOptions["log"], printedAt = -Infinity): StepOptions["log"] {
  const print = withoutRepeats((line) => {
    printedAt = Date.now();
    log(line);
  });
  return (line) => {
    if (Date.now() - printedAt >= PROGRESS_MS) print(line);
  };
}

/** Like `throttled`, but a short wait prints nothing. */
export const onlyIfSlow = (log: StepOptions["log"]): StepOptions["log"] => throttled(log, Date.now());
