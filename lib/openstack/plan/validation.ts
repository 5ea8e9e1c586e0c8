import type { NodeGroup } from "../../model/node-group";
import { PORTS } from "../../model/ports";
import { restoreProblems } from "../../props/backup-schema";
import { checker, checkProps } from "../../props/check";
import { capacityProblems, clusterProblems, overlapProblems } from "../../props/cluster-rules";
import { CLUSTER_PLACEHOLDERS } from "../../props/cluster-schema";
import { fileProblems, type SampleCloud, sizeProblems } from "../../props/payload-rules";
import { duplicates, duplicatesIn, problem, type PropProblem, type RuleProblem } from "../../props/problems";
import { clusterWarnings, fileWarnings, rangeWarnings } from "../../props/warnings";
import { cidrOf } from "../../util/cidr";
import { cloudProviderAddons } from "../addons/cloud-provider";
import { OPENSTACK } from "../name";
import { ceilingOf, nodeNames, nodeSettingsOf, type PoolSpec, RESERVED_POOLS, scaledNames } from "../props/pools";
import {
  DEFAULT_CIDR,
  MAX_POOLS,
  nodePoolSchema,
  openStackSchema,
  type OpenStackSpec,
  withDefaults,
} from "../props/schema";
import { NO_PROXY_PROTOCOL } from "../props/standalone-schemas";
import { controllerProblems, maxCountProblems, scalingProblems } from "./controller-rules";
import { workerListeners } from "./listeners";
import { groupProblems, NEEDS_GROUPS, portSecurityProblems, portSecurityWarnings } from "./port-security";

/** The network and broadcast addresses, the router, the DHCP ports, the VIP, two amphorae and a bastion. */
const RESERVED_ADDRESSES = 10;

export function etcdMemberNames({ name, systemPools }: OpenStackSpec): string[] {
  return systemPools.filter(({ runsEtcd }) => runsEtcd).flatMap((pool) => nodeNames(name, pool));
}

function sampleGroup(spec: OpenStackSpec, pool: PoolSpec): NodeGroup {
  const members = [...nodeNames(spec.name, pool), ...scaledNames(spec.name, pool)].map((name) => ({
    name,
    address: "203.0.113.255",
  }));
  return { common: nodeSettingsOf(pool), members };
}

function sampleCloud({ cloudProvider, name }: OpenStackSpec): SampleCloud | undefined {
  if (!cloudProvider) return undefined;
  const ids = { clusterName: name, authUrl: "x", region: "x", credentialId: "x", credentialSecret: "x", subnetId: "x" };
  const config = { ...ids, loadBalancers: true, csi: cloudProvider.csi, caCertificate: cloudProvider.caCertificate };
  return { settings: { name: OPENSTACK, config }, addons: (_, cluster) => cloudProviderAddons(config, cluster) };
}

function* networkProblems({ network, bastion, sshKeys, configDrive }: OpenStackSpec): Iterable<PropProblem> {
  const { existing, cidr = DEFAULT_CIDR, dhcp, dnsServers } = network;
  if (existing) {
    const message = "describes a new network, but network.existing is given; remove it";
    if (network.cidr) yield problem("network.cidr", `"${cidr}" ${message}`);
    if (dnsServers.length > 0) yield problem("network.dnsServers", message);
  } else {
    yield* overlapProblems("network.cidr", cidr, "network.podCidr", network.podCidr);
    yield* overlapProblems("network.cidr", cidr, "network.serviceCidr", network.serviceCidr);
  }
  if (!network.externalNetwork && (!existing || network.floatingIp || bastion)) {
    const message = "is required; give the name that `openstack network list --external` shows";
    yield problem("network.externalNetwork", message);
  }
  if (!existing && !dhcp && dnsServers.length === 0) {
    const message = "is required when network.dhcp is false, since nothing else names a resolver; give one";
    yield problem("network.dnsServers", message);
  }
  if (!dhcp && !configDrive) {
    yield problem("configDrive", "false leaves a node without DHCP no way to get its payload; remove it");
  }
  if (!bastion) return;
  if (sshKeys.length === 0) yield problem("sshKeys", "is empty, so nobody could use the bastion; give a key");
  if (!network.portSecurity) {
    yield problem("bastion", NEEDS_GROUPS);
  } else if (network.sshAllowedCidrs.length === 0) {
    yield problem("network.sshAllowedCidrs", "is empty, so nobody could reach the bastion; give a range");
  }
  if (!dhcp) yield problem("bastion", "needs DHCP; remove it, or set network.dhcp to true");
}

