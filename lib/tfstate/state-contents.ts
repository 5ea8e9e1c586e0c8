// What the state of the running Terraform holds. A destroy provisioner is told nothing but its own attributes.
import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Recorded } from "../model/destroy";
import { type State, Terraform } from "./terraform-cli";

const TRIES = 5;
const PAUSE_MS = 200;

export function recordedIn(state: State): Recorded {
  const all = state.resources.filter(({ mode }) => mode === "managed").flatMap(({ instances }) => instances);
  // Some ids are `parent/child`.
  const ids = new Set(all.flatMap(({ attributes }) => String(attributes.id).split("/")));
  const text = JSON.stringify(all.map(({ attributes }) => attributes));
  const triggers = all.map(({ attributes }) => (attributes.triggers ?? {}) as Readonly<Record<string, string>>);
  return {
    has: (id) => ids.has(id),
    mentions: (wanted) => new RegExp(`\\b${wanted.replaceAll(".", "\\.")}\\b`).test(text),
    wasImported: (id) => triggers.some(({ clusterId, imported }) => clusterId === id && imported !== undefined),
  };
}

/** `ownId` is that of the provisioner's own resource. A state without it is another one, or is being written. */
export async function readRecorded(ownId: string): Promise<Recorded> {
  // On Linux this is the very program that runs the provisioner, be it Terraform or OpenTofu.
  const parent = `/proc/${process.ppid}/exe`;
  const terraform = new Terraform(process.cwd(), {}, existsSync(parent) ? parent : undefined);
  for (let tries = 1; ; tries++) {
    try {
      const recorded = recordedIn(await terraform.pull());
      if (recorded.has(ownId)) return recorded;
      throw new Error("`terraform state pull` gave another state");
    } catch (error) {
      // A parser's message would quote the state.
      if (tries === TRIES)
        throw error instanceof SyntaxError ? new Error("`terraform state pull` gave no state") : error;
      await sleep(PAUSE_MS * tries);
    }
  }
}
