import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import { named } from "../terraform/document";
import { expr } from "../terraform/expression";
import { refuseUnless } from "../terraform/lifecycle";
import { PlanWarning } from "../terraform/plan-warning";
import type { TerraformData } from "../terraform/terraform-data";
import type { OpenStackNode } from "./node-pool";
import { isCreatedByThisPlan } from "./plan-timestamps";

const LOSS =
  "This plan gives every etcd member a blank volume, and restores nothing. ALL KUBERNETES OBJECTS WILL BE LOST.";
const ADVICE = "Undo replace.etcdVolumes, -replace or taint. If the volumes are gone already, set restore.";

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
  const areNew = members.flatMap(({ volume }) =>
    volume ? [isCreatedByThisPlan(volume.getStringAttribute("metadata"))] : [],
  );
  const loses = (restore: string): string =>
    expr`alltrue(${areNew}) && !${generation.isNew} && ${restore}.at != plantimestamp()`;
  new PlanWarning(
    lastRestore,
    "blank-volumes",
    named(lastRestore, "warning", expr`${loses(lastRestore.value)} ? ${`${LOSS} ${ADVICE}`} : ""`),
  );
  if (!spec.deletionProtection) return;
  refuseUnless(
    lastRestore,
    expr`!${loses(expr`self.input`)}`,
    `${LOSS} deletionProtection is on, so it is refused. ${ADVICE}`,
  );
}
