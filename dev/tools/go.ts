import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { installPackage, type Package, type Source } from "./package";
import { conda } from "./package-managers";
import { suitableProgramOnPath } from "./path";
import { run } from "./run";

const GO: Package = {
  id: "go-1.25",
  sources: [conda(["go-nocgo=1.25"], { withDependencies: true })],
  advice: "Put Go 1.24 or later, or micromamba, on PATH.",
};

// Static, so that the programs also run in the lab's images. A lazier collector speeds the compiler up.
const BUILD_ENVIRONMENT = { CGO_ENABLED: "0", GOWORK: "off", GOGC: "400" };

// Debug information and inlining cost build time and gain nothing here. With the same flags, builds share packages.
const BUILD_FLAGS = ["-buildvcs=false", "-gcflags=all=-dwarf=false -l", "-ldflags=-s -w"];

export async function goProgram(): Promise<string> {
  const onPath = await suitableProgramOnPath("go", { args: ["version"], atLeast: "1.24" });
  return onPath ?? join(await installPackage(GO), "bin", "go");
}

/** Runs `go build` in the module at `cwd`. */
export async function goBuild(cwd: string, output: string, packages: readonly string[]): Promise<void> {
  const args = ["build", "-mod=mod", ...BUILD_FLAGS, "-o", output, ...packages];
  await run(await goProgram(), args, { cwd, env: BUILD_ENVIRONMENT });
}

export interface GoPrograms {
  /** Versions by module path. Go checks them against its checksum database. */
  readonly modules: Readonly<Record<string, string>>;
  /** Main packages by the path of their program inside the package's folder. */
  readonly programs: Readonly<Record<string, string>>;
}

/** Builds in a throwaway module, since `go install` refuses modules with replace directives, such as etcd's. */
export function goModules({ modules, programs }: GoPrograms): Source {
  return {
    name: "go",
    async install(directory) {
      const module = join(directory, "module");
      const requirements = Object.entries(modules).map(([path, version]) => `require ${path} ${version}\n`);
      await mkdir(module);
      await writeFile(join(module, "go.mod"), `module tools\ngo 1.24\n${requirements.join("")}`);
      for (const [program, mainPackage] of Object.entries(programs)) {
        await goBuild(module, join(directory, program), [mainPackage]);
      }
      await rm(module, { recursive: true });
    },
  };
}
