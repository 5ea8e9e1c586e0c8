import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { build, type BuildResult, type Plugin } from "esbuild";
import { version } from "../../package.json";

const ROOT = join(__dirname, "../..");
const CLI_FILE = join(ROOT, "dist", "kube-cluster.cjs");
const NODE_SCRIPTS = join(ROOT, "lib", "node", "scripts");

function nodeScripts(): Record<string, string> {
  const names = readdirSync(NODE_SCRIPTS).sort();
  return Object.fromEntries(names.map((name) => [name, readFileSync(join(NODE_SCRIPTS, name), "utf8")]));
}

/** `decodeText` needs only UTF-8 and UTF-16. The tables of iconv-lite's other encodings would add 470 KB. */
const withoutLegacyEncodings: Plugin = {
  name: "without-legacy-encodings",
  setup(bundler) {
    bundler.onLoad({ filter: /iconv-lite[/\\]encodings[/\\][sd]bcs-/ }, () => ({ contents: "" }));
  },
};

/** Bundles the kube-cluster CLI in memory. The output does not depend on where the checkout is. */
export function buildBundle(): Promise<BuildResult<{ write: false; metafile: true }>> {
  return build({
    absWorkingDir: ROOT,
    entryPoints: ["lib/cli/main.ts"],
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    minify: true,
    plugins: [withoutLegacyEncodings],
    define: { BUNDLED_NODE_SCRIPTS: JSON.stringify(nodeScripts()), PACKAGE_VERSION: JSON.stringify(version) },
    write: false,
    metafile: true,
  });
}

/** Writes the bundle to dist/. */
export async function bundleCli(): Promise<void> {
  const { outputFiles } = await buildBundle();
  const code = outputFiles.map((file) => file.text).join("");
  // Terraform may be running the old file, so the new one replaces it in one atomic rename.
  const staging = `${CLI_FILE}.${randomUUID()}`;
  await mkdir(dirname(CLI_FILE), { recursive: true });
  await writeFile(staging, code.startsWith("#!") ? code : `#!/usr/bin/env node\n${code}`, { mode: 0o755 });
  await rename(staging, CLI_FILE);
}
