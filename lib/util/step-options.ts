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
