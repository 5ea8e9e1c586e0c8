import { mkdir, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { privatePath, source, statePath } from "../../paths";
import type { Assets } from "../../protocol";
import { CGROUP_VERSION, createCgroups, removeCgroups } from "../cgroups";
import type { CloudDatabase } from "../database";
import type { DiskSpec, Driver, MachineSpec } from "../parts";
import { isAlive, killIfThere, killProcess, readIfThere, startProcess } from "../processes";
import { enter } from "./network";

export function bootDirectory(boot: string): string {
  return privatePath("boots", boot);
}

/** Undefined until the boot has got as far as systemd. */
export function systemdPid(boot: string): number | undefined {
  const pid = initPid(boot);
  return pid !== undefined && readIfThere(`/proc/${pid}/comm`) === "systemd\n" ? pid : undefined;
}

/** A disk keeps the image and the payload that it was made with. */
export function diskDriver(assets: Assets, database: CloudDatabase): Driver<DiskSpec> {
  return {
    async create({ serverId, name }) {
      const directory = statePath("disks", name);
      await mkdir(directory, { recursive: true, mode: 0o700 });
      await symlink(assets.nodeImage, join(directory, "image"));
      await symlink(assets.imageStore, join(directory, "store"));
      await writeFile(join(directory, "user_data"), await database.userData(serverId));
      return {};
    },
    remove: ({ name }) => rm(statePath("disks", name), { recursive: true, force: true }),
  };
}

export const machineDriver: Driver<MachineSpec> = {
  async create({ serverId, boot, disk, diskGib, hostname, inQemu }) {
    await mkdir(join(bootDirectory(boot), "dev"), { recursive: true });
    await mkdir(statePath("cloud/consoles"), { recursive: true });
    const cgroups = createCgroups(boot);
    const command = [...enter(boot), "bash", source(inQemu ? "node/power-on-qemu.sh" : "node/power-on.sh")];
    const process = startProcess(command, statePath("cloud/consoles", `${serverId}.log`), {
      BOOT_DIR: bootDirectory(boot),
      DISK_DIR: statePath("disks", disk),
      DISK_GIB: `${diskGib}`,
      GUEST_DIR: statePath("parts", "virtual-machine"),
      SERVER_HOSTNAME: hostname,
      CGROUPS: cgroups.join("\n"),
      CGROUP_VERSION: `${CGROUP_VERSION}`,
    });
    return { process, cgroups };
  },
  // A change of name or flavor shows at the next boot.
  update: (_spec, _old, handle) => Promise.resolve(handle),
  async remove({ boot }, { process, cgroups = [] }) {
    if (process && isAlive(process)) {
      // The end of a namespace's PID 1 is the end of every process in it.
      const pid = initPid(boot);
      if (pid !== undefined) killIfThere(pid);
      await killProcess(process);
    }
    await removeCgroups(cgroups);
    await rm(bootDirectory(boot), { recursive: true, force: true });
  },
};

function initPid(boot: string): number | undefined {
  const text = readIfThere(join(bootDirectory(boot), "pid"));
  return text ? Number(text) : undefined;
}
