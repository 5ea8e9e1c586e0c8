// Tells the later steps of one Terraform run that the run has destroyed `teardown`. It is a file beside Terraform's
// own data, because the cluster may not answer, and because it must mean nothing to any other run.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

export interface TerraformRun {
  readonly clusterId: string;
  /** `plantimestamp()`, which is the same in every step of one run. */
  readonly plannedAt: string;
}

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
