// Protects a local state. Terraform truncates the file before each write, so killing it can lose the whole state. Its
// own backup is the state from before the apply, which does not exist in a first deploy.
import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { InputError } from "../util/input-error";
import { orUndefined } from "../util/or-undefined";
import { pollUntil } from "../util/poll";
import { decodeText } from "../util/text-file";
import { backupOf } from "./state-paths";

const READ_MS = 2000;
const READ_PAUSE_MS = 20;
/** A file that has been empty for longer is not being written. */
const LONGEST_WRITE_MS = 10_000;
/** How often Terraform saves to a remote backend, and OpenTofu to any. */
const DEFAULT_SAVE_SECONDS = 20;

/** If OpenTofu has encrypted the state, only the serial and the lineage can be read. */
interface StoredState {
  readonly serial?: number;
  readonly lineage?: string;
  readonly resources?: readonly { readonly provider?: string }[];
}

interface StateFile {
  readonly bytes: Buffer;
  /** Undefined if the file is empty or truncated. */
  readonly state?: StoredState;
}

function load(path: string): StateFile | undefined {
  if (!existsSync(path)) return undefined;
  const bytes = readFileSync(path);
  return { bytes, state: orUndefined(() => JSON.parse(decodeText(bytes)) as StoredState | null) ?? undefined };
}

/** Waits for a write in progress to finish. Returns undefined if the file is missing or stays incomplete. */
async function loadWhole(path: string): Promise<StateFile | undefined> {
  const result = await pollUntil({ deadline: Date.now() + READ_MS, pauseMs: READ_PAUSE_MS }, () => {
    const file = load(path);
    return Promise.resolve(!file || file.state ? { file } : undefined);
  });
  return result?.file;
}

/** A state that is encrypted or damaged cannot be read, so it may contain a cluster. */
function mayContainResources({ bytes, state }: StateFile): boolean {
  return bytes.length > 0 && state?.resources?.length !== 0;
}

/** Whether nothing has been saved to a local state, although a resource is complete. Only OpenTofu behaves this way. */
export async function isUnwritten(path: string | undefined): Promise<boolean> {
  return path !== undefined && !(await loadWhole(path));
}

/**
 * Whether the state is saved after each change. Only Terraform does that, and only for a local state. OpenTofu is
 * recognized by its provider addresses or by an encrypted state.
 */
export async function savesEachChange(path: string | undefined): Promise<boolean> {
  const file = path === undefined ? undefined : await loadWhole(path);
  const providers = file?.state?.resources?.map(({ provider = "" }) => provider) ?? [];
  return providers.some((provider) => provider.includes('"registry.terraform.io/hashicorp/null"'));
}

/** Returns the time after which the next change of the state is saved immediately. */
export function saveIntervalMs(env: NodeJS.ProcessEnv): number {
  return 1000 * Math.max(DEFAULT_SAVE_SECONDS, Number(env.TF_STATE_PERSIST_INTERVAL) || 0);
}

/** Copies a local state to its backup byte for byte, so that an encrypted state stays encrypted. */
export async function backUpState(path: string | undefined): Promise<void> {
  const file = path === undefined ? undefined : await loadWhole(path);
  if (path === undefined || !file || !mayContainResources(file)) return;
  const next = `${backupOf(path)}.${process.pid}`;
  writeFileSync(next, file.bytes, { mode: 0o600 });
  renameSync(next, backupOf(path));
}

/**
 * Whether `terraform destroy` ran on an emptied state. It then runs none of our steps, and writes a new state without
 * resources. A state that was really destroyed has the same lineage as its backup.
 */
function isBlankInPlaceOf({ state }: StateFile, backup: StateFile): boolean {
  return state?.serial === 1 && state.lineage !== backup.state?.lineage && !state.resources?.length;
}

/** Blocks the thread instead of using `pollUntil`, because synth is synchronous. */
function staysEmpty(path: string): boolean {
  const deadline = Math.min(statSync(path).mtimeMs, Date.now()) + LONGEST_WRITE_MS;
  while (statSync(path, { throwIfNoEntry: false })?.size === 0) {
    if (Date.now() >= deadline) return true;
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, READ_PAUSE_MS);
  }
  return false;
}

/** A larger state cannot be blank, so synth and plan do not spend time reading it. */
const LARGEST_BLANK_BYTES = 64 * 1024;

/** Returns the state and its backup if the state seems to have lost what the backup contains. */
function findLoss(path: string): { file: StateFile; backup: StateFile } | undefined {
  if ((statSync(path, { throwIfNoEntry: false })?.size ?? Infinity) > LARGEST_BLANK_BYTES) return undefined;
  const [file, backup] = [load(path), load(backupOf(path))];
  if (!file || !backup || !mayContainResources(backup)) return undefined;
  return file.bytes.length === 0 || isBlankInPlaceOf(file, backup) ? { file, backup } : undefined;
}

/** Restores an emptied state from its backup. Returns a notice for the user if it did. */
export function restoreEmptiedState(path: string): string | undefined {
  const loss = findLoss(path);
  // An encrypted state can look blank without being blank, so it is never overwritten.
  if (!loss?.backup.state || mayContainResources(loss.file)) return undefined;
  if (loss.file.bytes.length === 0 && !staysEmpty(path)) return undefined;
  writeFileSync(path, loss.backup.bytes);
  return `the state ${path} was empty, as after a killed deploy; it is now a copy of its backup`;
}

/** Throws InputError if the state was emptied. This protects a plan that runs without a synth before it. */
export function refuseEmptied(path: string): void {
  if (!findLoss(path)) return;
  throw new InputError(
    `the state ${path} is empty or new, but its backup is not, so deploying could make a second cluster. ` +
      `Copy ${backupOf(path)} over it and try again, or delete the backup if all that it holds is gone`,
  );
}
