import type { TerraformResource } from "cdktf";
import type { ClusterCore } from "../cluster/cluster-core";
import { guardQuorum } from "../cluster/quorum-guard";
import { addressOf, expr } from "../terraform/expression";
import { ignoreChanges, refuseUnless, replaceWith } from "../terraform/lifecycle";
import { TerraformData } from "../terraform/terraform-data";
import { ClusterPool } from "./cluster-pool";

/** These bits cover the largest `etcd.volume.sizeGiB`. */
const BITS = Array.from({ length: 11 }, (_, bit) => 2 ** bit);

const key = (size: number): string => `at-least-${size}`;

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

/**
 * Refuses a smaller size at plan time, which Cinder would otherwise refuse halfway through the apply.
 *
 * A plan cannot read the old size, but `ignore_changes` can keep chosen entries of the old map. So the size is stored
 * under each number that it rounds down to in binary: 10 is stored under 8 and 10. The plan keeps the keys under which
 * any larger size would have been stored: for 10, these are 11, 12, 16, 32 and so on. If one of them exists, the old
 * size was larger.
 */
function refuseShrinking(guard: TerraformData, volumes: readonly TerraformResource[], size: number): void {
  const roundedDown = (bit: number): number => size - (size % bit);
  const own = BITS.filter((bit) => size & bit).map((bit) => [key(roundedDown(bit)), size]);
  const larger = BITS.filter((bit) => !(size & bit)).map((bit) => key(roundedDown(bit) + bit));
  guard.addOverride("input", expr`tomap(${Object.fromEntries(own)})`);
  // The guard is replaced with the volumes, which may then have any size. A size that Cinder refused is not stored.
  ignoreChanges(guard, ...larger.map((each) => `input["${each}"]`));
  replaceWith(guard, ...volumes.map((volume) => `${addressOf(volume)}.id`));
  // The first release stored no size. A refresh-only run, such as the one that ends an import, checks that entry as it is.
  const largest = expr`try(max(values(self.input)...), ${size})`;
  refuseUnless(
    guard,
    expr`${largest} == ${size}`,
    `etcd.volume.sizeGiB cannot go down from ${largest} to ${size}, because Cinder cannot shrink a volume. Set it back.`,
  );
}
