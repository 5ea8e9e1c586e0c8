import { rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { run } from "../../../tools";
import { privatePath, statePath } from "../../paths";
import type { DaemonSpec, Driver, Handle } from "../parts";
import { isAlive, killProcess, startProcess } from "../processes";
import { enter } from "./network";

/** Runs dnsmasq and HAProxy from the cloud's root, with that root's libraries. */
export function daemonDriver(cloudRoot: string): Driver<DaemonSpec> {
  const libraries = join(cloudRoot, "usr/lib/x86_64-linux-gnu");
  const loader = join(libraries, "ld-linux-x86-64.so.2");

  async function start(spec: DaemonSpec, predecessor: Handle = {}): Promise<Handle> {
    const config = configFile(spec);
    const program = ["--library-path", libraries, join(cloudRoot, "usr/sbin", spec.program)];
    const args = spec.program === "haproxy" ? ["-db", "-f", config] : ["--no-daemon", `--conf-file=${config}`];
    await writeFile(config, `${spec.config}\n`);
    await run(loader, [...program, ...args, spec.program === "haproxy" ? "-c" : "--test"]);

    if (predecessor.process && isAlive(predecessor.process)) {
      // As on an amphora, connections that are open survive a change.
      if (spec.program === "haproxy") args.push("-sf", `${predecessor.process.pid}`);
      else await killProcess(predecessor.process);
    }
    const log = statePath("cloud/log", `${spec.program}-${spec.namespace}.log`);
    return { process: startProcess([...enter(spec.namespace), loader, ...program, ...args], log) };
  }

  return {
    create: (spec) => start(spec),
    update: (spec, _old, handle) => start(spec, handle),
    async remove(spec, handle) {
      if (handle.process) await killProcess(handle.process);
      await rm(configFile(spec), { force: true });
    },
  };
}

function configFile({ program, namespace }: DaemonSpec): string {
  return privatePath(`${program}-${namespace}.conf`);
}
