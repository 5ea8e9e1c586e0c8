import type { Construct } from "constructs";
import { named } from "../terraform/document";
import { code, expr, lazyValue } from "../terraform/expression";
import type { OpenStackProps } from "./common";
import { DataOpenstackComputeFlavorV2 } from "./generated/data-openstack-compute-flavor-v2";

/** The most flavors that are looked up because a server has them although no pool asks for them. */
const MOST_OTHER_FLAVORS = 4;

export interface RealPool {
  readonly flavor: DataOpenstackComputeFlavorV2;
  readonly count: number;
  /** See `PoolDrift.sizes`. */
  readonly sizes: string;
}

/**
 * Returns an expression that lists the actual `cpu`, `memory` and `storage` of each server. A server whose flavor has
 * been deleted counts with its pool's flavor. `pools` is read at synth, and must not be empty.
 */
export function realUsage(scope: Construct, pools: readonly RealPool[], { provider }: OpenStackProps): string {
  const servers = named(scope, "servers", () => {
    const lists = pools.map(({ sizes, flavor }) => expr`[for s in ${sizes} : merge(s, { asked = ${flavor.id} })]`);
    return expr`flatten(${lists})`;
  });
  // The local keeps the lookup from being deferred whenever a server changes (see `named`).
  const ids = named(scope, "other-flavor-ids", () => {
    const asked = pools.map(({ flavor }) => flavor.id);
    return expr`concat(sort(setsubtract(compact(${servers}[*].flavor), ${asked})), ${asked.slice(0, 1)})`;
  });
  const others = new DataOpenstackComputeFlavorV2(scope, "other-flavors", {
    provider,
    flavorId: expr`element(${ids}, ${code("count.index")})`,
  });
  // The count is fixed, because a `for_each` would fail any plan in which a server is unknown, such as a refresh.
  const serverCount = (): number => pools.reduce((sum, { count }) => sum + count, 0);
  const lookups = lazyValue(() => Math.min(serverCount(), MOST_OTHER_FLAVORS));
  others.addOverride("count", lookups);
  const flavors = named(scope, "flavors", () => {
    const all = expr`concat(${pools.map(({ flavor }) => flavor.fqn)}, ${others.fqn})`;
    return expr`{ for f in ${all} : f.id => { cpu = f.vcpus, memory = f.ram, disk = f.disk }... }`;
  });
  const flavor = expr`lookup(${flavors}, s.flavor, ${flavors}[s.asked])[0]`;
  const taken = code("{ cpu = f.cpu, memory = f.memory, storage = coalesce(s.boot, f.disk) + s.data }");
  return named(scope, "taken", () => expr`[for s in ${servers} : [for f in [${flavor}] : ${taken}][0]]`);
}
