import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { type IncomingMessage, request as forward } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream/promises";
import { ADDRESSES, PROXY_PORT } from "../../constants";
import { statePath } from "../../paths";
import { listen } from "./listen";

/** A forward proxy. Like a company's, it reaches the outside and not the tenants' private addresses. */
export async function serveProxy(): Promise<void> {
  const server = await listen({ host: ADDRESSES.proxy, port: PROXY_PORT }, async (request, response) => {
    record(request);
    const upstream = forward(request.url ?? "", { method: request.method, headers: request.headers, agent: false });
    request.pipe(upstream.on("error", () => undefined));
    const reply = await once(upstream, "response").then(
      ([message]) => message as IncomingMessage,
      () => undefined,
    );
    if (reply) await pipeline(reply, response.writeHead(reply.statusCode ?? 502, reply.headers));
    else response.writeHead(502).end(`The lab's proxy cannot reach ${request.url ?? ""}\n`);
  });

  server.on("connect", (request, client, head) => {
    record(request);
    const [, host, port] = /^(.+):(\d{1,5})$/.exec(request.url ?? "") ?? [];
    client.on("error", () => undefined);
    if (!host || Number(port) > 65535) return void client.end("HTTP/1.1 400 Bad Request\r\n\r\n");
    const upstream = connect(Number(port), host, () => {
      client.write("HTTP/1.1 200 Connection established\r\n\r\n");
      upstream.write(head);
      client.pipe(upstream).pipe(client);
    });
    upstream.on("error", () => client.end(upstream.bytesWritten > 0 ? "" : "HTTP/1.1 502 Bad Gateway\r\n\r\n"));
    client.on("close", () => upstream.destroy());
  });
}

function record({ socket, method = "", url = "" }: IncomingMessage): void {
  appendFileSync(statePath("cloud/log/proxy.log"), `${socket.remoteAddress ?? ""} ${method} ${url}\n`);
}
