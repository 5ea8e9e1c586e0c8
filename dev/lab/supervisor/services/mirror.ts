import { createReadStream, statSync } from "node:fs";
import { join, posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { ADDRESSES, PASSWORD } from "../../constants";
import { listen } from "./listen";
import { serveImage } from "./registry";

/**
 * Serves `/<upstream host>/<upstream path>` from the first folder that has it, and images below `/v2`. Paths below
 * `/private` need the user `lab` and the lab's password.
 */
export async function serveMirror(folders: readonly string[], imageStore: string): Promise<void> {
  await listen({ host: ADDRESSES.mirror, port: 80 }, async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://mirror");
    const path = posix.normalize(decodeURIComponent(pathname));
    if (path.startsWith("/private/") && request.headers.authorization !== `Basic ${btoa(`lab:${PASSWORD}`)}`) {
      response.writeHead(403).end("This path needs the lab's login\n");
      return;
    }
    if (await serveImage(imageStore, path, response)) return;
    for (const file of folders.map((folder) => join(folder, path))) {
      const stats = statSync(file, { throwIfNoEntry: false });
      if (!stats?.isFile()) continue;
      response.writeHead(200, { "Content-Length": stats.size });
      await pipeline(createReadStream(file, { highWaterMark: 1 << 20 }), response);
      return;
    }
    response.writeHead(404).end(`The lab's mirror has no ${path}\n`);
  });
}
