import {
  type FloatingIp,
  isTransient,
  type LoadBalancer,
  type OpenStack,
  type Port,
  type Resource,
  type Service,
  type Volume,
  type VolumeSnapshot,
} from "../api";

/** Lists that are read together. Ports go with the security groups, and snapshots with the volumes. */
export type InventoryPart = "servers" | "load balancers and floating IPs" | "security groups" | "volumes";

/** A part that could not be listed. */
export interface Gap {
  readonly part: InventoryPart;
  readonly cause: string;
  /** Another try may succeed. */
  readonly isTransient: boolean;
}

/** What a project holds, as far as Kubernetes may have made or be using it. */
export interface Inventory {
  readonly servers: readonly Resource[];
  readonly loadBalancers: readonly LoadBalancer[];
  readonly floatingIps: readonly FloatingIp[];
  readonly securityGroups: readonly Resource[];
  readonly ports: readonly Port[];
  readonly volumes: readonly Volume[];
  readonly snapshots: readonly VolumeSnapshot[];
  /** Their lists are empty here. So are those that depend on them, so that nothing is judged on half the facts. */
  readonly gaps: readonly Gap[];
  /** A sentence for each optional service that the region lacks. That is no fault, but it may be the wrong region. */
  readonly absences: readonly string[];
}

const OPTIONAL_SERVICES = [
  ["load-balancer", "load balancers"],
  ["volume", "volumes"],
] as const;

/** Whether an empty list of these parts means that there is none. */
export function isListed({ gaps }: Inventory, ...parts: InventoryPart[]): boolean {
  return !gaps.some(({ part }) => parts.includes(part));
}

export function describeGap({ part, cause }: Gap): string {
  return `could not check ${part}: ${cause}`;
}

export async function takeInventory(cloud: OpenStack): Promise<Inventory> {
  const gaps: Gap[] = [];
  const lacking = OPTIONAL_SERVICES.filter(([service]) => cloud.lacks(service));
  const list = async <T>(service: Service, path: string, key: string): Promise<T[]> =>
    lacking.some(([each]) => each === service) ? [] : cloud.list<T>(service, path, key);
  const read = <A, B>(part: InventoryPart, ...lists: [Promise<A[]>, Promise<B[]>]): Promise<[A[], B[]]> =>
    Promise.all(lists).catch((error: unknown) => {
      gaps.push({ part, cause: (error as Error).message, isTransient: isTransient(error) });
      return [[], []];
    });
  const allServers = list<Resource>("compute", "/servers/detail", "servers");
  const [[servers], [balancers, floatingIps], [securityGroups, ports], [volumes, snapshots]] = await Promise.all([
    read("servers", allServers, Promise.resolve([])),
    read(
      "load balancers and floating IPs",
      list<LoadBalancer>("load-balancer", "/lbaas/loadbalancers", "loadbalancers"),
      list<FloatingIp>("network", "/floatingips", "floatingips"),
    ),
    read(
      "security groups",
      list<Resource>("network", "/security-groups", "security_groups"),
      list<Port>("network", "/ports", "ports"),
    ),
    read(
      "volumes",
      allServers.then(() => list<Volume>("volume", "/volumes/detail", "volumes")),
      list<VolumeSnapshot>("volume", "/snapshots/detail", "snapshots"),
    ),
  ]);
  const loadBalancers = balancers.filter(({ provisioning_status: status }) => status !== "DELETED");
  const absences = lacking.map(([service, what]) => `did not look for ${what}: ${cloud.describeMissing(service)}`);
  return { servers, loadBalancers, floatingIps, securityGroups, ports, volumes, snapshots, gaps, absences };
}
