import { HA_REPLICAS } from "../../lib/model/managed-nodes";
import { MEMBER_COUNTS, type OpenStackSpec } from "../../lib/openstack/props/schema";
import type { ClusterState } from "../cluster/cluster-state";
import type { NodeLifecycle } from "../cluster/node-lifecycle";
import { expr } from "../terraform/expression";
import { dependOn, ignoreChanges, refuseUnless, replaceWith } from "../terraform/lifecycle";
import { planTime, TerraformData } from "../terraform/terraform-data";
import type { ClusterPool } from "./cluster-pool";

/**
 * Refuses a lower `controlPlane.count`, because deleting servers does not take their members out of etcd's quorum.
 *
 * A plan cannot read the old count, but `ignore_changes` can keep chosen entries of the old map. So the count is stored
 * under its own key, and the plan keeps the keys of all larger counts.
 */
export function guardMemberCount(
  state: ClusterState,
  lifecycle: NodeLifecycle,
  spec: OpenStackSpec,
  systemPools: readonly ClusterPool[],
): void {
  const { count } = spec.controlPlane;
  const guard = new TerraformData(state, "member-count", { value: expr`tomap(${{ [`is-${count}`]: count }})` });
  ignoreChanges(guard, ...MEMBER_COUNTS.filter((each) => each > count).map((each) => `input["is-${each}"]`));
  replaceWith(guard, state.generation);
  const largest = expr`max(values(self.input)...)`;
  refuseUnless(
    guard,
    expr`${largest} <= ${count}`,
    `controlPlane.count cannot go down from ${largest} to ${count}, because etcd would lose its quorum. Set it back.`,
  );
  // A new member joins as soon as it boots, so the count must be stored before that, even under -target.
  const added = systemPools.flatMap(({ servers }) => servers.nodes.slice(spec.highAvailability ? HA_REPLICAS : 1));
  for (const { server } of added) dependOn(server, guard);
  if (added.length === 0) return;
  const raised = new TerraformData(guard, "raised", { value: planTime(), frozen: true, key: count });
  lifecycle.expectGrowth(expr`${raised.isNew} && !${state.generation.isNew}`);
}
