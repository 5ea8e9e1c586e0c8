import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { holdsOtherData } from "../../kube/own-kubeconfig";
import type { Queries } from "../../model/steps";
import { restrict } from "../../tfstate/private-state";
import { orUndefined } from "../../util/or-undefined";

/** The copy is named after its contents, so that repeated plans make one copy and never overwrite an earlier one. */
async function keepCopy(path: string): Promise<void> {
  const bytes = await readFile(path);
  const hash = createHash("sha256").update(bytes).digest("hex").slice(0, 12);
  await writeFile(`${path}.replaced-${hash}`, bytes, { mode: 0o600 });
}

/**
 * Writes a private file unless it exists. If that fails, the plan shows the file, and the apply reports the cause.
 * The apply overwrites whatever is at the path, so a file with other data is copied first.
 */
export async function missingFile({ path, content }: Queries["missing-file"]): Promise<Record<string, string>> {
  if (holdsOtherData(path)) await keepCopy(path);
  // The provider keeps the mode of a file that exists. Only the file's owner can change that mode.
  orUndefined(() => {
    if (statSync(path).isFile()) restrict(path);
  });
  await mkdir(dirname(path), { recursive: true, mode: 0o700 })
    .then(() => writeFile(path, content, { flag: "wx", mode: 0o600 }))
    .catch(() => undefined);
  return {};
}
