// Fills dist/. It only emits, to stay quick; `npm run typecheck` checks the types.
import { existsSync } from "node:fs";
import { cp, mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { run } from "../tools/run";
import { bundleCli } from "./bundle";

const ROOT = join(__dirname, "../..");
const DIST = join(ROOT, "dist");
const NODE_SCRIPTS = join("lib", "node", "scripts");
const TSC = require.resolve("typescript/bin/tsc");
/** With Node's default, collecting garbage is a fifth of the compiler's work. */
const FEWER_COLLECTIONS = "--max-semi-space-size=128";

/** tsc never deletes, and the output of a removed source would be packed. */
async function removeOrphans(tree: string): Promise<void> {
  if (!existsSync(join(DIST, tree))) return;
  for (const output of await readdir(join(DIST, tree), { recursive: true })) {
    const source = join(ROOT, tree, output.replace(/\.(d\.ts|js)$/, ".ts"));
    if (!existsSync(source)) await rm(join(DIST, tree, output), { recursive: true, force: true });
  }
}

/** The entry point `cdktf-kube-cluster/cdktn` is the same constructs, with their imports of cdktf pointed at the fork. */
async function copyForCdktn(): Promise<void> {
  const [source, copy] = [join(DIST, "constructs"), join(DIST, "constructs-cdktn")];
  await rm(copy, { recursive: true, force: true });
  for (const file of (await readdir(source, { recursive: true })).filter((path) => /\.(js|d\.ts)$/.test(path))) {
    const code = await readFile(join(source, file), "utf8");
    await mkdir(dirname(join(copy, file)), { recursive: true });
    await writeFile(join(copy, file), code.replace(/(?<=(?:require\(|import\(|from )["'])cdktf(?=["'])/g, "cdktn"));
  }
}

async function main(): Promise<void> {
  await Promise.all([
    run(process.execPath, [FEWER_COLLECTIONS, TSC, "--noCheck", "--project", "tsconfig.build.json"], { cwd: ROOT }),
    bundleCli(),
    cp(join(ROOT, NODE_SCRIPTS), join(DIST, NODE_SCRIPTS), { recursive: true }),
  ]);
  await Promise.all(["lib", "constructs"].map(removeOrphans));
  await copyForCdktn();
}

void main();
