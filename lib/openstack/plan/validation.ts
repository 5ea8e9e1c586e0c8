import type { NodeGroup } from "../../model/node-group";
import { PORTS } from "../../model/ports";
import { restoreProblems } from "../../props/backup-schema";
import { checkProps } from "../../props/check";
import { capacityProblems, clusterProblems, clusterWarnings, overlapProblems } from "../../props/cluster-rules";
import { CLUSTER_PLACEHOLDERS } from "../../props/cluster-schema";
import { fileProblems, type SampleCloud, sizeProblems } from "../../props/payload-rules";
import { duplicates, type PropProblem } from "../../props/problems";
import { cidrOf } from "../../util/cidr";
import { cloudProviderAddons } from "../addons/cloud-provider";
import { OPENSTACK } from "../name";
import { nodeNames, nodeSettingsOf, type PoolSpec, RESERVED_POOLS } from "../props/pools";
import {
  DEFAULT_CIDR,
  MAX_POOLS,
  nodePoolSchema,
  openStackSchema,
  type OpenStackSpec,
  withDefaults,
} from "../props/schema";
import { workerListeners } from "./listeners";

/** The network and broadcast addresses, the router, the DHCP ports, the VIP, two amphorae and a bastion. */
const RESERVED_ADDRESSES = 10;

type PoolSize = Pick<PoolSpec, "name" | "count" | "without">;
const BASTION: PoolSize = { name: "bastion", count: 1, without: [] };

const when = (broken: unknown, prop: string, message: string): PropProblem[] => (broken ? [{ prop, message }] : []);

function sampleGroup(spec: OpenStackSpec, pool: PoolSpec): NodeGroup {
  const members = nodeNames(spec.name, pool).map((name) => ({ name, address: "203.0.113.255" }));
  return { common: nodeSettingsOf(pool), members };
}

function sampleCloud({ cloudProvider, name }: OpenStackSpec): SampleCloud | undefined {
  if (!cloudProvider) return undefined;
  const ids = { clusterName: name, authUrl: "x", region: "x", credentialId: "x", credentialSecret: "x", subnetId: "x" };
  const config = { ...ids, loadBalancers: true, csi: cloudProvider.csi, caCertificate: cloudProvider.caCertificate };
  return { settings: { name: OPENSTACK, config }, addons: (_, cluster) => cloudProviderAddons(config, cluster) };
}

function networkProblems({ network, bastion, sshKeys, configDrive }: OpenStackSpec): PropProblem[] {
  const { existing, cidr = DEFAULT_CIDR, externalNetwork } = network;
  const ofExisting = "describes a new network, but network.existing is given; remove it";
  return [
    ...(existing ? [] : (["podCidr", "serviceCidr"] as const)).flatMap((range) =>
      overlapProblems({ [`network.${range}`]: network[range], "network.cidr": cidr }),
    ),
    ...when(existing && network.cidr, "network.cidr", `"${cidr}" ${ofExisting}`),
    ...when(existing && network.dnsServers.length > 0, "network.dnsServers", ofExisting),
    ...when(
      !externalNetwork && (!existing || network.floatingIp || bastion),
      "network.externalNetwork",
      "is required; give the name that `openstack network list --external` shows",
    ),
    ...when(
      !existing && !network.dhcp && network.dnsServers.length === 0,
      "network.dnsServers",
      "is required when network.dhcp is false, since nothing else names a resolver; give one",
    ),
    ...when(
      !network.dhcp && !configDrive,
      "configDrive",
      "false leaves a node without DHCP no way to get its payload; remove it",
    ),
    ...when(bastion && sshKeys.length === 0, "sshKeys", "is empty, so nobody could use the bastion; give a key"),
    ...when(
      bastion && network.sshAllowedCidrs.length === 0,
      "network.sshAllowedCidrs",
      "is empty, so nobody could reach the bastion; give a range",
    ),
    ...when(bastion && !network.dhcp, "bastion", "needs DHCP; remove it, or set network.dhcp to true"),
  ];
}

