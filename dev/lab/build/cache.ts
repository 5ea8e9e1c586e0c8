import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { mkdir, readdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { run } from "../../tools";
import { withLock } from "../../tools/lock";
import { labCache, source } from "../paths";

export interface Recipe {
  readonly name: string;
  /** Files and folders of the lab's source that shape the result. */
  readonly sources: readonly string[];
  /** Whatever else does, such as the paths of other entries. */
  readonly inputs?: readonly string[];
}

export type Log = (line: string) => void;

/** The cache's folder for a recipe, filled on first use. It appears whole or not at all. */
export async function cached(recipe: Recipe, log: Log, fill: (directory: string) => Promise<unknown>): Promise<string> {
  const entry = labCache("built", `${recipe.name}-${fingerprint(recipe)}`);
  if (existsSync(entry)) return entry;
  await mkdir(labCache("built"), { recursive: true });
  await withLock(labCache(`${recipe.name}.lock`), async () => {
    if (existsSync(entry)) return;
    log(`Building the lab's ${recipe.name}`);
    const started = Date.now();
    const staging = labCache(`${recipe.name}.partial`);
    await removeTree(staging);
    await mkdir(staging);
    await fill(staging);
    await rename(staging, entry);
    log(`Built the lab's ${recipe.name} in ${Math.round((Date.now() - started) / 1000)} s`);
  });
  return entry;
}

/** Removes the entries that `current` has superseded. No lab may be using them. */
export async function pruneCache(current: readonly string[]): Promise<void> {
  const withoutFingerprint = (path: string): string => path.slice(0, path.lastIndexOf("-"));
  const names = new Set(current.map(withoutFingerprint));
  for (const name of await readdir(labCache("built"))) {
    const entry = labCache("built", name);
    if (names.has(withoutFingerprint(entry)) && !current.includes(entry)) await removeTree(entry);
  }
}

export async function removeTree(path: string): Promise<void> {
  await run("rm", ["-rf", "--one-file-system", path]);
}

function fingerprint({ sources, inputs = [] }: Recipe): string {
  const hash = createHash("sha256").update(JSON.stringify(inputs));
  const add = (path: string): void => {
    if (statSync(source(path)).isFile()) hash.update(path).update(readFileSync(source(path)));
    else for (const name of readdirSync(source(path)).sort()) add(join(path, name));
  };
  sources.forEach(add);
  return hash.digest("hex").slice(0, 12);
}
