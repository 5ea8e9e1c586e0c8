// Runs one of the examples in the lab with the real cdktf, as a user would.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Project } from "../lab";
import { essentials } from "./essentials";

const ROOT = join(__dirname, "../..");
const BIN = join(ROOT, "node_modules/.bin");

/** A folder like a user's own: cdktf.json names the example, and site.json describes the cloud. */
export async function prepareFolder(folder: string, example: string, site: object): Promise<void> {
  const config = JSON.parse(await readFile(join(ROOT, "cdktf.json"), "utf8")) as object;
  const app = [join(BIN, "tsx"), join(ROOT, "examples", example, "main.ts")]
    .map((path) => JSON.stringify(path))
    .join(" ");
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, "cdktf.json"), JSON.stringify({ ...config, app }));
  await writeFile(join(folder, "site.json"), JSON.stringify(site));
}

export async function cdktf(project: Project, cwd: string, command: string, ...more: string[]): Promise<void> {
  // The lab's providers come from a mirror, which cdktf cannot lock.
  const args = [command, "--auto-approve", "--skip-provider-lock", "--no-color", ...more];
  const { code, output } = await project.run(join(BIN, "cdktf"), args, {
    cwd,
    check: false,
    onOutput: essentials(console.log),
  });
  if (code !== 0) throw new Error(`cdktf ${command} failed:\n${output.split("\n").slice(-60).join("\n")}`);
}