function* loadBalancerProblems(spec: OpenStackSpec): Iterable<PropProblem> {
  const listeners = [{ name: "api", protocol: "TCP", port: PORTS.api, prop: "the API" }, ...workerListeners(spec)];
  const fieldOf = (prop: string, field: string): string => (prop.includes("[") ? `${prop}.${field}` : prop);
  yield* duplicates(listeners.map(({ prop, protocol, port }) => [fieldOf(prop, "port"), `${protocol} ${port}`]));
  yield* duplicates(listeners.map(({ prop, name }) => [fieldOf(prop, "name"), name]));
  const { provider, flavorId } = spec.loadBalancer;
  const fix = 'needs a load balancer, but loadBalancer.provider is "none"; change one of them';
  const none = provider === "none";
  if (none && spec.highAvailability) yield problem("highAvailability", `true ${fix}`);
  else if (none && spec.controlPlane.count > 1)
    yield problem("controlPlane.count", `${spec.controlPlane.count} ${fix}`);
  if ((none || provider === "ovn") && flavorId) {
    yield problem("loadBalancer.flavorId", `has no meaning with the provider "${provider}"; remove it`);
  }
  if (none && spec.ingress) yield problem("ingress", fix);
  if (provider === "ovn" && spec.ingress?.proxyProtocol) yield problem("ingress.proxyProtocol", NO_PROXY_PROTOCOL);
  if (none && spec.loadBalancer.listeners.length > 0) yield problem("loadBalancer.listeners", fix);
}

function* poolProblems(spec: OpenStackSpec, pool: PoolSpec, prefix: string): Iterable<PropProblem> {
  if (RESERVED_POOLS.includes(pool.name)) {
    yield problem(`${prefix}name`, `"${pool.name}" is the library's own pool; use another name`);
  }
  const names = [...nodeNames(spec.name, { ...pool, count: Math.max(pool.count, 1) }), ...scaledNames(spec.name, pool)];
  const tooLong = names.findLast((name) => name.length > 63);
  if (tooLong)
    yield problem(`${prefix}name`, `"${pool.name}" makes the node name "${tooLong}" too long; keep it to 63`);
  yield* maxCountProblems(spec, pool, prefix);
  yield* fileProblems(pool, prefix);
  yield* groupProblems(spec, pool, prefix);
}

function* clusterSizeProblems(spec: OpenStackSpec, pools: readonly PoolSpec[], prop: string): Iterable<PropProblem> {
  const nodes = [...spec.systemPools, ...pools].reduce((sum, pool) => sum + ceilingOf(pool), 0);
  yield* capacityProblems(spec, nodes, prop);
  if (pools.length > MAX_POOLS) {
    yield problem(prop, `${pools.length} pools are past the limit; use at most ${MAX_POOLS}`);
  }
  const { existing, cidr = DEFAULT_CIDR } = spec.network;
  const needed = 32 - Math.ceil(Math.log2(nodes + RESERVED_ADDRESSES));
  if (!existing && cidrOf(cidr).prefix > needed) {
    const fault = `is too small for ${nodes} nodes, the router and the load balancer`;
    yield problem("network.cidr", `"${cidr}" ${fault}; use a /${needed} or larger`);
  }
}

function etcdProblems({ etcd }: OpenStackSpec): Iterable<PropProblem> {
  const { dedicated, volume: _volume, extraArgs: _flags, ...server } = etcd;
  if (dedicated) return fileProblems(etcd, "etcd.");
  return Object.entries(server)
    .filter(([, value]) => typeof value !== "object" || Object.keys(value).length > 0)
    .map(([key]) => problem(`etcd.${key}`, "describes etcd's own servers; set etcd.dedicated, or use controlPlane"));
}

function* openStackProblems(spec: OpenStackSpec): Iterable<RuleProblem> {
  yield* networkProblems(spec);
  yield* portSecurityProblems(spec);
  yield* loadBalancerProblems(spec);
  yield* etcdProblems(spec);
  if (spec.autoRepair) yield* controllerProblems(spec, "autoRepair");
  if (spec.highAvailability && spec.controlPlane.count === 1) {
    yield problem("controlPlane.count", "1 contradicts highAvailability; give 3 or 5, or remove it");
  }
  if (spec.cloudProvider?.credential && spec.cloudProvider.roles) {
    const message = "is for a new credential, but cloudProvider.credential is given; remove one of them";
    yield problem("cloudProvider.roles", message);
  }
  if (spec.replace.credential !== undefined && (!spec.cloudProvider || spec.cloudProvider.credential)) {
    yield problem("replace.credential", "has nothing to replace, since the cluster creates no credential; remove it");
  }
  yield* restoreProblems(spec, etcdMemberNames(spec));
  yield* fileProblems(spec.controlPlane, "controlPlane.");
  yield* duplicatesIn("nodePools", spec.nodePools, "name");
  for (const [index, pool] of spec.nodePools.entries()) yield* poolProblems(spec, pool, `nodePools[${index}].`);
  yield* clusterSizeProblems(spec, spec.nodePools, "nodePools");
  const groups = [...spec.systemPools, ...spec.nodePools].map((pool) => sampleGroup(spec, pool));
  yield* clusterProblems(spec, groups, sampleCloud(spec));
}