function loadBalancerProblems(spec: OpenStackSpec): PropProblem[] {
  const listeners = [{ name: "api", protocol: "TCP", port: PORTS.api, prop: "the API" }, ...workerListeners(spec)];
  const prop = (field: string) => (index: number) => {
    const owner = listeners[index]?.prop ?? "";
    return owner.includes("[") ? `${owner}.${field}` : owner;
  };
  const fix = 'needs a load balancer, but loadBalancer.provider is "none"; change one of them';
  const none = spec.loadBalancer.provider === "none";
  return [
    ...duplicates(
      listeners.map(({ protocol, port }) => `${protocol} ${port}`),
      prop("port"),
    ),
    ...duplicates(
      listeners.map(({ name }) => name),
      prop("name"),
    ),
    ...when(none && spec.highAvailability, "highAvailability", `true ${fix}`),
    ...when(
      (none || spec.loadBalancer.provider === "ovn") && spec.loadBalancer.flavorId,
      "loadBalancer.flavorId",
      `has no meaning with the provider "${spec.loadBalancer.provider ?? ""}"; remove it`,
    ),
    ...when(none && spec.ingress, "ingress", fix),
    ...when(none && spec.loadBalancer.listeners.length > 0, "loadBalancer.listeners", fix),
  ];
}

function poolProblems(spec: OpenStackSpec, pool: PoolSpec, prefix: string): PropProblem[] {
  const longest = nodeNames(spec.name, { ...pool, count: Math.max(pool.count, 1) }).at(-1) ?? "";
  return [
    ...when(
      RESERVED_POOLS.includes(pool.name),
      `${prefix}name`,
      `"${pool.name}" is the library's own pool; use another name`,
    ),
    ...when(
      longest.length > 63,
      `${prefix}name`,
      `"${pool.name}" makes the node name "${longest}" too long; keep it to 63`,
    ),
    ...fileProblems(pool, prefix),
  ];
}

function clusterSizeProblems(spec: OpenStackSpec, pools: readonly PoolSpec[], prop: string): PropProblem[] {
  const nodes = [...spec.systemPools, ...pools].reduce((sum, { count }) => sum + count, 0);
  const { existing, cidr = DEFAULT_CIDR } = spec.network;
  const needed = 32 - Math.ceil(Math.log2(nodes + RESERVED_ADDRESSES));
  return [
    ...capacityProblems(spec, nodes, prop),
    ...when(pools.length > MAX_POOLS, prop, `${pools.length} pools are past the limit; use at most ${MAX_POOLS}`),
    ...when(
      !existing && cidrOf(cidr).prefix > needed,
      "network.cidr",
      `"${cidr}" is too small for ${nodes} nodes, the router and the load balancer; use a /${needed} or larger`,
    ),
  ];
}

function etcdProblems({ etcd }: OpenStackSpec): PropProblem[] {
  const { dedicated, volume: _, ...server } = etcd;
  if (dedicated) return fileProblems(etcd, "etcd.");
  return Object.entries(server)
    .filter(([, value]) => typeof value !== "object" || Object.keys(value).length > 0)
    .map(([key]) => ({
      prop: `etcd.${key}`,
      message: "describes etcd's own servers; set etcd.dedicated, or use controlPlane",
    }));
}

export function checkOpenStackProps(owner: string, props: unknown): OpenStackSpec {
  return checkProps(owner, props, {
    schema: openStackSchema,
    placeholders: { ...CLUSTER_PLACEHOLDERS, image: "x", flavor: "x", network: { externalNetwork: "x" } },
    entryPlaceholders: { nodePools: (n) => ({ name: `placeholder-${n}`, count: 0 }) },
    rules: (spec) => {
      const pools = [...spec.systemPools, ...spec.nodePools];
      return [
        ...networkProblems(spec),
        ...loadBalancerProblems(spec),
        ...etcdProblems(spec),
        ...when(
          spec.cloudProvider?.credential && spec.cloudProvider.roles,
          "cloudProvider.roles",
          "is for a new credential, but cloudProvider.credential is given; remove one of them",
        ),
        ...restoreProblems(
          spec,
          pools.filter(({ runsEtcd }) => runsEtcd).flatMap((pool) => nodeNames(spec.name, pool)),
        ),
        ...fileProblems(spec.controlPlane, "controlPlane."),
        ...duplicates(
          spec.nodePools.map(({ name }) => name),
          (index) => `nodePools[${index}].name`,
        ),
        ...spec.nodePools.flatMap((pool, index) => poolProblems(spec, pool, `nodePools[${index}].`)),
        ...clusterSizeProblems(spec, spec.nodePools, "nodePools"),
        ...clusterProblems(
          spec,
          pools.map((pool) => sampleGroup(spec, pool)),
          sampleCloud(spec),
        ),
      ];
    },
  });
}

