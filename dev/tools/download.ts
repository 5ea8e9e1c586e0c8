import { createHash } from "node:crypto";
import { chmod, mkdir, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Source } from "./package";
import { PLATFORM } from "./platform";
import { run } from "./run";

const TIMEOUT_MS = 600_000;

export class Unreachable extends Error {}

export function sha256Of(bytes: Uint8Array): string {
  return createHash("sha256").update(bytes).digest("hex");
}

/** Writes `file` only if what `url` serves has the pinned hash. */
export async function download(url: string, sha256: string, file: string): Promise<void> {
  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) }).catch((error: unknown) => {
    throw new Unreachable(`cannot download ${url}: ${String((error as Error).cause ?? error)}`);
  });
  if (!response.ok) throw new Unreachable(`cannot download ${url}: HTTP ${response.status}`);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const actual = sha256Of(bytes);
  if (actual !== sha256) throw new Error(`${url} has sha256 ${actual}, not the pinned ${sha256}`);
  await writeFile(file, bytes);
}

/** A maker's own release: a bare program, a .zip of programs, or a .tar.gz with one top folder. */
export function release(url: string, sha256ByPlatform: Readonly<Record<string, string>>): Source {
  return {
    name: "its maker's download",
    async install(directory) {
      const sha256 = sha256ByPlatform[PLATFORM];
      if (sha256 === undefined) throw new Error(`no hash is pinned for ${PLATFORM}`);
      const bin = join(directory, "bin");
      const file = join(bin, basename(url));
      await mkdir(bin);
      await download(url, sha256, file);
      if (url.endsWith(".zip")) await run("unzip", ["-q", file], { cwd: bin });
      else if (url.endsWith(".tar.gz")) await run("tar", ["-xzf", file, "--strip-components=1"], { cwd: bin });
      else return chmod(file, 0o755);
      await rm(file);
    },
  };
}
