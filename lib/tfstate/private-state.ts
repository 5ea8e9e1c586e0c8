// A local state holds every key, and Terraform makes it and its backup readable by all. It writes both in place, so a
// mode that is set beforehand lasts.
import { chmodSync, existsSync, mkdirSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { allStates, backupOf, type StatePaths } from "./state-paths";

const OTHERS = 0o007;
const OWNER = 0o700;

/** A mode that already shuts others out, such as 0660 for a team, is the user's choice. */
function restrict(path: string): void {
  const mode = statSync(path, { throwIfNoEntry: false })?.mode ?? 0;
  if (mode & OTHERS) chmodSync(path, mode & OWNER);
}

/** Terraform takes an empty file for no state. Appending cannot harm one that it has just begun to write. */
function create(path: string): void {
  if (!existsSync(path)) writeFileSync(path, "", { flag: "a", mode: 0o600 });
}

/** Restricts a state and its backups, among them those of `terraform state rm`, which have a time in their names. */
export function makePrivate(path: string): void {
  const folder = dirname(path);
  if (!existsSync(folder)) return;
  const backups = readdirSync(folder).filter(
    (name) => name.startsWith(`${basename(path)}.`) && name.endsWith(".backup"),
  );
  for (const file of [path, ...backups.map((name) => join(folder, name))]) restrict(file);
  if (existsSync(path)) create(backupOf(path));
}

/** Makes a missing state as an empty private file, for a run of Terraform that is about to write it. */
export function createPrivate(path: string): void {
  if (existsSync(dirname(path))) create(path);
  makePrivate(path);
}

/** For every workspace of a stack, also those that do not exist yet. `outdir` holds the synthesized stacks. */
export function makeAllPrivate(paths: StatePaths, outdir: string): void {
  const { path, workspaces } = paths;
  const isOutput = (each: string): boolean => each.startsWith(resolve(outdir) + sep);
  if (existsSync(dirname(workspaces))) mkdirSync(workspaces, { recursive: true, mode: OWNER });
  // A folder that the user chose may hold more than states.
  if (isOutput(workspaces)) restrict(workspaces);
  // Beside a backup, an empty file would pass for a state that a kill has emptied. In synth output it could be copied
  // over the real one on a runner.
  if (!statSync(backupOf(path), { throwIfNoEntry: false })?.size && !isOutput(path)) createPrivate(path);
  for (const state of allStates(paths)) makePrivate(state);
}
