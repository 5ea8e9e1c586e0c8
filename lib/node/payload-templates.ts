// Terraform keeps the result of the `ignition` step in its state, and rewrites the state after each resource. So the step
// returns what similar payloads share only once, as a template for Terraform's `format`.

/** A field with this prefix and a node's name holds the field name of its template, and then the template's arguments. */
export const ARGUMENTS_PREFIX = "arguments/";

/** It is unambiguous, because a payload is compact JSON. */
export const ARGUMENT_SEPARATOR = "\n";

/** Splits at quotes, also those of percent-encoded JSON, so that each value that may differ is a piece of its own. */
const piecesOf = (payload: string): string[] => payload.split(/("|%22)/);

/** Returns the step's result for these payloads, which are given by node name. */
export function toTemplates(payloads: ReadonlyMap<string, string>): Record<string, string> {
  const byLength = new Map<number, { node: string; pieces: string[] }[]>();
  for (const [node, payload] of payloads) {
    const pieces = piecesOf(payload);
    byLength.set(pieces.length, [...(byLength.get(pieces.length) ?? []), { node, pieces }]);
  }
  const result: Record<string, string> = {};
  for (const [length, similar] of byLength) {
    const field = `template/${length}`;
    const first = similar[0]?.pieces ?? [];
    const isShared = first.map((piece, index) => similar.every(({ pieces }) => pieces[index] === piece));
    result[field] = first.map((piece, index) => (isShared[index] ? piece.replaceAll("%", "%%") : "%s")).join("");
    for (const { node, pieces } of similar) {
      const own = pieces.filter((_, index) => !isShared[index]);
      result[ARGUMENTS_PREFIX + node] = [field, ...own].join(ARGUMENT_SEPARATOR);
    }
  }
  return result;
}