export const checkOpenStackProps = checker({
  schema: openStackSchema,
  placeholders: { ...CLUSTER_PLACEHOLDERS, image: "x", flavor: "x", network: { externalNetwork: "x" } },
  entryPlaceholders: { nodePools: (n) => ({ name: `placeholder-${n}`, count: 0 }) },
  rules: openStackProblems,
});

export function checkAddedPool(
  owner: string,
  props: unknown,
  spec: OpenStackSpec,
  others: readonly PoolSpec[],
): PoolSpec {
  return checkProps(owner, props, {
    schema: nodePoolSchema.transform((pool) => withDefaults(pool, spec)),
    placeholders: { name: "x", count: 0 },
    *rules(pool) {
      if (others.some(({ name }) => name === pool.name)) {
        yield problem("name", `"${pool.name}" is taken by another pool; use a new name`);
      }
      yield* poolProblems(spec, pool, "");
      yield* clusterSizeProblems(spec, [...others, pool], pool.maxCount === undefined ? "count" : "maxCount");
      yield* sizeProblems(spec, [sampleGroup(spec, pool)]);
    },
  });
}

/** Finds props that name an unknown pool or node. Call it only after every pool has been added. */
export function referenceProblems(spec: OpenStackSpec, workers: readonly PoolSpec[]): PropProblem[] {
  const known = workers.map(({ name }) => `"${name}"`).join(", ") || "a pool that you add";
  const listeners = new Map(workerListeners(spec).map(({ prop, pool }) => [prop, pool]));
  const unknownPools = [...listeners].flatMap(([prop, pool]) => {
    if (!pool || workers.some(({ name }) => name === pool)) return [];
    return [problem(`${prop}.pool`, `"${pool}" is not a pool; use ${known}`)];
  });
  const unknownNodes = (kind: "servers" | "etcdVolumes", names: readonly string[]): PropProblem[] => {
    const unknown = Object.keys(spec.replace[kind]).filter((name) => !names.includes(name));
    const fix = `use a name like "${names[0] ?? ""}", or remove it`;
    return unknown.map((name) => problem(`replace.${kind}`, `"${name}" is no such node; ${fix}`));
  };
  const bastions = spec.bastion ? [{ name: "bastion", count: 1, without: [] }] : [];
  const servers = [...spec.systemPools, ...workers, ...bastions].flatMap((pool) => nodeNames(spec.name, pool));
  return [
    ...unknownPools,
    ...unknownNodes("servers", servers),
    ...unknownNodes("etcdVolumes", etcdMemberNames(spec)),
    ...scalingProblems(spec, workers),
  ];
}

export function openStackWarnings(spec: OpenStackSpec): string[] {
  return [
    ...clusterWarnings(spec, spec.cloudProvider?.csi ?? false),
    ...fileWarnings(spec.controlPlane, "controlPlane."),
    ...fileWarnings(spec.etcd, "etcd."),
    ...rangeWarnings("network.cidr", spec.network.cidr),
    ...(typeof spec.image === "string" && /^https?:\/\//.test(spec.image)
      ? ["image: is a URL, but is looked up as the name of an image; to import the image, give { url }"]
      : []),
    ...portSecurityWarnings(spec),
    ...(typeof spec.osUpdates === "object" && spec.controlPlane.count === 1
      ? [
          "osUpdates.window: the API is down while the only control plane reboots; raise controlPlane.count to avoid that",
        ]
      : []),
    ...(spec.type ? ['type: "shared" is deprecated and has no effect; remove it'] : []),
  ];
}

/** Returns the props that a running cluster cannot change without losing its nodes, its data or its endpoint. */
export function fixedProps(spec: OpenStackSpec): Record<string, string | boolean> {
  const { network, loadBalancer, etcd, cloudProvider } = spec;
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
    cloudProvider: cloudProvider && { ...cloudProvider, roles: undefined, keystoneRegion: undefined },
    dns: dns && [dns.zone, dns.name],
  };
}
