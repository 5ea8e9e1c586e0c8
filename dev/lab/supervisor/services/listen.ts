import { once } from "node:events";
import { rmSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { ListenOptions } from "node:net";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void> | void;

/** An HTTP server that answers 500, with the message, when its handler throws. */
export async function listen(where: ListenOptions, handler: Handler): Promise<Server> {
  if (where.path) rmSync(where.path, { force: true });
  const server = createServer((request, response) => {
    Promise.resolve()
      .then(() => handler(request, response))
      .catch((error: unknown) => {
        if (response.headersSent) response.destroy();
        else response.writeHead(500).end((error as Error).message);
      });
  });
  await once(server.listen(where), "listening");
  return server;
}
