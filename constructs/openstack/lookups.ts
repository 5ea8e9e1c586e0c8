// Data sources for flavors and external networks. Within a cluster, each is looked up once.
import type { TerraformDataSource } from "cdktf";
import type { Construct, IConstruct } from "constructs";
import { escapeTemplate } from "../terraform/expression";
import { type OpenStackProps, UUID } from "./common";
import { DataOpenstackComputeFlavorV2 } from "./generated/data-openstack-compute-flavor-v2";
import { DataOpenstackNetworkingNetworkV2 } from "./generated/data-openstack-networking-network-v2";

const shared = new WeakMap<IConstruct, Map<string, TerraformDataSource>>();

/** Shares the lookups within `scope`. They are not shared across a stack, because a gate may delay part of it. */
export function shareLookups(scope: Construct): void {
  shared.set(scope, new Map());
}

function once<Lookup extends TerraformDataSource>(scope: Construct, key: unknown[], create: () => Lookup): Lookup {
  const lookups = scope.node.scopes.map((each) => shared.get(each)).findLast(Boolean);
  const lookup = (lookups?.get(JSON.stringify(key)) as Lookup | undefined) ?? create();
  lookups?.set(JSON.stringify(key), lookup);
  return lookup;
}

export function findExternalNetwork(
  scope: Construct,
  nameOrId: string,
  { provider }: OpenStackProps,
): DataOpenstackNetworkingNetworkV2 {
  const filter = UUID.test(nameOrId) ? { networkId: nameOrId } : { name: escapeTemplate(nameOrId) };
  return once(
    scope,
    ["network", nameOrId, provider?.node.path],
    () => new DataOpenstackNetworkingNetworkV2(scope, "external", { ...filter, external: true, provider }),
  );
}

export function findFlavor(
  scope: Construct,
  id: string,
  nameOrId: string,
  { provider }: OpenStackProps,
): DataOpenstackComputeFlavorV2 {
  const isId = UUID.test(nameOrId) || /^\d+$/.test(nameOrId);
  const filter = isId ? { flavorId: nameOrId } : { name: escapeTemplate(nameOrId) };
  return once(
    scope,
    ["flavor", nameOrId, provider?.node.path],
    () => new DataOpenstackComputeFlavorV2(scope, id, { ...filter, provider }),
  );
}
