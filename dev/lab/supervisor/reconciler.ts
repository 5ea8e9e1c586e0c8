import { renameSync, writeFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { privatePath } from "../paths";
import type { Driver, Drivers, Handle, Kind, Part } from "./parts";
import { isAlive, readIfThere } from "./processes";

export type AppliedPart = Part & { readonly handle: Handle };

// Rules come before links, so that no port is ever open.
const CREATION_ORDER: readonly Kind[] = [
  "namespace",
  "ruleset",
  "link",
  "addresses",
  "daemon",
  "volume",
  "disk",
  "attachment",
  "machine",
];
// Links go before machines: the peers of a server that loses power get silence, not resets.
const REMOVAL_ORDER: readonly Kind[] = [
  "addresses",
  "link",
  "machine",
  "attachment",
  "daemon",
  "ruleset",
  "namespace",
  "disk",
  "volume",
];
const RECORD = privatePath("applied.json");

const keyOf = (part: Part): string => `${part.kind} ${part.id}`;

/** Makes the parts that exist match a plan. Its record survives a reload of the supervisor. */
export class Reconciler {
  private readonly applied = new Map<string, AppliedPart>(
    (JSON.parse(readIfThere(RECORD) ?? "[]") as AppliedPart[]).map((part) => [keyOf(part), part]),
  );

  constructor(private readonly drivers: Drivers) {}

  parts<K extends Kind>(kind: K): Extract<AppliedPart, { kind: K }>[] {
    return [...this.applied.values()].filter((part): part is Extract<AppliedPart, { kind: K }> => part.kind === kind);
  }

  /** The parts whose process has ended. */
  dead(): AppliedPart[] {
    return [...this.applied.values()].filter(({ handle }) => handle.process && !isAlive(handle.process));
  }

  /** Returns what failed. One project's broken part does not hold up the others. */
  async apply(plan: readonly Part[]): Promise<string[]> {
    const problems: string[] = [];
    const attempt = (part: Part, step: Promise<void>): Promise<unknown> =>
      step.catch((error: unknown) => problems.push(`${keyOf(part)}: ${(error as Error).message}`));
    const wanted = new Map(plan.map((part) => [keyOf(part), part]));
    const dead = new Set(this.dead());

    for (const part of REMOVAL_ORDER.flatMap((kind) => this.parts(kind))) {
      const next = wanted.get(keyOf(part));
      const keeps = next && (isDeepStrictEqual(next.spec, part.spec) || this.driverOf(part).update !== undefined);
      if (!keeps || (dead.has(part) && part.kind === "daemon")) await attempt(part, this.remove(part));
    }
    for (const part of CREATION_ORDER.flatMap((kind) => plan.filter((each) => each.kind === kind))) {
      await attempt(part, this.ensure(part));
    }
    return problems;
  }

  private async ensure(part: Part): Promise<void> {
    const driver = this.driverOf(part);
    const old = this.applied.get(keyOf(part));
    if (old && (isDeepStrictEqual(old.spec, part.spec) || !driver.update)) return;
    try {
      const handle = await (old && driver.update
        ? driver.update(part.spec, old.spec, old.handle)
        : driver.create(part.spec));
      this.applied.set(keyOf(part), { ...part, handle });
      this.save(old ? "updated" : "created", part);
    } catch (error) {
      if (!old) await driver.remove(part.spec, {}).catch(() => undefined);
      throw error;
    }
  }

  private async remove(part: AppliedPart): Promise<void> {
    await this.driverOf(part).remove(part.spec, part.handle);
    this.applied.delete(keyOf(part));
    this.save("removed", part);
  }

  private driverOf(part: Part): Driver<Part["spec"]> {
    return this.drivers[part.kind];
  }

  private save(event: string, part: Part): void {
    writeFileSync(`${RECORD}.new`, JSON.stringify([...this.applied.values()]));
    renameSync(`${RECORD}.new`, RECORD);
    console.log(new Date().toISOString(), event, keyOf(part));
  }
}
