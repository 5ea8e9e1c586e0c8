import { isTransient, type OpenStack, type Service } from "../api";
import type { FloatingIp, LoadBalancer, Port, Resource, Server, Volume, VolumeSnapshot } from "../api/resources";

/** Lists that succeed or fail together. Ports belong to "security groups", and snapshots to "volumes". */
export type InventorySection = "servers" | "load balancers and floating IPs" | "security groups" | "volumes";

interface Gap {
  readonly section: InventorySection;
  readonly cause: string;
  /** Another try may succeed. */
  readonly isTransient: boolean;
}

/** The resources of a project that Kubernetes may have created or may be using. */
export interface Inventory {
  readonly servers: readonly Server[];
  readonly loadBalancers: readonly LoadBalancer[];
  readonly floatingIps: readonly FloatingIp[];
  readonly securityGroups: readonly Resource[];
  readonly ports: readonly Port[];
  readonly volumes: readonly Volume[];
  readonly snapshots: readonly VolumeSnapshot[];
  /** These sections are empty, as are the lists that depend on them, so that nothing is judged on partial data. */
  readonly gaps: readonly Gap[];
  /** A message for each optional service that the region lacks. This is not an error, but the region may be wrong. */
  readonly absences: readonly string[];
}

const OPTIONAL_SERVICES = [
  ["load-balancer", "load balancers"],
  ["volume", "volumes"],
] as const;

/** Whether these sections were listed, so that an empty list really means that no such resource exists. */
export function isListed({ gaps }: Inventory, ...sections: InventorySection[]): boolean {
  return !gaps.some(({ section }) => sections.includes(section));
}

export function describeGap({ section, cause }: Gap): string {
  return `could not check ${section}: ${cause}`;
}

export async function takeInventory(cloud: OpenStack): Promise<Inventory> {
  const gaps: Gap[] = [];
  const lacking = OPTIONAL_SERVICES.filter(([service]) => cloud.lacks(service));
  const list = async <T>(service: Service, path: string, key: string): Promise<T[]> =>
    lacking.some(([each]) => each === service) ? [] : cloud.list<T>(service, path, key);
  const read = <A, B>(section: InventorySection, ...lists: [Promise<A[]>, Promise<B[]>]): Promise<[A[], B[]]> =>
    Promise.all(lists).catch((error: unknown) => {
      gaps.push({ section, cause: (error as Error).message, isTransient: isTransient(error) });
      return [[], []];
    });
  const allServers = list<Server>("compute", "/servers/detail", "servers");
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