/** Validates a pool that is added to a cluster which already has the pools `others`. */
export function checkAddedPool(
  owner: string,
  props: unknown,
  spec: OpenStackSpec,
  others: readonly PoolSpec[],
): PoolSpec {
  return checkProps(owner, props, {
    schema: nodePoolSchema.transform((pool) => withDefaults(pool, spec)),
    placeholders: { name: "x", count: 0 },
    rules: (pool) => [
      ...when(
        others.some(({ name }) => name === pool.name),
        "name",
        `"${pool.name}" is taken by another pool; use a new name`,
      ),
      ...poolProblems(spec, pool, ""),
      ...clusterSizeProblems(spec, [...others, pool], "count"),
      ...sizeProblems(spec, [sampleGroup(spec, pool)]),
    ],
  });
}

/** Finds props that name an unknown pool or node. Call it only after every pool has been added. */
export function referenceProblems(spec: OpenStackSpec, workers: readonly PoolSpec[]): PropProblem[] {
  const system = spec.systemPools;
  const unknownNodes = (kind: "servers" | "etcdVolumes", pools: readonly PoolSize[]): PropProblem[] => {
    const names = pools.flatMap((pool) => nodeNames(spec.name, pool));
    return Object.keys(spec.replace[kind]).flatMap((name) =>
      when(
        !names.includes(name),
        `replace.${kind}`,
        `"${name}" is no such node; use a name like "${names[0] ?? ""}", or remove it`,
      ),
    );
  };
  const known = workers.map(({ name }) => `"${name}"`).join(", ") || "a pool that you add";
  const listeners = new Map(workerListeners(spec).map(({ prop, pool }) => [prop, pool]));
  return [
    ...[...listeners].flatMap(([prop, pool]) =>
      when(
        pool && !workers.some(({ name }) => name === pool),
        `${prop}.pool`,
        `"${pool ?? ""}" is not a pool; use ${known}`,
      ),
    ),
    ...unknownNodes("servers", [...system, ...workers, ...(spec.bastion ? [BASTION] : [])]),
    ...unknownNodes(
      "etcdVolumes",
      system.filter(({ runsEtcd }) => runsEtcd),
    ),
  ];
}

export function openStackWarnings(spec: OpenStackSpec): string[] {
  return [
    ...clusterWarnings(spec, spec.cloudProvider?.csi ?? false),
    ...(spec.type ? ['type: "shared" is deprecated and has no effect; remove it'] : []),
  ];
}

/** Returns the props that a running cluster cannot change without losing its nodes, its data or its endpoint. */
export function fixedProps({
  network,
  loadBalancer,
  etcd,
  cloudProvider,
}: OpenStackSpec): Record<string, string | boolean> {
  return {
    "network.cidr": network.existing ? "" : (network.cidr ?? DEFAULT_CIDR),
    "network.existing.subnetId": network.existing?.subnetId ?? "",
    "network.externalNetwork": network.externalNetwork ?? "",
    "network.floatingIp": network.floatingIp,
    "network.dhcp": network.dhcp,
    "loadBalancer.provider": loadBalancer.provider ?? "amphora",
    "etcd.dedicated": etcd.dedicated,
    cloudProvider: cloudProvider !== undefined,
  };
}

/** Returns the OpenStack props that reach running nodes only through the gate. */
export function cloudProps({ zonalVolumes, cloudProvider, dns }: OpenStackSpec): Record<string, unknown> {
  return {
    zonalVolumes,
    cloudProvider: cloudProvider && { ...cloudProvider, roles: undefined },
    dns: dns && [dns.zone, dns.name],
  };
}
