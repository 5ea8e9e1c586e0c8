import { accessSync, constants, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { tryRun } from "./run";

export interface VersionRequirement {
  /** The arguments that make the program print its version. */
  readonly args: readonly string[];
  readonly atLeast: string;
  readonly below?: string;
}

/** Every executable of that name on PATH, in PATH's order. */
export function programsOnPath(name: string): string[] {
  const directories = (process.env.PATH ?? "").split(delimiter).filter((directory) => directory !== "");
  return directories.map((directory) => resolve(directory, name)).filter(isExecutable);
}

export async function suitableProgramOnPath(name: string, wanted: VersionRequirement): Promise<string | undefined> {
  for (const program of programsOnPath(name)) {
    const result = await tryRun(program, wanted.args, { env: { CHECKPOINT_DISABLE: "1" } }).catch(() => undefined);
    const version = result?.stdout.match(/\d+\.\d+(\.\d+)?/)?.[0];
    if (version === undefined || isOlder(version, wanted.atLeast)) continue;
    if (wanted.below === undefined || isOlder(version, wanted.below)) return program;
  }
  return undefined;
}

function isOlder(version: string, other: string): boolean {
  return version.localeCompare(other, "en", { numeric: true }) < 0;
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
