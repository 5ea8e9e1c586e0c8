// Finds and deletes resources that carry a cluster's ownership id. Terraform deletes only those in its state.
import { ignoring, isApiError } from "../../http/errors";
import { forEachLimited } from "../../util/concurrency";
import { pollUntil } from "../../util/poll";
import type { StepOptions } from "../../util/step-options";
import { type Found, type Item, Search } from "../adoption/search";
import type { OpenStack } from "../api";
import { OWNED_KINDS, type OwnedType } from "../ownership/ownership-id";

const PAUSE_MS = 1000;
const CONCURRENCY = 10;
export const ROUTER_INTERFACE = "openstack_networking_router_interface_v2";

export type Deletable = OwnedType | typeof ROUTER_INTERFACE;

/** Each type with its name in messages. No type has to wait for the deletion of a later one. */
export const DELETION_ORDER: ReadonlyMap<Deletable, string> = new Map([
  ["openstack_compute_instance_v2", "server"],
  ["openstack_blockstorage_volume_v3", "volume"],
  ["openstack_lb_loadbalancer_v2", "load balancer"],
  ["openstack_lb_pool_v2", "pool"],
  ["openstack_lb_listener_v2", "listener"],
  ["openstack_lb_member_v2", "member"],
  ["openstack_networking_port_v2", "port"],
  ["openstack_networking_floatingip_v2", "floating IP"],
  ["openstack_dns_recordset_v2", "DNS record"],
  [ROUTER_INTERFACE, "router interface"],
  ["openstack_networking_router_v2", "router"],
  ["openstack_networking_secgroup_v2", "security group"],
  ["openstack_networking_subnet_v2", "subnet"],
  ["openstack_networking_network_v2", "network"],
  ["openstack_compute_servergroup_v2", "server group"],
  ["openstack_images_image_v2", "image"],
]);

export interface OwnedResource extends Found {
  readonly type: Deletable;
}

export function describeOwned({ type, constructPath, item }: OwnedResource): string {
  return `${DELETION_ORDER.get(type) ?? type} ${item.name || constructPath} (${item.id})`;
}

const searchedAs = (type: Deletable): OwnedType =>
  type === ROUTER_INTERFACE ? "openstack_networking_router_v2" : type;

/** Returns the resources in deletion order. If a service fails, logs the error and omits only its resources. */
export async function findOwned(
  project: OpenStack,
  clusterId: string,
  types: readonly Deletable[],
  log: StepOptions["log"],
): Promise<OwnedResource[]> {
  const search = new Search(project, clusterId);
  const find = async (type: Deletable): Promise<OwnedResource[]> => {
    const { service, key } = OWNED_KINDS[searchedAs(type)];
    if (project.lacks(service)) return [];
    const found = await search.find(searchedAs(type)).catch((error: unknown) => {
      log(`could not check ${key} for what a killed deploy left: ${(error as Error).message}`);
      return [];
    });
    // The search also returns the interface of a router and the association of a floating IP.
    const isWanted = ({ constructPath }: Found): boolean =>
      constructPath.endsWith("/router-interface") === (type === ROUTER_INTERFACE) && !constructPath.endsWith("/use");
    return found.filter(isWanted).map((each) => ({ ...each, type }));
  };
  return (await Promise.all([...DELETION_ORDER.keys()].filter((type) => types.includes(type)).map(find))).flat();
}

function pathOf({ type, id, item }: OwnedResource): string {
  const [parent = ""] = id.split("/");
  if (type === "openstack_lb_member_v2") return `/lbaas/pools/${parent}/members/${item.id}`;
  if (type === "openstack_dns_recordset_v2") return `/zones/${parent}/recordsets/${item.id}`;
  if (type === ROUTER_INTERFACE) return `/ports/${id}`;
  return `${OWNED_KINDS[type].path.replace("/detail", "")}/${id}`;
}

/** Requests the deletion unless it is already in progress. Returns whether the resource is deleted. */
async function deleteOnce(project: OpenStack, resource: OwnedResource): Promise<boolean> {
  const { service } = OWNED_KINDS[searchedAs(resource.type)];
  const path = pathOf(resource);
  const reply = await project.request<Item>(service, "GET", path).catch(ignoring("not-found"));
  if (!reply) return true;
  // Glance and Designate do not wrap their answers.
  const item = "id" in reply ? reply : (Object.values(reply)[0] as Item);
  const status = item.provisioning_status ?? item.status ?? "";
  if (/deleted$/i.test(status)) return true;
  if (/^(deleting|PENDING_DELETE)$/.test(status)) return false;
  if (resource.type === ROUTER_INTERFACE) {
    await project.request("network", "PUT", `/routers/${item.device_id ?? ""}/remove_router_interface`, {
      port_id: item.id,
    });
  } else {
    await project.delete(service, resource.type === "openstack_lb_loadbalancer_v2" ? `${path}?cascade=true` : path);
  }
  return false;
}

/** Returns when the resources are deleted, or at the deadline. Logs each resource that remains. */
export async function deleteOwned(
  project: OpenStack,
  resources: readonly OwnedResource[],
  { deadline, log }: StepOptions,
): Promise<void> {
  const remove = async (resource: OwnedResource): Promise<void> => {
    log(`deleting ${describeOwned(resource)}, which the state lacks`);
    let obstacle = "time ran out";
    // The first check follows the request at once, because many resources are deleted synchronously.
    const pauseMs = (attempts: number): number => (attempts === 1 ? 0 : PAUSE_MS);
    const isDeleted = await pollUntil({ deadline, pauseMs }, async (attempts) => {
      try {
        if (await deleteOnce(project, resource)) return true;
      } catch (error) {
        obstacle = (error as Error).message;
        // The cloud refuses for a while to delete a resource that is still being created or still in use.
        if (!isApiError(error, "conflict", "invalid", "retryable", "not-found")) return false;
      }
      return Date.now() + pauseMs(attempts) >= deadline ? false : undefined;
    });
    if (!isDeleted) log(`could not delete ${describeOwned(resource)}: ${obstacle}`);
  };
  for (const type of DELETION_ORDER.keys()) {
    const ofType = resources.filter((each) => each.type === type);
    await forEachLimited(ofType, CONCURRENCY, remove);
  }
}
