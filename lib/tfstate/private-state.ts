// A local state contains every key, but Terraform creates it and its backup world-readable. Terraform writes both files
// in place, so it keeps a mode that we set beforehand.
import { chmodSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { allStates, backupOf, type StatePaths } from "./state-paths";

const OTHERS = 0o007;
const OWNER = 0o700;

/** A mode that already excludes other users, such as 0660 for a team, is the user's choice and is kept. */
export function restrict(path: string): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  if (mode & OTHERS) chmodSync(path, mode & OWNER);
}

/** Terraform treats an empty file as no state. Appending cannot damage a state that it has just begun to write. */
function create(path: string): void {
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
}

/** Restricts a state and its backups, including the timestamped backups of `terraform state rm`. */
export function makePrivate(path: string): void {
  const folder = dirname(path);
  if (!existsSync(folder)) return;
  const backups = readdirSync(folder).filter(
    (name) => name.startsWith(`${basename(path)}.`) && name.endsWith(".backup"),
  );
  for (const file of [path, ...backups.map((name) => join(folder, name))]) restrict(file);
  if (existsSync(path)) create(backupOf(path));
}

/** Restricts the state's copies in a stack's folder: cdktf's plan, and the backups of `terraform state rm`. */
export function makeCopiesPrivate(folder: string): void {
  const copies = readdirSync(folder).filter((name) => /^(plan|terraform\.tfstate\.\d+\.backup)$/.test(name));
  for (const name of copies) restrict(join(folder, name));
}

export function createPrivate(path: string): void {
  if (existsSync(dirname(path))) create(path);
  makePrivate(path);
}

/** Restricts the state of every workspace of a stack, including future ones. `outdir` is the synth output folder. */
export function makeAllPrivate(paths: StatePaths, outdir: string): void {
  const { path, workspaces } = paths;
  const isOutput = (each: string): boolean => each.startsWith(resolve(outdir) + sep);
  if (existsSync(dirname(workspaces))) mkdirSync(workspaces, { recursive: true, mode: OWNER });
  // A folder that the user chose may contain other files too, so its mode is not changed.
  if (isOutput(workspaces)) restrict(workspaces);
  // Next to a backup, an empty file would look like an emptied state. In the synth output, an empty file could be
  // copied over the real state on a CI runner.
  if (!statSync(backupOf(path), { throwIfNoEntry: false })?.size && !isOutput(path)) createPrivate(path);
  for (const state of allStates(paths)) makePrivate(state);
}
