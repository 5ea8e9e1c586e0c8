import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { installPackage, type Package, type Source } from "./package";
import { conda } from "./package-managers";
import { suitableProgramOnPath } from "./path";
import { run } from "./run";

const GO: Package = {
  id: "go-1.26",
  sources: [conda(["go-nocgo=1.26"], { withDependencies: true })],
  advice: "Put Go 1.26 or later, or micromamba, on PATH.",
};

// Static, so that the programs also run in the lab's images. A lazier collector speeds the compiler up.
const BUILD_ENVIRONMENT = { CGO_ENABLED: "0", GOWORK: "off", GOGC: "400" };

// Debug information and inlining cost build time and gain nothing here. With the same flags, builds share packages.
const COMPILER_FLAGS = "-dwarf=false -l";
const USUAL_FLAGS = [`-gcflags=all=${COMPILER_FLAGS}`];
// The standard library keeps its flags, so that it stays fast and is compiled only once.
const UNOPTIMIZED_FLAGS = [`-gcflags=all=${COMPILER_FLAGS} -N`, `-gcflags=std=${COMPILER_FLAGS}`];

export async function goProgram(): Promise<string> {
  const onPath = await suitableProgramOnPath("go", { args: ["version"], atLeast: "1.26" });
  return onPath ?? join(await installPackage(GO), "bin", "go");
}

export interface BuildOptions {
  /** Values for the programs' string variables, by their full names. */
  readonly variables?: Readonly<Record<string, string>>;
  /** Builds the package's test program. */
  readonly test?: boolean;
  /** Compiles faster, for a program that is idle most of the time. */
  readonly unoptimized?: boolean;
}

/** Runs `go build` in the module at `cwd`. */
export async function goBuild(
  cwd: string,
  output: string,
  packages: readonly string[],
  { variables = {}, test = false, unoptimized = false }: BuildOptions = {},
): Promise<void> {
  const linker = ["-s", "-w", ...Object.entries(variables).map(([name, value]) => `-X ${name}=${value}`)];
  const command = test ? ["test", "-c", "-vet=off"] : ["build"];
  const flags = ["-mod=mod", "-buildvcs=false", ...(unoptimized ? UNOPTIMIZED_FLAGS : USUAL_FLAGS)];
  const args = [...command, ...flags, `-ldflags=${linker.join(" ")}`, "-o", output, ...packages];
  await run(await goProgram(), args, { cwd, env: BUILD_ENVIRONMENT });
}

export interface ModuleVersion {
  readonly path: string;
  readonly version: string;
}

export interface GoModule {
  /** Its source, which is read-only. */
  readonly directory: string;
  readonly goMod: string;
}

/** Downloads a module into Go's cache. */
export async function goModule({ path, version }: ModuleVersion): Promise<GoModule> {
  const { stdout } = await run(await goProgram(), ["mod", "download", "-json", `${path}@${version}`], {
    cwd: tmpdir(),
  });
  const { Dir, GoMod } = JSON.parse(stdout) as { Dir: string; GoMod: string };
  return { directory: Dir, goMod: GoMod };
}

export async function requirementsOf({ goMod }: GoModule): Promise<ModuleVersion[]> {
  const { stdout } = await run(await goProgram(), ["mod", "edit", "-json", goMod]);
  const { Require } = JSON.parse(stdout) as { Require: { Path: string; Version: string }[] };
  return Require.map(({ Path, Version }) => ({ path: Path, version: Version }));
}

/** The published versions of the libraries that a Kubernetes release, such as 1.36.3, has in its own tree. */
export async function stagingReplacements(kubernetes: string): Promise<ModuleVersion[]> {
  const { goMod } = await goModule({ path: "k8s.io/kubernetes", version: `v${kubernetes}` });
  const paths = (await readFile(goMod, "utf8")).match(/\S+(?= => \.\/staging)/g) ?? [];
  return paths.map((path) => ({ path, version: kubernetes.replace(/^1/, "v0") }));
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
