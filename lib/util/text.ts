import { readFileSync } from "node:fs";
import { decode } from "whatwg-encoding";
// Its successor, @exodus/bytes, is an ES module, which neither Node before 20.19 nor a user's jest can require.

/** Decodes UTF-8, or UTF-16 if a BOM says so. The BOM is dropped, and an invalid byte becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes, "UTF-8");
}

export function readTextFile(path: string): string {
  return decodeText(readFileSync(path));
}

/** Turns text from a server or another program into one short line without control characters. */
export function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > 300 ? `${line.slice(0, 300)}...` : line;
}

/** Shortens a long list, so that a message about a large cluster stays readable. */
export function abridge(lines: readonly string[], limit = 10): string[] {
  return lines.length > limit ? [...lines.slice(0, limit), `and ${lines.length - limit} more`] : [...lines];
}
