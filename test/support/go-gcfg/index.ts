import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { run } from "../../../dev/tools";
import { cached, fingerprint } from "../../../dev/tools/cache";
import { goBuild } from "../../../dev/tools/go";

export interface ParsedCloudConfig {
  readonly Global: { readonly Region: string; readonly Secret: string };
}

/** Parses each text with the library, and the version of it, that the cloud controller uses. */
export async function parseCloudConfigs(texts: readonly string[]): Promise<ParsedCloudConfig[]> {
  const source = await readFile(join(__dirname, "main.go"), "utf8");
  const directory = await cached(`go-gcfg-${fingerprint(source)}`, (staging) => goBuild(__dirname, staging, ["."]));
  const { stdout } = await run(join(directory, "go-gcfg"), [], { input: JSON.stringify(texts) });
  return JSON.parse(stdout) as ParsedCloudConfig[];
}
