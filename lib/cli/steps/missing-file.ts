import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Queries } from "../../model/steps";

/** Writes a private file unless it exists. If that fails, the plan shows the file, and the apply reports the cause. */
export async function missingFile({ path, content }: Queries["missing-file"]): Promise<Record<string, string>> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
    .then(() => writeFile(path, content, { flag: "wx", mode: 0o600 }))
    .catch(() => undefined);
  return {};
}
