import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { chmod, mkdtemp, rename, rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { withLock } from "./lock";

/** Where downloads and builds are kept between runs. Safe to delete. */
export function cacheDirectory(): string {
  return resolve(process.env.KUBE_CLUSTER_CACHE || join(homedir(), ".cache", "cdktf-kube-cluster"));
}

export function entryPath(name: string): string {
  return join(cacheDirectory(), "tools", name);
}

/** A short digest, for naming an entry after its inputs. */
export function fingerprint(text: string): string {
  return createHash("sha256").update(text).digest("hex").slice(0, 12);
}

/** The cache's folder `name`, filled on first use. It appears whole or not at all, so it must survive a rename. */
export async function cached(name: string, fill: (directory: string) => Promise<void>): Promise<string> {
  const entry = entryPath(name);
  if (existsSync(entry)) return entry;
  await withLock(`${entry}.lock`, async () => {
    if (existsSync(entry)) return;
    const staging = await mkdtemp(`${entry}.partial-`);
    try {
      await fill(staging);
      await chmod(staging, 0o755);
      await rename(staging, entry);
    } catch (error) {
      // A caller that took our lock for abandoned may have finished first.
      if (!existsSync(entry)) throw error;
    } finally {
      await rm(staging, { recursive: true, force: true });
    }
  });
  return entry;
}
