import type { ClusterCore } from "../cluster/cluster-core";
import { guardQuorum } from "../cluster/quorum-guard";
import { expr } from "../terraform/expression";
import { TerraformData } from "../terraform/terraform-data";
import { ClusterPool } from "./cluster-pool";
import { refuseShrinking } from "./shrink-guard";

/** Refuses replacements that would cost etcd its quorum, and refuses to shrink etcd's volumes. */
export function guardReplacements(core: ClusterCore, systemPools: readonly ClusterPool[], isRecovery: boolean): void {
  const pools = systemPools.map(({ servers }) => servers);
  // The guard always exists, so that removing an entry of `replace` leaves the plan empty. Both checks share it.
  const guard = new TerraformData(core.props.state, "replacement-guard");
  for (const { nodes, spec } of pools) {
    const volumes = nodes.flatMap(({ volume }) => volume ?? []);
    if (spec.dataVolume) refuseShrinking(guard, volumes, spec.dataVolume.sizeGiB);
  }

  const requested = pools.flatMap(({ replacing }) => [...replacing]);
  if (requested.length === 0 || isRecovery) return;
  guardQuorum(guard, {
    core,
    members: pools.flatMap(({ nodes }) => nodes.map(({ name }) => name)),
    replaced: expr`compact(${requested.map(([name, requests]) => expr`anytrue(${requests}) ? ${name} : ""`)})`,
    cause: "replace names",
    recovery: "set replace.recovery",
  });
}
