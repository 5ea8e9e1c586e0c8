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
