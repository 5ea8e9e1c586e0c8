// Terraform empties a local state file before each write, so a kill can lose all of it. It keeps a backup of the state
// that an apply started with, which for a first deploy is none.
import { readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../input-error";

const READ_TRIES = 100;
const READ_PAUSE_MS = 20;
/** A file that has been empty for longer is not being written. */
const LONGEST_WRITE_MS = 10_000;
/** How often Terraform and OpenTofu save to a backend that does not take each change. */
const DEFAULT_SAVE_SECONDS = 20;

interface StoredState {
  readonly resources?: readonly {
    readonly module?: string;
    readonly type: string;
    readonly name: string;
    readonly instances: readonly { readonly attributes: { readonly triggers?: Record<string, string> } }[];
  }[];
}

/** Where a step runs: the stack's folder, and Terraform's environment. */
export interface Workplace {
  readonly directory: string;
  readonly env: NodeJS.ProcessEnv;
}

function read(path: string): string | undefined {
  try {
    return readFileSync(path, "utf8");
  } catch {
    return undefined;
  }
}

function parse(json: string | undefined): unknown {
  try {
    return JSON.parse(json ?? "");
  } catch {
    return undefined;
  }
}

/** Undefined unless the backend is local, and the workspace the default one. */
export function statePath({ directory, env }: Workplace): string | undefined {
  const data = resolve(directory, env.TF_DATA_DIR || ".terraform");
  const workspace = env.TF_WORKSPACE || read(join(data, "environment"))?.trim() || "default";
  const { backend } = (parse(read(join(data, "terraform.tfstate"))) ?? {}) as {
    backend?: { type: string; config: { path?: string | null } };
  };
  if (workspace !== "default" || backend?.type !== "local") return undefined;
  return resolve(directory, backend.config.path ?? "terraform.tfstate");
}

function attributesIn(state: unknown, address: string): { triggers?: Record<string, string> } | undefined {
  const { resources = [] } = (state ?? {}) as StoredState;
  return resources.find(({ module, type, name }) => !module && `${type}.${name}` === address)?.instances[0]?.attributes;
}

/** Makes a local state its own backup, if it holds the resource. Tells whether it did. */
export async function backUpState(where: Workplace, address: string): Promise<boolean> {
  const path = statePath(where);
  for (let tries = 0; path !== undefined && tries < READ_TRIES; tries++) {
    const text = read(path);
    const state = parse(text);
    if (text === undefined || (state && !attributesIn(state, address))) break;
    if (state) {
      const next = `${path}.backup.${process.pid}`;
      writeFileSync(next, text, { mode: 0o600 });
      renameSync(next, `${path}.backup`);
      return true;
    }
    await sleep(READ_PAUSE_MS);
  }
  return false;
}

/** How long a file has been empty; undefined if it is not, or is not there. */
function emptyForMs(path: string): number | undefined {
  try {
    const { size, mtimeMs } = statSync(path);
    return size === 0 ? Date.now() - mtimeMs : undefined;
  } catch {
    return undefined;
  }
}

/** Puts its backup in place of a state that a kill has emptied, and then gives a notice for the user. */
export function restoreEmptied(path: string): string | undefined {
  const age = emptyForMs(path);
  if (age === undefined) return undefined;
  // Synth cannot await.
  const deadline = Date.now() + LONGEST_WRITE_MS - Math.max(age, 0);
  while (Date.now() < deadline) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, READ_PAUSE_MS);
    if (emptyForMs(path) === undefined) return undefined;
  }
  const backup = read(`${path}.backup`) ?? "";
  if (!(parse(backup) as StoredState | undefined)?.resources?.length) return undefined;
  writeFileSync(path, backup);
  return `the state ${path} was empty, as after a killed deploy; it is now a copy of its backup`;
}

/** After this long, the next change of the state is saved at once. */
export function saveIntervalMs({ env }: Workplace): number {
  return 1000 * Math.max(DEFAULT_SAVE_SECONDS, Number(env.TF_STATE_PERSIST_INTERVAL) || 0);
}

/** The keys of an unfinished first deploy whose state was emptied, or nothing. Throws InputError for a finished one. */
export function rescueKeys(where: Workplace, addresses: { keys: string; opened: string }): Record<string, string> {
  const path = statePath(where);
  if (path === undefined || read(path) !== "") return {};
  const backup = parse(read(`${path}.backup`));
  const keys = attributesIn(backup, addresses.keys)?.triggers;
  if (!keys || !attributesIn(backup, addresses.opened)) return keys ?? {};
  throw new InputError(
    `the state ${path} is empty, but its backup holds this cluster, and deploying would make a second one. ` +
      `Copy ${path}.backup over it and deploy again, or delete the backup if that cluster is gone`,
  );
}
