import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import { statePath } from "../lab/paths";
import { CGROUP_VERSION } from "../lab/supervisor/cgroups";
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

/** A file of the cgroup that holds all of the lab's servers. A server must have booted before. */
function serversFile(name: string): string {
  const labGroups = readFileSync(statePath("cgroups"), "utf8").trim().split("\n");
  const file = labGroups.map((group) => join(group, name)).find((path) => existsSync(path));
  if (file === undefined) throw new Error(`The cgroup of the lab's servers has no ${name}`);
  return file;
}

/** What the lab's servers have used so far, without OpenStack. */
export function serversCpuMs(): number {
  // The lab makes its cgroup when the first server boots.
  if (!existsSync(statePath("cgroups"))) return 0;
  if (CGROUP_VERSION === 1) return Number(readFileSync(serversFile("cpuacct.usage"), "utf8")) / 1e6;
  return Number(/^usage_usec (\d+)/m.exec(readFileSync(serversFile("cpu.stat"), "utf8"))?.[1]) / 1e3;
}

/** The default period of a cgroup's CPU quota, in microseconds. */
const PERIOD = 100_000;

/** Gives the lab's servers half of the machine's CPU time. A server must have booted before. */
export async function withHalfTheCpu<Result>(work: () => Promise<Result>): Promise<Result> {
  const [name, unlimited] = CGROUP_VERSION === 2 ? ["cpu.max", "max"] : ["cpu.cfs_quota_us", "-1"];
  const file = serversFile(name);
  writeFileSync(file, String((PERIOD * availableParallelism()) / 2));
  try {
    return await work();
  } finally {
    writeFileSync(file, unlimited);
  }
}
