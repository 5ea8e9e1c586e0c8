import type { TerraformResource } from "cdktf";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import { expr } from "../terraform/expression";
import { refuseUnless } from "../terraform/lifecycle";
import { warnIf } from "../terraform/plan-warning";
import type { TerraformData } from "../terraform/terraform-data";
import type { Adoption } from "./adoption";
import type { OpenStackNode } from "./node-pool";
import { isCreatedByThisPlan } from "./plan-timestamps";

const LOSS =
  "This plan gives every etcd member a blank volume, and restores nothing. ALL KUBERNETES OBJECTS WILL BE LOST.";
const ADVICE = "Undo replace.etcdVolumes, -replace or taint. If the volumes are gone already, set restore.";
const REFUSAL = `${LOSS} deletionProtection is on, so it is refused. ${ADVICE}`;

const volumesOf = (members: readonly OpenStackNode[]): TerraformResource[] =>
  members.flatMap(({ volume }) => volume ?? []);
const isNew = (volume: TerraformResource): string => isCreatedByThisPlan(volume.getStringAttribute("metadata"));

/**
 * Warns when a plan replaces all etcd volumes of an existing cluster, and refuses it under `deletionProtection`.
 * `lastRestore` is created with the first volumes and with each restore, which are the cases where blank volumes are
 * expected.
 */
export function guardEtcdVolumes(
  lastRestore: TerraformData,
  members: readonly OpenStackNode[],
  generation: TerraformData,
  spec: OpenStackSpec,
): void {
  const areNew = volumesOf(members).map(isNew);
  const loses = (restore: string): string =>
    expr`alltrue(${areNew}) && !${generation.isNew} && ${restore}.at != plantimestamp()`;
  warnIf(lastRestore, "blank-volumes", loses(lastRestore.value), `${LOSS} ${ADVICE}`);
  if (spec.deletionProtection) refuseUnless(lastRestore, expr`!${loses(expr`self.input`)}`, REFUSAL);
}

/**
 * `-target` on the volumes leaves out the check above, so the last volume carries one too. A volume cannot refer to
 * `lastRestore`, which depends on it. This check therefore asks the cloud whether there is a volume to lose, and does
 * not apply while the `restore` prop is set.
 */
export function guardTargetedReplacement(
  members: readonly OpenStackNode[],
  adoption: Adoption,
  generation: TerraformData,
  spec: OpenStackSpec,
): void {
  const volumes = volumesOf(members);
  const last = volumes.at(-1);
  if (!last || !spec.deletionProtection || spec.restore) return;
  const areNew = [...volumes.slice(0, -1).map(isNew), isCreatedByThisPlan(expr`self.metadata`)];
  const exist = volumes.map((volume) => adoption.hasFound(volume));
  refuseUnless(last, expr`!(alltrue(${areNew}) && anytrue(${exist}) && !${generation.isNew})`, REFUSAL);
}
