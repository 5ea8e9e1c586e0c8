// Finds a cluster's resources in the cloud, so that Terraform can import those that its state lacks.
import { posix } from "node:path";
import { pick } from "../../util/pick";
import type { OpenStack, Resource } from "../api";
import { ID_KEY } from "../ownership/owners";
import { constructPathOf, OWNED_KINDS, type OwnedType, ownershipId } from "../ownership/ownership-id";

export interface Findings {
  /** The id that the provider imports, by construct path. */
  readonly ids: Readonly<Record<string, string>>;
  /** The flavors of the servers, by name. They come with the list of servers, and need no lookup. */
  readonly flavors: Readonly<Record<string, Readonly<Record<"vcpus" | "ram" | "disk", number>>>>;
  readonly problems: readonly string[];
}

export interface Item extends Resource {
  readonly status?: string;
  readonly provisioning_status?: string;
  readonly zone_id?: string;
  readonly port_id?: string | null;
  readonly device_id?: string;
  readonly device_owner?: string;
  readonly flavor?: Findings["flavors"][string] & { readonly original_name: string };
  readonly fixed_ips?: readonly { readonly subnet_id: string }[];
}

export interface Found {
  readonly constructPath: string;
  readonly id: string;
  readonly item: Item;
}

const isBeingDeleted = (item: Item): boolean => /delet/i.test(item.provisioning_status ?? item.status ?? "");

/** Finds resources by their ownership id. Each list is requested only once. */
export class Search {
  private readonly lists = new Map<string, Promise<Item[]>>();

  constructor(
    private readonly cloud: OpenStack,
    private readonly clusterId: string,
  ) {}

  async find(type: OwnedType): Promise<Found[]> {
    if (type === "openstack_lb_member_v2") return this.members();
    const found = await this.owned(type);
    if (type === "openstack_networking_router_v2") return [...found, ...(await this.interfacesOf(found))];
    if (type === "openstack_dns_recordset_v2")
      return found.map((set) => ({ ...set, id: `${set.item.zone_id}/${set.id}` }));
    if (type !== "openstack_networking_floatingip_v2") return found;
    const associations = found
      .filter(({ item }) => item.port_id)
      .map((ip) => ({ ...ip, constructPath: posix.join(ip.constructPath, "../use") }));
    return [...found, ...associations];
  }

  private async members(): Promise<Found[]> {
    const inPool = async ({ id: pool }: Found): Promise<Found[]> => {
      const members = await this.owned("openstack_lb_member_v2", `/lbaas/pools/${pool}`);
      return members.map((member) => ({ ...member, id: `${pool}/${member.id}` }));
    };
    return (await Promise.all((await this.owned("openstack_lb_pool_v2")).map(inPool))).flat();
  }

  /** A router interface cannot carry an ownership id, so it is found through its router and its subnet. */
  private async interfacesOf(routers: readonly Found[]): Promise<Found[]> {
    const subnets = new Set((await this.owned("openstack_networking_subnet_v2")).map(({ id }) => id));
    const ports = (await this.list("openstack_networking_port_v2")).filter(
      (port) => port.device_owner?.includes("interface") && port.fixed_ips?.some((ip) => subnets.has(ip.subnet_id)),
    );
    return routers.flatMap(({ id, constructPath }) =>
      ports
        .filter((port) => port.device_id === id)
        .map((item) => ({ constructPath: posix.join(constructPath, "../router-interface"), id: item.id, item })),
    );
  }

  private async owned(type: OwnedType, parent?: string): Promise<Found[]> {
    return (await this.list(type, parent)).flatMap((item) => {
      const constructPath = constructPathOf(item, OWNED_KINDS[type], this.clusterId);
      return constructPath === undefined || isBeingDeleted(item) ? [] : [{ constructPath, id: item.id, item }];
    });
  }

  private list(type: OwnedType, parent = ""): Promise<Item[]> {
    const { service, path, key } = OWNED_KINDS[type];
    const tag = `${ID_KEY}=${this.clusterId}`;
    const filters: Partial<Record<OwnedType, Record<string, string>>> = {
      openstack_compute_instance_v2: { tags: tag },
      openstack_images_image_v2: { tag, limit: "1000" },
      openstack_dns_recordset_v2: { description: ownershipId(this.clusterId, "*") },
    };
    const list = this.lists.get(parent + path) ?? this.cloud.list<Item>(service, parent + path, key, filters[type]);
    this.lists.set(parent + path, list);
    return list;
  }
}

/** Only reads from the cloud. If one service fails, the resources of the other services are still returned. */
export async function findImportIds(search: Search, types: readonly OwnedType[]): Promise<Findings> {
  const problems: string[] = [];
  const lists = types.map((type) =>
    search.find(type).catch((error: unknown) => {
      problems.push(`could not list ${OWNED_KINDS[type].key}: ${(error as Error).message}`);
      return [];
    }),
  );
  const candidates = new Map<string, string[]>();
  const flavors: Record<string, Findings["flavors"][string]> = {};
  for (const { constructPath, id, item } of (await Promise.all(lists)).flat()) {
    candidates.set(constructPath, [...(candidates.get(constructPath) ?? []), id]);
    if (item.flavor) flavors[item.flavor.original_name] = pick(item.flavor, ["vcpus", "ram", "disk"]);
  }

  const ids: Record<string, string> = {};
  for (const [constructPath, [id = "", ...duplicates]] of candidates) {
    if (duplicates.length === 0) ids[constructPath] = id;
    else
      problems.push(
        `${[id, ...duplicates].sort().join(" and ")} both stand for ${constructPath}; delete the one that is not in use`,
      );
  }
  return { ids, flavors, problems: problems.sort() };
}
