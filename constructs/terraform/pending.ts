// The wording of reports about props that a deploy does not apply.
import { expr, nonsensitive } from "./expression";

const MOST_NAMES = 20;

export interface Pending {
  /** An expression for a list of texts, which must be known at plan time. Empty ones are left out. */
  readonly sentences: string;
  /** The props that they compare. The gate runs when these change, and not when the cloud changes the sentences. */
  readonly asked: unknown;
}

/** An expression: `sentence` about a list of names, or "" if there are none. */
export function sentenceAbout(names: string, sentence: (listed: string) => string): string {
  const first = expr`join(", ", slice(names, 0, min(length(names), ${MOST_NAMES})))`;
  const rest = expr`length(names) > ${MOST_NAMES} ? format(" and %d more", length(names) - ${MOST_NAMES}) : ""`;
  return expr`join("", [for names in [${nonsensitive(names)}] : ${sentence(first + rest)} if length(names) > 0])`;
}

/** An expression for the sentences as one text. Much is unknown in a first plan, and nothing is pending in it. */
export function joinSentences(sentences: readonly string[], isFirstPlan: string | false): string {
  return expr`${isFirstPlan} ? "" : join(${"\n"}, compact(flatten(${sentences})))`;
}
