// Builds the messages about pending changes: props that have changed, but that a deploy does not apply.
import { expr, nonsensitive } from "./expression";

const MOST_NAMES = 20;

export interface Pending {
  /** An expression for a list of messages, which must be known at plan time. Empty messages are dropped. */
  readonly sentences: string;
  /** The props that the messages are about. The gate reruns when these change, but not when only the cloud does. */
  readonly asked: unknown;
}

/** Returns an expression for `sentence` about a list of names, or for "" if the list is empty. */
export function sentenceAbout(names: string, sentence: (listed: string) => string): string {
  const first = expr`join(", ", slice(names, 0, min(length(names), ${MOST_NAMES})))`;
  const rest = expr`length(names) > ${MOST_NAMES} ? format(" and %d more", length(names) - ${MOST_NAMES}) : ""`;
  return expr`join("", [for names in [${nonsensitive(names)}] : ${sentence(first + rest)} if length(names) > 0])`;
}
