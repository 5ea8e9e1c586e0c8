import { randomUUID } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { mkdir, rename, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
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

/** The controller reads no YAML, but imports modules that can. Its program must fit into a ConfigMap. */
const withoutUnusedYaml: Plugin = {
  name: "without-unused-yaml",
  setup(bundler) {
    bundler.onResolve({ filter: /^yaml$/ }, ({ path }) => ({ path: require.resolve(path), sideEffects: false }));
  },
};

type Bundle = BuildResult<{ write: false; metafile: true }>;

const codeOf = ({ outputFiles }: Bundle): string => outputFiles.map((file) => file.text).join("");

/** The output does not depend on where the checkout is. */
function bundleOf(entry: string, constants: Readonly<Record<string, unknown>> = {}): Promise<Bundle> {
  return build({
    absWorkingDir: ROOT,
    entryPoints: [entry],
    bundle: true,
    platform: "node",
    target: "node20",
    format: "cjs",
    minify: true,
    plugins: [withoutLegacyEncodings, withoutUnusedYaml],
    define: Object.fromEntries(Object.entries(constants).map(([name, value]) => [name, JSON.stringify(value)])),
    write: false,
    metafile: true,
  });
}

/** Returns the program of the controller's pod. */
export async function buildController(): Promise<string> {
  return codeOf(await bundleOf("lib/cli/controller.ts"));
}

/** Bundles the kube-cluster CLI in memory. It contains the controller, because a stack carries only this one file. */
export async function buildBundle(): Promise<Bundle> {
  return bundleOf("lib/cli/main.ts", {
    BUNDLED_NODE_SCRIPTS: nodeScripts(),
    BUNDLED_CONTROLLER: gzipSync(await buildController()).toString("base64"),
    PACKAGE_VERSION: version,
  });
}

/** Writes the bundle to dist/. */
export async function bundleCli(): Promise<void> {
  const code = codeOf(await buildBundle());
  // Terraform may be running the old file, so the new one replaces it in one atomic rename.
  const staging = `${CLI_FILE}.${randomUUID()}`;
  await mkdir(dirname(CLI_FILE), { recursive: true });
  await writeFile(staging, code.startsWith("#!") ? code : `#!/usr/bin/env node\n${code}`, { mode: 0o755 });
  await rename(staging, CLI_FILE);
}
