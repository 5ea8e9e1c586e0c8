import { writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { privatePath } from "../paths";
import type { Assets, LabStatus } from "../protocol";
import type { ProjectSettings } from "../types";
import type { CloudDatabase } from "./database";
import { daemonDriver } from "./drivers/daemons";
import { diskDriver, machineDriver, systemdPid } from "./drivers/machines";
import { addressesDriver, linkDriver, namespaceDriver, rulesetDriver } from "./drivers/network";
import { attachmentDriver, volumeDriver, volumeFile } from "./drivers/volumes";
import { membersDown } from "./member-health";
import { plan } from "./plan";
import type { PlanInputs } from "./plan/inputs";
import { readIfThere } from "./processes";
import { Reconciler } from "./reconciler";

const INTERVAL_MS = 500;
const MEMORY_FILE = privatePath("memory.json");

/** What the cloud does not know and a reload must not lose. */
interface Memory {
  readonly settings: Record<string, ProjectSettings>;
  readonly restarts: Record<string, number>;
}

/** Keeps servers, networks, volumes and load balancers as the cloud has recorded them. */
export class DataPlane {
  problems: readonly string[] = [];

  private readonly memory = JSON.parse(readIfThere(MEMORY_FILE) ?? '{"settings":{},"restarts":{}}') as Memory;
  private readonly reconciler: Reconciler;
  private queue: Promise<unknown> = Promise.resolve();
  private lastInputs = "";

  constructor(
    assets: Assets,
    private readonly database: CloudDatabase,
  ) {
    this.reconciler = new Reconciler({
      namespace: namespaceDriver,
      ruleset: rulesetDriver,
      link: linkDriver,
      addresses: addressesDriver,
      daemon: daemonDriver(assets.cloudRoot),
      volume: volumeDriver,
      disk: diskDriver(assets, database),
      attachment: attachmentDriver,
      machine: machineDriver,
    });
  }

  async run(): Promise<never> {
    for (;;) {
      await this.settle();
      await sleep(INTERVAL_MS);
    }
  }

  settle(): Promise<void> {
    return this.betweenPasses(() => this.pass());
  }

  /** Runs `task` while no part is half made. */
  betweenPasses(task: () => Promise<void> | void): Promise<void> {
    const result = this.queue.then(task);
    this.queue = result.catch(() => undefined);
    return result;
  }

  configure(projectId: string, settings: ProjectSettings): Promise<void> {
    this.memory.settings[projectId] = { ...this.memory.settings[projectId], ...settings };
    this.remember();
    return this.settle();
  }

  wipeVolume(volumeId: string): Promise<void> {
    return this.betweenPasses(async () => {
      await this.pass();
      if (this.reconciler.parts("attachment").some(({ spec }) => spec.volumeId === volumeId)) {
        throw new Error(`A running server holds volume ${volumeId}. Power it off first.`);
      }
      await rm(volumeFile(volumeId), { force: true });
    });
  }

  initPid(serverId: string): number | undefined {
    const machine = this.reconciler.parts("machine").find(({ spec }) => spec.serverId === serverId);
    return machine && systemdPid(machine.spec.boot);
  }

  async servers(): Promise<LabStatus["servers"]> {
    const { servers } = await this.database.read();
    const guests = this.reconciler.parts("machine").filter(({ spec }) => spec.inQemu);
    return servers.map(({ id, name, projectId, state }) => ({
      id,
      name,
      projectId,
      state,
      powered: this.initPid(id) !== undefined || guests.some(({ spec }) => spec.serverId === id),
    }));
  }

  private async pass(): Promise<void> {
    const dead = this.reconciler.dead();
    for (const part of dead) {
      if (part.kind !== "machine") continue;
      // It ended by itself, so it boots again.
      this.memory.restarts[part.spec.serverId] = (this.memory.restarts[part.spec.serverId] ?? 0) + 1;
      this.remember();
    }
    const cloud = await this.database.read();
    const attached = this.reconciler.parts("attachment").map(({ id }) => id);
    const inputs: PlanInputs = { cloud, ...this.memory, attached, membersDown: await membersDown(cloud) };
    const fingerprint = JSON.stringify(inputs);
    if (fingerprint === this.lastInputs && dead.length === 0 && this.problems.length === 0) return;

    const problems = await this.reconciler.apply(plan(inputs));
    for (const problem of problems) if (!this.problems.includes(problem)) console.error(problem);
    this.problems = problems;
    this.lastInputs = fingerprint;
  }

  private remember(): void {
    writeFileSync(MEMORY_FILE, JSON.stringify(this.memory));
  }
}
