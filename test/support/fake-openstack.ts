import { createServer as createPlainServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer } from "node:https";
import { text } from "node:stream/consumers";
import type { KeyPair } from "../../lib/pki/certificate";
import { listen } from "./loopback";

export type Item = { id: string } & Record<string, unknown>;

export const PROJECT_ID = "project-1";
const PAGE_SIZE = 2;
const SERVICE_TYPES = ["compute", "network", "volumev3", "load-balancer"];
const LISTS = ["servers", "loadbalancers", "floatingips", "security_groups", "ports", "volumes", "snapshots"] as const;

export type FakeResources = Partial<Record<(typeof LISTS)[number], Item[]>>;

/**
 * How the fake refuses a request: with a status, with a status and a Retry-After header, or by dropping the connection.
 */
export type Refusal = number | { readonly status: number; readonly retryAfter: string } | "reset";

export interface CatalogEntry {
  type: string;
  endpoints: { interface: string; region_id: string; url: string }[];
}

/** A minimal OpenStack on loopback, for errors that the lab cannot produce. Lists return two items per page. */
export interface FakeOpenStack {
  readonly authUrl: string;
  readonly resources: Required<FakeResources>;
  /** The `auth` of each login. */
  readonly logins: unknown[];
  /** Initially, the public endpoint of each service in the region "one". */
  catalog: CatalogEntry[];
  /** Decides whether to refuse a request, such as `GET /network/v2.0/ports`. */
  refuse: (request: string) => Refusal | undefined;
  ids(): string[];
  close(): Promise<void>;
}

export async function startFakeOpenStack(initial: FakeResources = {}, tls?: KeyPair): Promise<FakeOpenStack> {
  const resources = Object.fromEntries(
    LISTS.map((name) => [name, structuredClone(initial[name] ?? [])]),
  ) as Required<FakeResources>;

  function answer(method: string, url: URL, body: Record<string, object>): [number, object?] {
    if (url.pathname === "/v3/auth/tokens") {
      fake.logins.push(body.auth);
      const { catalog } = fake;
      return [201, { token: { project: { id: PROJECT_ID }, user: { id: "user-1" }, catalog } }];
    }
    const [name = "", id = "detail", action, volume] = url.pathname.replace("/lbaas", "").split("/").slice(3);
    const key = name.replace("-", "_") as keyof FakeResources;
    if (!LISTS.includes(key)) return [404];
    const list = resources[key];
    if (id === "detail") {
      const start = list.findIndex((item) => item.id === url.searchParams.get("marker")) + 1;
      const page = list.slice(start, start + PAGE_SIZE);
      const href = `https://internal.invalid/?marker=${page.at(-1)?.id}`;
      return [200, { [key]: page, [`${key}_links`]: start + PAGE_SIZE < list.length ? [{ rel: "next", href }] : [] }];
    }
    const item = list.find((each) => each.id === id);
    if (!item) return [404];
    if (method === "GET") return [200, { [key.slice(0, -1)]: item }];
    if (action === "metadata" && method === "DELETE") Reflect.deleteProperty(item.metadata as object, volume ?? "");
    else if (action === "tags") item.tags = body.tags;
    else if (action === "metadata") Object.assign(item.metadata as object, body.metadata);
    else if (action) Object.assign(resources.volumes.find((each) => each.id === volume) ?? {}, { attachments: [] });
    else if (method === "PUT") Object.assign(item, body.port);
    else if (isInUse(item)) return [409, { conflict: { message: "It is in use." } }];
    else list.splice(list.indexOf(item), 1);
    return [200, {}];
  }

  const isInUse = ({ id, attachments = [] }: Item): boolean =>
    (attachments as unknown[]).length > 0 ||
    resources.ports.some((port) => (port.security_groups as string[]).includes(id)) ||
    resources.snapshots.some((snapshot) => snapshot.volume_id === id);

  function serve(request: IncomingMessage, response: ServerResponse): void {
    void text(request).then((sent) => {
      const url = new URL(request.url ?? "", origin);
      const refusal = fake.refuse(`${request.method} ${url.pathname}`);
      if (refusal === "reset") return void request.socket.destroy();
      if (typeof refusal === "object") response.setHeader("retry-after", refusal.retryAfter);
      const [status, body] = refusal
        ? [typeof refusal === "object" ? refusal.status : refusal, { error: { message: `Refused: ${sent}` } }]
        : answer(request.method ?? "", url, JSON.parse(sent || "{}") as Record<string, object>);
      response.writeHead(status, { "x-subject-token": "token" }).end(JSON.stringify(body));
    });
  }

  const listener = await listen(
    tls ? createServer({ cert: tls.certificate, key: tls.key }, serve) : createPlainServer(serve),
  );
  const origin = `${tls ? "https" : "http"}://127.0.0.1:${listener.port}`;
  const fake: FakeOpenStack = {
    authUrl: `${origin}/v3`,
    resources,
    logins: [],
    catalog: SERVICE_TYPES.map((type) => ({
      type,
      endpoints: [{ interface: "public", region_id: "one", url: `${origin}/${type}` }],
    })),
    refuse: () => undefined,
    ids: () =>
      Object.values(resources)
        .flatMap((list) => list.map(({ id }) => id))
        .sort(),
    close: () => listener.close(),
  };
  return fake;
}
