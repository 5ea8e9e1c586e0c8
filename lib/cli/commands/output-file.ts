import { writeFileSync } from "node:fs";
import { InputError } from "../../util/input-error";

/** Writes the file of `--output`. It may hold secrets, so only its owner can read it. It never replaces a file. */
export function writeOutputFile(path: string, contents: string | Uint8Array): void {
  try {
    writeFileSync(path, contents, { flag: "wx", mode: 0o600 });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const fault = code === "EEXIST" ? `"${path}" exists` : `cannot create "${path}" (${code})`;
    throw new InputError(`--output: ${fault}; name a new file`);
  }
}
