import type { Session } from "../openstack";
import type { InventoryItem, Service } from "../types";
import { until } from "../until";

interface Collection {
  readonly kind: string;
  readonly service: Service;
  readonly path: string;
  /** The key of the list in the reply. */
  readonly key: string;
  readonly listQuery?: string;
  readonly deleteQuery?: string;
}

interface Row {
  readonly id: string;
  readonly name?: string | null;
  readonly type?: string;
  readonly zone_id?: string;
  readonly floating_ip_address?: string;
  readonly device_id?: string;
  readonly device_owner?: string;
  readonly keypair?: { readonly name: string };
}

/** In an order in which they can be deleted. */
function collections({ projectId, userId }: Session): Collection[] {
  const neutron = (kind: string): Collection => {
    const path = `/v2.0/${kind.replace("_", "-")}s`;
    return { kind, service: "network", path, key: `${kind}s`, listQuery: `?project_id=${projectId}` };
  };
  const credentials = `/users/${userId}/application_credentials`;
  return [
    {
      kind: "loadbalancer",
      service: "load-balancer",
      path: "/v2/lbaas/loadbalancers",
      key: "loadbalancers",
      deleteQuery: "?cascade=true",
    },
    { kind: "server", service: "compute", path: "/servers", key: "servers" },
    { kind: "server_group", service: "compute", path: "/os-server-groups", key: "server_groups" },
    { kind: "keypair", service: "compute", path: "/os-keypairs", key: "keypairs" },
    { kind: "snapshot", service: "volume", path: "/snapshots", key: "snapshots" },
    { kind: "volume", service: "volume", path: "/volumes", key: "volumes" },
    ...["floatingip", "port", "router", "subnet", "network", "security_group"].map(neutron),
    { kind: "image", service: "image", path: "/v2/images", key: "images", listQuery: `?owner=${projectId}` },
    { kind: "recordset", service: "dns", path: "/v2/recordsets", key: "recordsets" },
    { kind: "zone", service: "dns", path: "/v2/zones", key: "zones" },
    { kind: "application_credential", service: "identity", path: credentials, key: "application_credentials" },
  ];
}

export async function inventory(session: Session): Promise<InventoryItem[]> {
  const lists = await Promise.all(
    collections(session).map(async (collection) =>
      (await list(session, collection)).map((row) => ({
        kind: collection.kind,
        id: row.id,
        name: row.name ?? row.floating_ip_address ?? "",
      })),
    ),
  );
  return lists.flat();
}

/** Deletion is asynchronous and things hold each other, so it goes round until nothing is left. */
export async function purge(session: Session): Promise<void> {
  let refusal = "";
  const round = async (): Promise<boolean> => {
    let clean = true;
    for (const collection of collections(session)) {
      for (const row of await list(session, collection)) {
        clean = false;
        await remove(session, collection, row).catch((error: unknown) => (refusal = (error as Error).message));
      }
      // Octavia must be left to delete its own ports.
      if (!clean && collection.kind === "server") return false;
    }
    return clean;
  };
  await until("the project to be empty", 180_000, round, 1000).catch((error: unknown) => {
    throw new Error(`${(error as Error).message} ${refusal}`);
  });
}

async function list(session: Session, { kind, service, path, key, listQuery = "" }: Collection): Promise<Row[]> {
  const rows = (await session.request<Record<string, Row[]>>(service, "GET", path + listQuery))[key] ?? [];
  return rows
    .map((row) => (row.keypair ? { id: row.keypair.name, name: row.keypair.name } : row))
    .filter(({ name }) => !(kind === "security_group" && name === "default"))
    .filter(({ type }) => !(kind === "recordset" && (type === "SOA" || type === "NS")));
}

function remove(session: Session, { kind, service, path, deleteQuery = "" }: Collection, row: Row): Promise<unknown> {
  if (row.device_owner === "network:router_interface") {
    return session.request(service, "PUT", `/v2.0/routers/${row.device_id ?? ""}/remove_router_interface`, {
      port_id: row.id,
    });
  }
  const parent = kind === "recordset" ? `/v2/zones/${row.zone_id ?? ""}/recordsets` : path;
  return session.request(service, "DELETE", `${parent}/${row.id}${deleteQuery}`);
}
