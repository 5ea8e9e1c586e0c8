// Runs every linter, also after one has failed.
import { spawnSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { run, tool } from "../tools";

/** Tracked and new files, without the ignored ones. */
async function projectFiles(): Promise<string[]> {
  const { stdout } = await run("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  return stdout.split("\0").filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

function scriptsAmong(files: readonly string[], extension: RegExp, shebang: RegExp): string[] {
  return files.filter((file) => extension.test(file) || shebang.test(readFileSync(file, "utf8")));
}

function lint(name: string, program: string, args: readonly string[]): void {
  const { status, error } = spawnSync(program, args, { stdio: "inherit" });
  console.log(`${name}: ${status === 0 ? "ok" : `FAILED ${error?.message ?? ""}`}`);
  if (status !== 0) process.exitCode = 1;
}

async function main(): Promise<void> {
  const files = await projectFiles();
  const shell = scriptsAmong(files, /\.(ba)?sh$/, /^#!.*\b(ba|da)?sh\b/);
  const python = scriptsAmong(files, /\.py$/, /^#!.*\bpython/);
  lint("ESLint", "node_modules/.bin/eslint", ["--max-warnings=0", "."]);
  lint("Prettier", "node_modules/.bin/prettier", ["--check", "--log-level=warn", "."]);
  lint("ShellCheck", await tool("shellcheck"), ["--external-sources", "--source-path=SCRIPTDIR", ...shell]);
  if (python.length > 0) lint("Ruff", await tool("ruff"), ["check", "--quiet", ...python]);
}

void main();
