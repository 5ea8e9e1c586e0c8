// Tells the later steps of one Terraform run that the run has destroyed `teardown`. It is a file beside Terraform's
// own data, because the cluster may not answer, and because it must mean little to any other run.
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

export interface TerraformRun {
  readonly clusterId: string;
  /** `plantimestamp()`, which is the same in every step of one run. */
  readonly plannedAt: string;
}

const RERUN_MS = 24 * 3600_000;

const pathOf = ({ clusterId }: TerraformRun): string =>
  resolve(process.env.TF_DATA_DIR || ".terraform", `kube-cluster-${clusterId}.destroy`);

export function announceDestroy(run: TerraformRun): void {
  mkdirSync(dirname(pathOf(run)), { recursive: true });
  writeFileSync(pathOf(run), run.plannedAt);
}

/** True in a destroy, whole or targeted, and in a deploy that replaces the cluster. */
export function isDestroyAnnounced(run: TerraformRun): boolean {
  return existsSync(pathOf(run)) && readFileSync(pathOf(run), "utf8") === run.plannedAt;
}

/** Whether this may be the rerun of a destroy that was killed in this folder. It may also follow a targeted one. */
export function wasDestroyBegun(run: TerraformRun): boolean {
  return Date.now() - (statSync(pathOf(run), { throwIfNoEntry: false })?.mtimeMs ?? 0) < RERUN_MS;
}
