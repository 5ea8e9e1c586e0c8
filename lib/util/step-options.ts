/** What every long-running operation is given. */
export interface StepOptions {
  /** When to give up, in milliseconds since 1970. */
  readonly deadline: number;
  readonly log: (line: string) => void;
}

/** A log that drops a line which repeats the one before. */
export function withoutRepeats(log: StepOptions["log"]): StepOptions["log"] {
  let last: string | undefined;
  return (line) => {
    if (line !== last) log(line);
    last = line;
  };
}
