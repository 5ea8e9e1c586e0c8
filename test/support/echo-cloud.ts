import { createServer as createPlainServer, type IncomingMessage, type ServerResponse } from "node:http";
import { createServer } from "node:https";
import { text } from "node:stream/consumers";
import type { KeyPair } from "../../lib/pki/certificate";
import { listen } from "./loopback";

/**
 * A cloud with the regions R1 and R2 that accepts any login. The id of its only network and volume echoes the login and
 * the endpoint that were used.
 */
export interface EchoCloud {
  readonly origin: string;
  readonly authUrl: string;
  close(): Promise<void>;
}

/** Returns the values in a request, sorted by key: `{ name: "ann", domain: { id: "d" } }` becomes `id=d ann`. */
function wordsOf(value: unknown, key = ""): string[] {
  if (typeof value === "string") return [key === "id" ? `id=${value}` : value];
  const entries = Object.entries(value ?? {}).filter(([name]) => name !== "methods");
  return entries.sort(([a], [b]) => a.localeCompare(b)).flatMap(([name, child]) => wordsOf(child, name));
}

export async function startEchoCloud(description: string, tls?: KeyPair): Promise<EchoCloud> {
  const endpoints = (type: string, version: string): object => ({
    type,
    endpoints: ["R1", "R2"].flatMap((region) =>
      ["internal", "public"].map((kind) => ({
        region,
        region_id: region,
        interface: kind,
        url: `${origin}/${region}-${kind}/${type}${version}`,
      })),
    ),
  });

  function answer({ method, url = "", headers }: IncomingMessage, sent: string): [number, string, object] {
    const token = String(headers["x-auth-token"]);
    const path = new URL(url, origin).pathname;
    if (path.endsWith("/v3/auth/tokens")) {
      const catalog = [
        endpoints("network", ""),
        endpoints("volumev2", "/v3/p"),
        endpoints("volumev3", "/v3/p"),
        endpoints("neutron-next", ""),
      ];
      const body = { token: { project: { id: "project-1" }, user: { id: "user-1" }, catalog } };
      if (method === "GET") return [200, token, body];
      const { identity, scope } = (JSON.parse(sent) as { auth: Record<string, unknown> }).auth;
      return [201, `${wordsOf(identity).join(" ")} in ${wordsOf(scope).join(" ") || "no project"}`, body];
    }
    const items = [{ id: `${token} at ${path}`, name: "telltale", description }];
    return [200, token, path.includes("/volumes") ? { volumes: items } : { networks: items }];
  }

  function serve(request: IncomingMessage, response: ServerResponse): void {
    void text(request).then((sent) => {
      const [status, token, body] = answer(request, sent);
      response.writeHead(status, { "x-subject-token": token, "content-type": "application/json" });
      response.end(JSON.stringify(body));
    });
  }

  const listener = await listen(
    tls ? createServer({ cert: tls.certificate, key: tls.key }, serve) : createPlainServer(serve),
  );
  const origin = `${tls ? "https" : "http"}://127.0.0.1:${listener.port}`;
  return { origin, authUrl: `${origin}/v3`, close: () => listener.close() };
}
