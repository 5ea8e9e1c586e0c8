import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { statePath } from "../lab/paths";
import { timed } from "./figures";

export interface Cost {
  readonly ms: number;
  /** What all processes of the machine used meanwhile, so it includes the lab's OpenStack. */
  readonly cpuMs: number;
}

const busyMs = (): number =>
  cpus().reduce((sum, { times }) => sum + times.user + times.nice + times.sys + times.irq, 0);

export async function costOf(work: () => unknown): Promise<Cost> {
  const before = busyMs();
  const ms = await timed(work);
  return { ms, cpuMs: busyMs() - before };
}

/** Runs the lab's servers on half of the cores. A server must have booted before, and none may be running. */
export async function onHalfTheCores<Result>(work: () => Promise<Result>): Promise<Result> {
  const labGroups = readFileSync(statePath("cgroups"), "utf8").trim().split("\n");
  const file = labGroups.map((group) => join(group, "cpuset.cpus")).find((path) => existsSync(path));
  if (file === undefined) throw new Error("The lab's servers are in no cpuset cgroup");
  const all = readFileSync(file);
  writeFileSync(file, `0-${Math.ceil(availableParallelism() / 2) - 1}`);
  try {
    return await work();
  } finally {
    writeFileSync(file, all);
  }
}
