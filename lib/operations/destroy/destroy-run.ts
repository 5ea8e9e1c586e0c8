// A marker file shows the later steps of a Terraform run that the run has destroyed the `teardown` resource. The file
// is in Terraform's data folder because the cluster may not answer, and because other runs must not be affected by it.
import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { readTextFile } from "../../util/text-file";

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
  return existsSync(pathOf(run)) && readTextFile(pathOf(run)) === run.plannedAt;
}

/** Whether this may be the rerun of a destroy that was killed in this folder, or may follow a targeted destroy. */
export function wasDestroyBegun(run: TerraformRun): boolean {
  return Date.now() - (statSync(pathOf(run), { throwIfNoEntry: false })?.mtimeMs ?? 0) < RERUN_MS;
}
