// Fills dist/. It only emits, to stay quick; `npm run typecheck` checks the types.
import { existsSync } from "node:fs";
import { cp, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { run } from "../tools/run";
import { bundleCli } from "./bundle";

const ROOT = join(__dirname, "../..");
const DIST = join(ROOT, "dist");
const NODE_SCRIPTS = join("lib", "node", "scripts");

/** tsc never deletes, and the output of a removed source would be packed. */
async function removeOrphans(tree: string): Promise<void> {
  if (!existsSync(join(DIST, tree))) return;
  for (const output of await readdir(join(DIST, tree), { recursive: true })) {
    const source = join(ROOT, tree, output.replace(/\.(d\.ts|js)$/, ".ts"));
    if (!existsSync(source)) await rm(join(DIST, tree, output), { recursive: true, force: true });
  }
}

async function main(): Promise<void> {
  await Promise.all([
    run(process.execPath, [require.resolve("typescript/bin/tsc"), "--noCheck"], { cwd: ROOT }),
    bundleCli(),
    cp(join(ROOT, NODE_SCRIPTS), join(DIST, NODE_SCRIPTS), { recursive: true }),
  ]);
  await Promise.all(["lib", "constructs"].map(removeOrphans));
}

void main();
