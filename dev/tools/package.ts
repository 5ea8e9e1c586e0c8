import { mkdir, rm } from "node:fs/promises";
import { cached } from "./cache";

/** One way to get a package. */
export interface Source {
  readonly name: string;
  install(directory: string): Promise<void>;
}

export interface Package {
  /** Its folder in the cache. Holds the version, so that a new pin installs afresh. */
  readonly id: string;
  /** Tried in order. */
  readonly sources: readonly Source[];
  /** What to do when no source works. */
  readonly advice: string;
}

/** The package's folder, with its programs in `bin`. */
export function installPackage({ id, sources, advice }: Package): Promise<string> {
  return cached(id, async (directory) => {
    process.stderr.write(`Installing ${id}...\n`);
    const started = Date.now();
    const failures: string[] = [];
    for (const source of sources) {
      try {
        await source.install(directory);
        process.stderr.write(`Installed ${id} with ${source.name} in ${Math.round((Date.now() - started) / 1000)} s\n`);
        return;
      } catch (error) {
        failures.push(`- ${source.name}: ${(error as Error).message}`);
        await rm(directory, { recursive: true, force: true });
        await mkdir(directory);
      }
    }
    throw new Error([`Cannot install ${id}. ${advice}`, ...failures].join("\n"));
  });
}
