import { ENDPOINTS, PASSWORD } from "./constants";
import type { HttpOptions, HttpReply, Service } from "./types";

export type Fetch = (url: string, options: HttpOptions) => Promise<HttpReply>;

interface TokenReply {
  readonly token: { readonly user: { readonly id: string }; readonly project: { readonly id: string } };
}

/** A login to the lab's OpenStack. Each project has a user of the same name. */
export class Session {
  private constructor(
    private readonly fetch: Fetch,
    private readonly token: string,
    readonly userId: string,
    readonly projectId: string,
  ) {}

  static async logIn(fetch: Fetch, name: string, user = name): Promise<Session> {
    const domain = { id: "default" };
    const identity = { methods: ["password"], password: { user: { name: user, domain, password: PASSWORD } } };
    const body = { auth: { identity, scope: { project: { name, domain } } } };
    const reply = await send(fetch, "POST", `${ENDPOINTS.identity}/auth/tokens?nocatalog`, {}, body);
    const { token } = JSON.parse(reply.body) as TokenReply;
    return new Session(fetch, reply.headers["x-subject-token"] ?? "", token.user.id, token.project.id);
  }

  async request<Reply = unknown>(service: Service, method: string, path: string, body?: unknown): Promise<Reply> {
    const base = service === "volume" ? `${ENDPOINTS.volume}/${this.projectId}` : ENDPOINTS[service];
    const version = service === "compute" ? { "OpenStack-API-Version": "compute 2.79" } : undefined;
    const reply = await send(this.fetch, method, base + path, { "X-Auth-Token": this.token, ...version }, body);
    return (
      reply.headers["content-type"]?.includes("json") && reply.body ? JSON.parse(reply.body) : undefined
    ) as Reply;
  }
}

async function send(
  fetch: Fetch,
  method: string,
  url: string,
  extra: Record<string, string>,
  body: unknown,
): Promise<HttpReply> {
  const headers = {
    Accept: "application/json",
    ...(body === undefined ? {} : { "Content-Type": "application/json" }),
    ...extra,
  };
  const reply = await fetch(url, { method, headers, body: body === undefined ? undefined : JSON.stringify(body) });
  if (reply.status >= 400) throw new Error(`${method} ${url} gave ${reply.status}: ${reply.body}`);
  return reply;
}
