// Finds a cluster's resources in the cloud, so that Terraform can import those that its state lacks.
import { posix } from "node:path";
import type { OpenStack, Resource } from "../api";
import { ID_KEY } from "../ownership/owners";
import { OWNED_KINDS, type OwnedType, ownershipId, partOf } from "../ownership/ownership-id";

export interface Findings {
  /** The id that the provider imports, by part. */
  readonly ids: Readonly<Record<string, string>>;
  readonly problems: readonly string[];
}

export interface Item extends Resource {
  readonly status?: string;
  readonly provisioning_status?: string;
  readonly zone_id?: string;
  readonly port_id?: string | null;
  readonly device_id?: string;
  readonly device_owner?: string;
  readonly fixed_ips?: readonly { readonly subnet_id: string }[];
}

export interface Found {
  readonly part: string;
  readonly id: string;
  readonly item: Item;
}

const isGoing = (item: Item): boolean => /delet/i.test(item.provisioning_status ?? item.status ?? "");

/** Each list is read once. */
export class Search {
  private readonly lists = new Map<string, Promise<Item[]>>();

  constructor(
    private readonly cloud: OpenStack,
    private readonly clusterId: string,
  ) {}

  async find(type: OwnedType): Promise<Found[]> {
    if (type === "openstack_lb_member_v2") return this.members();
    const found = await this.stamped(type);
    if (type === "openstack_networking_router_v2") return [...found, ...(await this.interfacesOf(found))];
    if (type === "openstack_dns_recordset_v2")
      return found.map((set) => ({ ...set, id: `${set.item.zone_id}/${set.id}` }));
    if (type !== "openstack_networking_floatingip_v2") return found;
    const uses = found.filter(({ item }) => item.port_id).map((ip) => ({ ...ip, part: posix.join(ip.part, "../use") }));
    return [...found, ...uses];
  }

  private async members(): Promise<Found[]> {
    const inPool = async ({ id: pool }: Found): Promise<Found[]> => {
      const members = await this.stamped("openstack_lb_member_v2", `/lbaas/pools/${pool}`);
      return members.map((member) => ({ ...member, id: `${pool}/${member.id}` }));
    };
    return (await Promise.all((await this.stamped("openstack_lb_pool_v2")).map(inPool))).flat();
  }

  /** An interface takes no stamp, but it joins two things that have one. */
  private async interfacesOf(routers: readonly Found[]): Promise<Found[]> {
    const subnets = new Set((await this.stamped("openstack_networking_subnet_v2")).map(({ id }) => id));
    const ports = (await this.list("openstack_networking_port_v2")).filter(
      (port) => port.device_owner?.includes("interface") && port.fixed_ips?.some((ip) => subnets.has(ip.subnet_id)),
    );
    return routers.flatMap(({ id, part }) =>
      ports
        .filter((port) => port.device_id === id)
        .map((item) => ({ part: posix.join(part, "../router-interface"), id: item.id, item })),
    );
  }

  private async stamped(type: OwnedType, parent?: string): Promise<Found[]> {
    return (await this.list(type, parent)).flatMap((item) => {
      const part = partOf(item, OWNED_KINDS[type], this.clusterId);
      return part === undefined || isGoing(item) ? [] : [{ part, id: item.id, item }];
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

/** It changes nothing, and a service that fails costs only its own resources. */
export async function findParts(cloud: OpenStack, clusterId: string, types: readonly OwnedType[]): Promise<Findings> {
  const search = new Search(cloud, clusterId);
  const problems: string[] = [];
  const lists = types.map((type) =>
    search.find(type).catch((error: unknown) => {
      problems.push(`could not list ${OWNED_KINDS[type].key}: ${(error as Error).message}`);
      return [];
    }),
  );
  const candidates = new Map<string, string[]>();
  for (const { part, id } of (await Promise.all(lists)).flat())
    candidates.set(part, [...(candidates.get(part) ?? []), id]);

  const ids: Record<string, string> = {};
  for (const [part, [id = "", ...twins]] of candidates) {
    if (twins.length === 0) ids[part] = id;
    else
      problems.push(`${[id, ...twins].sort().join(" and ")} both stand for ${part}; delete the one that is not in use`);
  }
  return { ids, problems: problems.sort() };
}
