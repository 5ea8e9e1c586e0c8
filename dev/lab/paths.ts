import { join } from "node:path";
import { cacheDirectory } from "../tools";

/** The path of a file that is part of the lab's source. */
export function source(...parts: string[]): string {
  return join(__dirname, ...parts);
}

export function labCache(...parts: string[]): string {
  return join(cacheDirectory(), "lab", ...parts);
}

/** The same for every cache, so that a machine has one lab at a time. */
export const RUNTIME_DIRECTORY = "/run/cdktf-kube-cluster-lab";
export const LOCK_FILE = join(RUNTIME_DIRECTORY, "lock");
export const CONTROL_SOCKET = join(RUNTIME_DIRECTORY, "control.sock");
export const METADATA_SOCKET = join(RUNTIME_DIRECTORY, "metadata.sock");

/** A path in a tmpfs that only the lab's own processes see. */
export function privatePath(...parts: string[]): string {
  return join(RUNTIME_DIRECTORY, "private", ...parts);
}

/** A path among the running lab's disks, volumes and logs. The link leads into the starter's cache. */
export function statePath(...parts: string[]): string {
  return join(RUNTIME_DIRECTORY, "state", ...parts);
}
