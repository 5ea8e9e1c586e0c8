import { existsSync, writeFileSync } from "node:fs";
import { run } from "../../tools";
import { ADDRESSES, ZONES } from "../constants";
import { Session } from "../openstack";
import { privatePath, source, statePath } from "../paths";
import type { Assets } from "../protocol";
import { until } from "../until";
import { fetchOnce } from "./http";
import { OUTSIDE } from "./parts";
import { isAlive, type ProcessHandle, readIfThere, startProcess } from "./processes";

const STARTED = privatePath("started");

/** Sets up the outside and starts OpenStack, unless an earlier supervisor has. Returns the cloud's process. */
export async function startCloudOnce(assets: Assets): Promise<ProcessHandle> {
  const recorded = readIfThere(STARTED);
  if (recorded) return JSON.parse(recorded) as ProcessHandle;

  await setUpOutside();
  await run("cp", ["-a", assets.cloudSeed, statePath("cloud")]);
  const command = ["bash", source("cloud/enter.sh"), assets.cloudRoot, statePath("cloud"), "serve"];
  const cloud = startProcess(command, statePath("cloud/log/init.log"));
  await until("OpenStack to start", 600_000, () => {
    requireAlive(cloud);
    return existsSync(statePath("cloud/ready"));
  });
  await createZones();
  writeFileSync(STARTED, JSON.stringify(cloud));
  return cloud;
}

export function requireAlive(cloud: ProcessHandle): void {
  if (!isAlive(cloud)) throw new Error(`OpenStack stopped:\n${readIfThere(statePath("cloud/log/init.log")) ?? ""}`);
}

async function setUpOutside(): Promise<void> {
  const { api, mirror, proxy, dns } = ADDRESSES;
  const addresses = [api, mirror, proxy, dns].map((address) => `address add ${address}/32 dev lo\n`);
  await run("ip", ["-batch", "-"], { input: `link set lo up\n${addresses.join("")}` });
  await run("ip", ["netns", "attach", OUTSIDE, "1"]);
  writeFileSync(statePath("resolv.conf"), `nameserver ${dns}\n`);
  if (existsSync("/etc/resolv.conf")) await run("mount", ["--bind", statePath("resolv.conf"), "/etc/resolv.conf"]);
}

async function createZones(): Promise<void> {
  const admin = await Session.logIn(fetchOnce, "admin");
  for (const [index, zone] of ZONES.entries()) {
    const { aggregate } = await admin.request<{ aggregate: { id: number } }>("compute", "POST", "/os-aggregates", {
      aggregate: { name: zone, availability_zone: zone },
    });
    await admin.request("compute", "POST", `/os-aggregates/${aggregate.id}/action`, {
      add_host: { host: `compute${index + 1}` },
    });
  }
}
