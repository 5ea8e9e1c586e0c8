// Data sources for flavors and external networks. Within a cluster, each is looked up once.
import type { TerraformDataSource } from "cdktf";
import type { Construct, IConstruct } from "constructs";
import type { FlavorSource } from "../../lib/openstack/props/options";
import { UUID } from "../../lib/util/uuid";
import { escapeTemplate, expr, lazily } from "../terraform/expression";
import type { OpenStackProps } from "./common";
import { DataOpenstackComputeFlavorV2 } from "./generated/data-openstack-compute-flavor-v2";
import { DataOpenstackNetworkingNetworkV2 } from "./generated/data-openstack-networking-network-v2";

interface Shared {
  readonly lookups: Map<string, TerraformDataSource>;
  readonly flavorsById: string;
}

const shared = new WeakMap<IConstruct, Shared>();

/**
 * Shares the lookups within `scope`. They are not shared across a stack, because a gate may delay part of it.
 * `flavorsById` is called at synth; see `addPreflight`.
 */
export function shareLookups(scope: Construct, flavorsById: () => string): void {
  shared.set(scope, { lookups: new Map(), flavorsById: lazily(flavorsById) });
}

const sharedIn = (scope: Construct): Shared | undefined =>
  scope.node.scopes.map((each) => shared.get(each)).findLast(Boolean);

function once<Lookup extends TerraformDataSource>(scope: Construct, key: unknown[], create: () => Lookup): Lookup {
  const lookups = sharedIn(scope)?.lookups;
  const lookup = (lookups?.get(JSON.stringify(key)) as Lookup | undefined) ?? create();
  lookups?.set(JSON.stringify(key), lookup);
  return lookup;
}

/** Returns an argument for a lookup, which within a cluster is then read only after the preflight has passed. */
export function afterPreflight(scope: Construct, text: string): string {
  const result = sharedIn(scope)?.flavorsById;
  return result === undefined ? escapeTemplate(text) : expr`[${result}, ${text}][1]`;
}

export function findExternalNetwork(
  scope: Construct,
  nameOrId: string,
  { provider }: OpenStackProps,
): DataOpenstackNetworkingNetworkV2 {
  const filter = { [UUID.test(nameOrId) ? "networkId" : "name"]: afterPreflight(scope, nameOrId) };
  return once(
    scope,
    ["network", nameOrId, provider?.node.path],
    () => new DataOpenstackNetworkingNetworkV2(scope, "external", { ...filter, external: true, provider }),
  );
}

/** A flavor's id can be any text, so only the cloud can tell it from a name. Outside a cluster, its form decides. */
function flavorFilter(scope: Construct, flavor: FlavorSource): { name?: string; flavorId?: string } {
  if (typeof flavor !== "string") return { flavorId: afterPreflight(scope, flavor.id) };
  const looksLikeId = UUID.test(flavor) || /^\d+$/.test(flavor);
  const byId = sharedIn(scope)?.flavorsById;
  if (byId === undefined) return { [looksLikeId ? "flavorId" : "name"]: escapeTemplate(flavor) };
  const isId = expr`lookup(${byId}, ${flavor}, ${looksLikeId})`;
  return { flavorId: expr`${isId} ? ${flavor} : null`, name: expr`${isId} ? null : ${flavor}` };
}

export function findFlavor(
  scope: Construct,
  id: string,
  flavor: FlavorSource,
  { provider }: OpenStackProps,
): DataOpenstackComputeFlavorV2 {
  return once(
    scope,
    ["flavor", flavor, provider?.node.path],
    () => new DataOpenstackComputeFlavorV2(scope, id, { ...flavorFilter(scope, flavor), provider }),
  );
}
