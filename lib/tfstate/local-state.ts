// Terraform empties a local state file before each write, so a kill can lose all of it. It keeps a backup of the state
// that an apply started with, which for a first deploy is none.
import { renameSync, statSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "../util/input-error";
import { backupOf, readIfThere, statePath, type TerraformContext } from "./state-paths";

const READ_TRIES = 100;
const READ_PAUSE_MS = 20;
/** A file that has been empty for longer is not being written. */
const LONGEST_WRITE_MS = 10_000;
/** How often Terraform saves to a remote backend, and OpenTofu to any. */
const DEFAULT_SAVE_SECONDS = 20;

/** Of a state that OpenTofu has encrypted, only the serial and the lineage can be read. */
interface StoredState {
  readonly serial?: number;
  readonly lineage?: string;
  readonly resources?: readonly { readonly provider?: string }[];
}

interface StateFile {
  readonly text: string;
  /** Undefined if the file is empty or cut short. */
  readonly state?: StoredState;
}

function load(path: string): StateFile | undefined {
  const text = readIfThere(path);
  if (text === undefined) return undefined;
  try {
    return { text, state: (JSON.parse(text) as StoredState | null) ?? undefined };
  } catch {
    return { text };
  }
}

/** Waits out a write that is under way. */
async function loadWhole(path: string): Promise<StateFile | undefined> {
  for (let tries = 0; tries < READ_TRIES; tries++) {
    const file = load(path);
    if (!file || file.state) return file;
    await sleep(READ_PAUSE_MS);
  }
  return undefined;
}

/** What cannot be read, because it is encrypted or damaged, may hold a cluster. */
function mayHoldResources({ text, state }: StateFile): boolean {
  return text !== "" && state?.resources?.length !== 0;
}

/** True for a local state to which nothing has been saved, though a resource is complete. Only OpenTofu leaves one so. */
export async function isUnwritten(where: TerraformContext): Promise<boolean> {
  const path = statePath(where);
  return path !== undefined && !(await loadWhole(path));
}

/** Only Terraform does, and only to a local state. OpenTofu shows in the addresses of its providers, or by encrypting. */
export async function savesEachChange(where: TerraformContext): Promise<boolean> {
  const path = statePath(where);
  const file = path === undefined ? undefined : await loadWhole(path);
  const providers = file?.state?.resources?.map(({ provider = "" }) => provider) ?? [];
  return providers.some((provider) => provider.includes('"registry.terraform.io/hashicorp/null"'));
}

/** After this long, the next change of the state is saved at once. */
export function saveIntervalMs({ env }: TerraformContext): number {
  return 1000 * Math.max(DEFAULT_SAVE_SECONDS, Number(env.TF_STATE_PERSIST_INTERVAL) || 0);
}

/** Makes a local state its own backup, byte for byte, so that an encrypted one stays encrypted. */
export async function backUpState(where: TerraformContext): Promise<void> {
  const path = statePath(where);
  const file = path === undefined ? undefined : await loadWhole(path);
  if (path === undefined || !file || !mayHoldResources(file)) return;
  const next = `${backupOf(path)}.${process.pid}`;
  writeFileSync(next, file.text, { mode: 0o600 });
  renameSync(next, backupOf(path));
}

/**
 * `terraform destroy` runs nothing of ours on an empty state, and leaves a new state without resources in its place.
 * A state that was really destroyed has its backup's lineage.
 */
function isBlankInPlaceOf({ state }: StateFile, backup: StateFile): boolean {
  return state?.serial === 1 && state.lineage !== backup.state?.lineage && !state.resources?.length;
}

/** Synth cannot await. */
function staysEmpty(path: string): boolean {
  const deadline = Math.min(statSync(path).mtimeMs, Date.now()) + LONGEST_WRITE_MS;
  while (statSync(path, { throwIfNoEntry: false })?.size === 0) {
    if (Date.now() >= deadline) return true;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, READ_PAUSE_MS);
  }
  return false;
}

/** A state of any real size is not worth reading, at each synth and plan, to learn that it is not blank. */
const LARGEST_BLANK_BYTES = 64 * 1024;

/** The state and its backup, if the state seems to have lost what the backup holds. */
function findLoss(path: string): { file: StateFile; backup: StateFile } | undefined {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? Infinity) > LARGEST_BLANK_BYTES) return undefined;
  const [file, backup] = [load(path), load(backupOf(path))];
  if (!file || !backup || !mayHoldResources(backup)) return undefined;
  return file.text === "" || isBlankInPlaceOf(file, backup) ? { file, backup } : undefined;
}

/** Puts its backup in place of a state that a kill has emptied, and then gives a notice for the user. */
export function restoreEmptied(path: string): string | undefined {
  const loss = findLoss(path);
  // An encrypted state only seems blank, so it is never overwritten.
  if (!loss?.backup.state || mayHoldResources(loss.file)) return undefined;
  if (loss.file.text === "" && !staysEmpty(path)) return undefined;
  writeFileSync(path, loss.backup.text);
  return `the state ${path} was empty, as after a killed deploy; it is now a copy of its backup`;
}

/** For a plan that no synth came before. Throws InputError. */
export function refuseEmptied(path: string): void {
  if (!findLoss(path)) return;
  throw new InputError(
    `the state ${path} is empty or new, but its backup is not, so deploying could make a second cluster. ` +
      `Copy ${backupOf(path)} over it and try again, or delete the backup if all that it holds is gone`,
  );
}
