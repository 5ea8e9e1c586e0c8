import { mkdir } from "node:fs/promises";
import { run } from "../../tools";
import { type Log } from "../build/cache";
import { type PartName, PARTS } from "../parts";
import type { Part } from "../parts/part";
import { statePath } from "../paths";
import type { LabProps } from "../types";

/** Builds one after the other, so that each finds the Go packages of the one before in the cache. */
export async function buildParts(names: readonly PartName[], log: Log): Promise<Map<PartName, Part>> {
  const parts = new Map<PartName, Part>();
  for (const name of names) parts.set(name, await PARTS[name](log));
  return parts;
}

/** Makes the running lab serve the parts, and returns `props` with what a cluster needs to use them. */
export async function serveParts(parts: ReadonlyMap<PartName, Part>, props: LabProps): Promise<LabProps> {
  await mkdir(statePath("parts"), { recursive: true });
  for (const [name, { folder }] of parts) await run("ln", ["-sfn", folder, statePath("parts", name)]);
  return [...parts.values()].reduce(
    (all: LabProps, part) => ({
      ...all,
      ...part.props,
      mirrors: { ...all.mirrors, checksums: { ...all.mirrors.checksums, ...part.checksums } },
    }),
    props,
  );
}
