// An app of a user's own, outside the checkout, with the README's example in it.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { run } from "../../../dev/tools";

export const ROOT = join(__dirname, "../../..");

export interface UserAppOptions {
  readonly dependencies: Readonly<Record<string, string>>;
  readonly overrides?: Readonly<Record<string, string>>;
}

/** The README's example, with what the lab needs on top of its props. */
export function readmeExample(labProps: object): string {
  const [, code = ""] = /^```ts\n(.*?)^```/ms.exec(readFileSync(join(ROOT, "README.md"), "utf8")) ?? [];
  const more = `...(JSON.parse(${JSON.stringify(JSON.stringify(labProps))}) as object),`;
  return code.replace('kubeconfigPath: "kubeconfig",', (line) => `${line}\n${more}`);
}

export async function installApp(folder: string, { dependencies, overrides }: UserAppOptions): Promise<void> {
  mkdirSync(folder);
  const all = { "@cdktf/provider-helm": "12.1.2", "@types/node": "20", ...dependencies };
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, dependencies: all, overrides }));
  writeFileSync(join(folder, "cdktf.json"), JSON.stringify({ language: "typescript", app: "node main.cjs" }));
  await run("npm", ["install", "--prefer-offline", "--no-audit", "--no-fund"], { cwd: folder });
  cpSync(join(ROOT, "examples/quickstart/chart"), join(folder, "chart"), { recursive: true });
}

/** Compiles the code as CommonJS and as an ES module, into `main.cjs` and `main.mjs`. */
export async function compile(folder: string, code: string): Promise<void> {
  const files = ["main.cts", "main.mts"];
  for (const file of files) writeFileSync(join(folder, file), code);
  const options = ["--strict", "--skipLibCheck", "--module", "nodenext", "--target", "es2022"];
  await run(process.execPath, [require.resolve("typescript/bin/tsc"), ...options, ...files], { cwd: folder });
}

/** Gives the folder of the example's stack. Every app runs and writes in `cwd`, so that its paths are the same. */
export async function synthesize(main: string, cwd: string): Promise<string> {
  const outdir = mkdtempSync(join(cwd, "cdktf.out-"));
  await run(process.execPath, [main], { cwd, env: { CDKTF_OUTDIR: outdir } });
  return join(outdir, "stacks", "prod");
}
