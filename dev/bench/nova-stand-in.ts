// Lists servers as Nova does, and notes when it is asked for one. The lab's Nova is too slow to create a thousand.
import { createServer } from "node:http";
import { ID_KEY, SCALED_KEY } from "../../lib/openstack/ownership/owners";
import { OWNERSHIP_KEY, ownershipId } from "../../lib/openstack/ownership/ownership-id";
import { PORT_KEY } from "../../lib/openstack/server-updates/metadata-keys";
import { listen } from "../../test/support/loopback";

/** Stands for the fields that the controller does not read. One of Nova's servers is about 2 kB. */
const OTHER_FIELDS = Object.fromEntries(
  Array.from({ length: 40 }, (_, n) => [`OS-EXT-OTHER:field_${n}`, `a value of some length ${n}`]),
);

export interface NovaStandIn {
  readonly authUrl: string;
  /** When each request for a new server arrived. */
  readonly askedAt: number[];
  close(): Promise<void>;
}

/** Each node's port and server have the node's name as their id. */
export async function startNovaStandIn(clusterId: string, nodes: readonly string[]): Promise<NovaStandIn> {
  const servers = nodes.map((name) => ({
    ...OTHER_FIELDS,
    id: name,
    name,
    status: "ACTIVE",
    tags: [`${ID_KEY}=${clusterId}`, `${SCALED_KEY}=${clusterId}`],
    metadata: { [OWNERSHIP_KEY]: ownershipId(clusterId, `${name}/server`), [PORT_KEY]: name },
  }));
  const askedAt: number[] = [];
  function answer({ pathname, searchParams }: URL): object {
    const last = pathname.split("/").at(-1) ?? "";
    if (last === "tokens") {
      const catalog = ["compute", "network"].map((type) => ({
        type,
        endpoints: [{ interface: "public", url: `${origin}/${type}` }],
      }));
      return { token: { project: { id: "project" }, user: { id: "user" }, catalog } };
    }
    if (last === "servers") return { server: { id: `new-${askedAt.push(performance.now())}` } };
    if (last === "ports") return { ports: [{ device_id: "" }] };
    if (last !== "detail") return { port: { id: last, description: ownershipId(clusterId, `${last}/port`) } };
    const start = servers.findIndex(({ id }) => id === searchParams.get("marker")) + 1;
    const page = servers.slice(start, start + Number(searchParams.get("limit")));
    return { servers: page, servers_links: [{ rel: "next", href: `${origin}/?marker=${page.at(-1)?.id}` }] };
  }
  const listener = await listen(
    createServer((request, response) => {
      response
        .writeHead(200, { "x-subject-token": "token" })
        .end(JSON.stringify(answer(new URL(request.url ?? "", origin))));
    }),
  );
  const origin = `http://127.0.0.1:${listener.port}`;
  return { authUrl: `${origin}/v3`, askedAt, close: () => listener.close() };
}
