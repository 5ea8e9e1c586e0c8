// Describes what a stack asks of its cloud, for the preflight.
import { isDeepStrictEqual } from "node:util";
import type { Construct } from "constructs";
import type { Demand, Given, PoolDemand } from "../../lib/openstack/preflight/demand";
import type { FlavorSource } from "../../lib/openstack/props/options";
import type { ImageSpec } from "../../lib/openstack/props/pools";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import { hasToken } from "../../lib/util/tokens";
import { resolveIn } from "../terraform/expression";
import type { OpenStackNodePool } from "./node-pool";

export interface DemandedPool {
  /** The prop that describes the pool, such as `controlPlane`. */
  readonly prop: string;
  readonly servers: OpenStackNodePool;
  /** The pool's own image. `servers` has only the id of the cluster's. */
  readonly image?: ImageSpec;
  readonly maxCount?: number;
}

export interface StackContents {
  readonly pools: readonly DemandedPool[];
  readonly flavors: readonly FlavorSource[];
  /** False in a stack that only adds pools. */
  readonly isOwner: boolean;
}

/** Call it at synth, when every pool has been added. */
export function demandOf(
  scope: Construct,
  spec: OpenStackSpec,
  { pools, flavors, isOwner }: StackContents,
): Omit<Demand, "counts"> {
  const unknown = new Set<string>();
  // One value that only the apply knows would postpone the whole step. A variable is always known in the plan.
  const isKnown = (value: string): boolean =>
    !hasToken(value) || /^\$\{var\.[\w-]+\}$/.test(String(resolveIn(scope, value)));
  const given = (prop: string, value: string | undefined): Given | undefined => {
    if (value === undefined) return undefined;
    if (isKnown(value)) return { prop, value };
    unknown.add(prop);
    return undefined;
  };
  const allGiven = (prop: string, values: readonly (string | undefined)[] = []): Given[] =>
    values.flatMap((value) => given(prop, value) ?? []);
  const textOf = (source: ImageSpec): string | undefined =>
    typeof source === "string" ? source : "id" in source ? source.id : undefined;
  const propOf = ({ prop, servers }: DemandedPool, key: "flavor" | "zones" | "bootVolume"): string =>
    isDeepStrictEqual(servers.spec[key], spec[key]) ? key : `${prop}.${key}`;

  const poolDemand = (pool: DemandedPool): PoolDemand => {
    const { prop, image, servers, maxCount } = pool;
    const { name, count, flavor, zones, bootVolume, dataVolume } = servers.spec;
    return {
      prop,
      count: maxCount ?? count,
      scaled: maxCount && maxCount - count,
      serverPrefix: `${name}-`,
      flavor: given(propOf(pool, "flavor"), textOf(flavor)),
      image: given(image ? `${prop}.image` : "image", textOf(image ?? spec.image)),
      zones: allGiven(propOf(pool, "zones"), zones),
      bootGiB: bootVolume?.sizeGiB,
      dataGiB: dataVolume?.sizeGiB,
      hasServerGroup: servers.serverGroup !== undefined,
    };
  };
  const { name, network, dns, loadBalancer, cloudProvider } = spec;
  const existingId = network.existing?.networkId;
  return {
    name,
    hasCloudController: cloudProvider !== undefined,
    pools: pools.map(poolDemand),
    flavors: [...new Set(flavors.map(textOf))].flatMap((text) => (text !== undefined && isKnown(text) ? [text] : [])),
    volumeTypes: pools.flatMap((pool) => [
      ...allGiven(`${propOf(pool, "bootVolume")}.type`, [pool.servers.spec.bootVolume?.type]),
      ...allGiven("etcd.volume.type", [pool.servers.spec.dataVolume?.type]),
    ]),
    volumeZones: pools.flatMap(({ servers: { spec: pool } }) =>
      pool.dataVolume?.zonal ? allGiven("zonalVolumes", pool.zones) : [],
    ),
    ...(isOwner && {
      externalNetwork:
        !network.existing || network.floatingIp || spec.bastion
          ? given("network.externalNetwork", network.externalNetwork)
          : undefined,
      // The id of a network that the app creates is unknown, and such a network has port security.
      existingNetwork: existingId && isKnown(existingId) ? given("network.existing", existingId) : undefined,
      portSecurity: network.portSecurity,
      looksUpKeystone: cloudProvider !== undefined && isKnown(cloudProvider.keystoneRegion ?? ""),
      keystoneRegion: given("cloudProvider.keystoneRegion", cloudProvider?.keystoneRegion)?.value,
      dnsZone: given("dns.zone", dns?.zone),
      octaviaProvider: given("loadBalancer.provider", loadBalancer.provider),
      octaviaFlavor: given("loadBalancer.flavorId", loadBalancer.flavorId),
      trustsPublicCasOnly: cloudProvider && !cloudProvider.caCertificate && !cloudProvider.authUrl,
      credentialRoles:
        cloudProvider && !cloudProvider.credential ? allGiven("cloudProvider.roles", cloudProvider.roles) : undefined,
    }),
    unknown: [...unknown],
  };
}
