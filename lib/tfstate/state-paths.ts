// Where Terraform's local backend keeps a stack's states.
import { existsSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { readTextFile } from "../util/text-file";

const STATE_FILE = "terraform.tfstate";

export interface LocalSettings {
  readonly path?: string | null;
  readonly workspace_dir?: string | null;
}

export interface StatePaths {
  /** The default workspace's state. */
  readonly path: string;
  /** The folder that contains a subfolder for each other workspace. */
  readonly workspaces: string;
}

export const backupOf = (path: string): string => `${path}.backup`;

function readIfThere(path: string): string | undefined {
  return existsSync(path) ? readTextFile(path) : undefined;
}

export function statePaths(directory: string, settings: LocalSettings): StatePaths {
  return {
    path: resolve(directory, settings.path || STATE_FILE),
    workspaces: resolve(directory, settings.workspace_dir || `${STATE_FILE}.d`),
  };
}

export function allStates({ path, workspaces }: StatePaths): string[] {
  const entries = existsSync(workspaces) ? readdirSync(workspaces, { withFileTypes: true }) : [];
  return [path, ...entries.filter((each) => each.isDirectory()).map(({ name }) => join(workspaces, name, STATE_FILE))];
}

/** Returns the selected workspace's state path as `terraform init` recorded it, if the backend is local. */
export function statePath(directory = process.cwd(), env = process.env): string | undefined {
  const data = resolve(directory, env.TF_DATA_DIR || ".terraform");
  const workspace = env.TF_WORKSPACE || readIfThere(join(data, "environment"))?.trim() || "default";
  const { backend } = JSON.parse(readIfThere(join(data, STATE_FILE)) || "{}") as {
    backend?: { type: string; config: LocalSettings };
  };
  if (backend?.type !== "local") return undefined;
  const { path, workspaces } = statePaths(directory, backend.config);
  return workspace === "default" ? path : join(workspaces, workspace, STATE_FILE);
}
