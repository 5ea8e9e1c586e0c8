// Runs inside the qemu guest, which has cgroup v2. Powers a server on and off there with the lab's own drivers.
import { existsSync } from "node:fs";
import { mkdir, symlink } from "node:fs/promises";
import { privatePath, statePath } from "../../../dev/lab/paths";
import { CGROUP_VERSION } from "../../../dev/lab/supervisor/cgroups";
import { machineDriver, systemdPid } from "../../../dev/lab/supervisor/drivers/machines";
import { namespaceDriver } from "../../../dev/lab/supervisor/drivers/network";
import { until } from "../../../dev/lab/until";
import { run } from "../../../dev/tools/run";

const SPEC = { serverId: "nested", boot: "nested", disk: "nested", diskGib: 1, hostname: "nested" };
const BOOT_MS = 600_000;
/** A unit with a limit shows that the server's systemd has been handed the controllers that a kubelet needs. */
const SHOW_LIMITS = 'cat /sys/fs/cgroup/cgroup.controllers "/sys/fs/cgroup$(cut -d: -f3 /proc/self/cgroup)/memory.max"';
const LIMITED_UNIT = ["systemd-run", "--quiet", "--pipe", "--property=MemoryMax=64M", "sh", "-c", SHOW_LIMITS];

async function main(): Promise<void> {
  await mkdir(statePath("disks", SPEC.disk, "store/seed"), { recursive: true });
  await symlink("/usr/lib/lab-node-image", statePath("disks", SPEC.disk, "image"));
  // As in the lab. /run allows no devices.
  await run("mount", ["--mkdir", "-t", "tmpfs", "tmpfs", privatePath()]);
  await namespaceDriver.create({ name: SPEC.boot, role: "host" });
  const handle = await machineDriver.create(SPEC);
  const pid = await until("the server's systemd", BOOT_MS, () => systemdPid(SPEC.boot), 2000);
  await until("its D-Bus", BOOT_MS, () => existsSync(`/proc/${pid}/root/run/dbus/system_bus_socket`), 2000);
  const [controllers = "", memoryMax] = (
    await run("nsenter", ["--all", `--target=${pid}`, ...LIMITED_UNIT])
  ).stdout.split("\n");
  await machineDriver.remove(SPEC, handle);
  const left = handle.cgroups?.filter((group) => existsSync(group));
  console.log(JSON.stringify({ version: CGROUP_VERSION, controllers: controllers.split(" "), memoryMax, left }));
}

void main();
