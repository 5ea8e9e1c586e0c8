import { closest, distance } from "fastest-levenshtein";

const plain = (word: string): string => word.toLowerCase().replace(/[_-]/g, "");

/** Returns the known word of which `typed` is probably a misspelling. Two swapped letters are two edits. */
export function closestWord(typed: string, known: readonly string[]): string | undefined {
  const words = known.map(plain);
  const word = closest(plain(typed), words);
  return distance(plain(typed), word) <= (word.length > 4 ? 2 : 1) ? known[words.indexOf(word)] : undefined;
}
