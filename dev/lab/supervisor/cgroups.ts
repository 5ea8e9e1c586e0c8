import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { tryRun } from "../../tools";
import { statePath } from "../paths";
import { until } from "../until";

const MOUNT = "/sys/fs/cgroup";
const LAB_GROUP = "cdktf-kube-cluster-lab";
const KUBELET_NEEDS = ["cpu", "cpuset", "memory", "pids"];

export const CGROUP_VERSION = existsSync(join(MOUNT, "cgroup.controllers")) ? 2 : 1;

/** Makes a server's cgroups, one in each hierarchy. No cgroup that the lab did not make is written to. */
export function createCgroups(name: string): string[] {
  const labGroups = parents().map((parent) => join(parent, LAB_GROUP));
  // Recorded first, for the sweep after a crash.
  writeFileSync(statePath("cgroups"), labGroups.map((group) => `${group}\n`).join(""));
  return labGroups.map((group) => {
    create(group);
    if (CGROUP_VERSION === 2) {
      const controllers = words(join(group, "cgroup.controllers"));
      writeFileSync(join(group, "cgroup.subtree_control"), controllers.map((each) => `+${each}`).join(" "));
    }
    create(join(group, name));
    return join(group, name);
  });
}

/** Returns once every process in them has ended. */
export async function removeCgroups(groups: readonly string[]): Promise<void> {
  await until("a server's processes to end", 60_000, async () => {
    const left = groups.filter((group) => existsSync(group));
    return left.length === 0 || (await tryRun("find", [...left, "-depth", "-type", "d", "-delete"])).exitCode === 0;
  });
}

// As close below the starter's own cgroups as can be, so that its limits still apply.
function parents(): string[] {
  const memberships = readFileSync("/proc/self/cgroup", "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split(":"));
  if (CGROUP_VERSION === 2) {
    const own = memberships.find(([hierarchy]) => hierarchy === "0") ?? [];
    return [nearestDelegating(join(MOUNT, own.slice(2).join(":")))];
  }
  return memberships
    .map(([, controller = "", ...path]) => join(MOUNT, controller.replace("name=", "") || "unified", path.join(":")))
    .filter((path) => existsSync(path));
}

// A version 2 cgroup that holds processes cannot hand controllers down, so an ancestor must do.
function nearestDelegating(own: string): string {
  for (let group = own; group.startsWith(MOUNT); group = dirname(group)) {
    const delegated = words(join(group, "cgroup.subtree_control"));
    if (KUBELET_NEEDS.every((controller) => delegated.includes(controller))) return group;
  }
  const enable = KUBELET_NEEDS.map((controller) => `+${controller}`).join(" ");
  throw new Error(`No cgroup hands down what a kubelet needs. Run: echo '${enable}' >${MOUNT}/cgroup.subtree_control`);
}

function create(group: string): void {
  if (existsSync(group)) return;
  mkdirSync(group);
  if (CGROUP_VERSION === 2) return;
  // A new version 1 cpuset admits no process until it has CPUs and memory.
  for (const file of ["cpuset.cpus", "cpuset.mems"].filter((name) => existsSync(join(group, name)))) {
    writeFileSync(join(group, file), readFileSync(join(dirname(group), file)));
  }
}

function words(path: string): string[] {
  return readFileSync(path, "utf8").trim().split(/\s+/);
}
