import { readdir, rename, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { entryPath } from "./cache";
import { withLock } from "./lock";
import type { Source } from "./package";
import { programsOnPath } from "./path";
import { run } from "./run";

/** conda-forge packages. Go programs need nothing beside them, so dependencies come only when asked for. */
export function conda(specs: readonly string[], { withDependencies = false } = {}): Source {
  return {
    name: "micromamba",
    async install(directory) {
      const micromamba = required("micromamba");
      const root = entryPath("micromamba");
      const args = ["create", "--yes", "--quiet", "--root-prefix", root, "--prefix", directory];
      args.push("--override-channels", "--channel", "conda-forge", ...(withDependencies ? [] : ["--no-deps"]));
      // micromamba refuses a folder that it did not make.
      await rm(directory, { recursive: true });
      await withLock(`${root}.lock`, () => run(micromamba, [...args, ...specs]));
    },
  };
}

/** A Debian package, unpacked instead of installed, which needs no root. */
export function apt(name: string): Source {
  return {
    name: "apt",
    async install(directory) {
      await run(required("apt-get"), ["download", name], { cwd: directory });
      for (const archive of await readdir(directory)) {
        await run("dpkg-deb", ["--extract", archive, "."], { cwd: directory });
        await rm(join(directory, archive));
      }
      await symlink("usr/bin", join(directory, "bin"));
    },
  };
}

/** A wheel that holds a native program. */
export function pip(requirement: string): Source {
  return {
    name: "pip",
    async install(directory) {
      const target = join(directory, "wheel");
      await run(required("python3"), ["-m", "pip", "install", "--only-binary=:all:", "--target", target, requirement]);
      await rename(join(target, "bin"), join(directory, "bin"));
    },
  };
}

function required(name: string): string {
  const [program] = programsOnPath(name);
  if (program === undefined) throw new Error(`${name} is not on PATH`);
  return program;
}
