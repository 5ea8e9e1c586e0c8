// Compares each quota with what the stack adds: what it declares, less what it already has.
import type { OpenStack } from "../api";
import type { OwnedType } from "../ownership/ownership-id";
import { byNameOrId, type Check, type Context, type Flavor } from "./context";
import type { PoolDemand } from "./demand";

export type Limits = Readonly<Partial<Record<string, number>>>;

const NEUTRON_QUOTAS = {
  network: "openstack_networking_network_v2",
  subnet: "openstack_networking_subnet_v2",
  router: "openstack_networking_router_v2",
  port: "openstack_networking_port_v2",
  floatingip: "openstack_networking_floatingip_v2",
  security_group: "openstack_networking_secgroup_v2",
  security_group_rule: "openstack_networking_secgroup_rule_v2",
} as const;

const SERVER = "openstack_compute_instance_v2";

const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** A negative limit means that there is none. */
function shortage(prop: string, quota: string, added: number, limit = -1, used = 0): string[] {
  const missing = used + added - limit;
  if (limit < 0 || added <= 0 || missing <= 0) return [];
  return [
    `${prop}: the quota of ${quota} is ${missing} short: this adds ${added}, and ${used} of ${limit} are in use; ask for more, or use less`,
  ];
}

export function flavorShortages(prop: string, limits: Limits, added: Pick<Flavor, "vcpus" | "ram">): string[] {
  return [
    ...shortage(prop, "cores", added.vcpus, limits.maxTotalCores, limits.totalCoresUsed),
    ...shortage(prop, "RAM in MiB", added.ram, limits.maxTotalRAMSize, limits.totalRAMUsed),
  ];
}

async function added({ demand, existing }: Context, type: OwnedType): Promise<number> {
  const scaled = type === SERVER ? sum(demand.pools.map((pool) => pool.scaled ?? 0)) : 0;
  const declared = (demand.counts[type] ?? 0) + scaled;
  // The search also returns the interface of a router and the association of a floating IP.
  const found = declared > 0 ? await existing?.find(type) : [];
  return (
    declared - (found ?? []).filter(({ constructPath }) => !/\/(router-interface|use)$/.test(constructPath)).length
  );
}

/** Adds up `size` over the servers that do not exist yet. */
async function addedByServers(
  { demand, existing }: Context,
  size: (pool: PoolDemand) => number | undefined,
): Promise<number> {
  const servers = (await existing?.find(SERVER)) ?? [];
  const lacking = ({ serverPrefix, count }: PoolDemand): number =>
    Math.max(count - servers.filter(({ item }) => item.name?.replace(/a?\d+$/, "") === serverPrefix).length, 0);
  return sum(demand.pools.map((pool) => lacking(pool) * (size(pool) ?? 0)));
}

/** The pool that asks for the most is the likeliest to be the mistake. */
function largestPool({ demand }: Context): string {
  return demand.pools.toSorted((a, b) => b.count - a.count)[0]?.prop ?? "nodePools";
}

export async function limitsOf(cloud: OpenStack, service: "compute" | "volume"): Promise<Limits> {
  return (await cloud.request<{ limits: { absolute: Limits } }>(service, "GET", "/limits")).limits.absolute;
}

export const checkComputeQuota: Check = async (context) => {
  const [limits, flavors] = await Promise.all([limitsOf(context.cloud, "compute"), context.flavors]);
  const ofFlavors = (size: "vcpus" | "ram"): Promise<number> =>
    addedByServers(context, ({ flavor }) => byNameOrId(flavors, flavor?.value)?.[size]);
  const prop = largestPool(context);
  const groups = await added(context, "openstack_compute_servergroup_v2");
  return [
    ...shortage(prop, "instances", await added(context, SERVER), limits.maxTotalInstances, limits.totalInstancesUsed),
    ...flavorShortages(prop, limits, { vcpus: await ofFlavors("vcpus"), ram: await ofFlavors("ram") }),
    ...shortage("antiAffinity", "server groups", groups, limits.maxServerGroups, limits.totalServerGroupsUsed),
    ...context.demand.pools.flatMap(({ prop, count, hasServerGroup }) =>
      hasServerGroup
        ? shortage(`${prop}.antiAffinity`, "members of a server group", count, limits.maxServerGroupMembers)
        : [],
    ),
  ];
};

export const checkVolumeQuota: Check = async (context) => {
  const volumes = await addedByServers(context, ({ bootGiB, dataGiB }) => [bootGiB, dataGiB].filter(Boolean).length);
  if (volumes === 0 || context.cloud.lacks("volume")) return [];
  const gigabytes = await addedByServers(context, ({ bootGiB = 0, dataGiB = 0 }) => bootGiB + dataGiB);
  const limits = await limitsOf(context.cloud, "volume");
  const prop = context.demand.pools.some(({ bootGiB }) => bootGiB) ? "bootVolume" : "etcd.volume";
  return [
    ...shortage(prop, "volumes", volumes, limits.maxTotalVolumes, limits.totalVolumesUsed),
    ...shortage(prop, "volume GiB", gigabytes, limits.maxTotalVolumeGigabytes, limits.totalGigabytesUsed),
  ];
};

export const checkNetworkQuota: Check = async (context) => {
  const { cloud } = context;
  type Details = Partial<Record<string, { readonly limit: number; readonly used: number }>>;
  const { quota } = await cloud.request<{ quota: Details }>("network", "GET", `/quotas/${cloud.projectId}/details`);
  const shortages = Object.entries(NEUTRON_QUOTAS).map(async ([name, type]) => {
    const prop = name === "port" ? largestPool(context) : "network";
    return shortage(prop, `${name}s`, await added(context, type), quota[name]?.limit, quota[name]?.used);
  });
  return (await Promise.all(shortages)).flat();
};

export const checkLoadBalancerQuota: Check = async (context) => {
  const { cloud } = context;
  if (cloud.lacks("load-balancer")) return [];
  const count = await added(context, "openstack_lb_loadbalancer_v2");
  if (count <= 0) return [];
  // Octavia answers null where the cloud's default applies, and does not tell how much is in use.
  const [{ quota }, inUse] = await Promise.all([
    cloud.request<{ quota: { load_balancer: number | null } }>(
      "load-balancer",
      "GET",
      `/lbaas/quotas/${cloud.projectId}`,
    ),
    cloud.list("load-balancer", "/lbaas/loadbalancers", "loadbalancers"),
  ]);
  return shortage("loadBalancer", "load balancers", count, quota.load_balancer ?? -1, inUse.length);
};
