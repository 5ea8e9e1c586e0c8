import { createReadStream, statSync } from "node:fs";
import { mkdir, readdir } from "node:fs/promises";
import { join, posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { ADDRESSES, PASSWORD } from "../../constants";
import { statePath } from "../../paths";
import type { Assets } from "../../protocol";
import { listen } from "./listen";
import { serveImage } from "./registry";

/**
 * Serves `/<upstream host>/<upstream path>` from the first folder that has it, and images below `/v2`. Paths below
 * `/private` need the user `lab` and the lab's password.
 */
export async function serveMirror({ mirror, imageStore }: Assets): Promise<void> {
  await mkdir(statePath("parts"), { recursive: true });
  await listen({ host: ADDRESSES.mirror, port: 80 }, async (request, response) => {
    const { pathname } = new URL(request.url ?? "/", "http://mirror");
    const path = posix.normalize(decodeURIComponent(pathname));
    if (path.startsWith("/private/") && request.headers.authorization !== `Basic ${btoa(`lab:${PASSWORD}`)}`) {
      response.writeHead(403).end("This path needs the lab's login\n");
      return;
    }
    const parts = (await readdir(statePath("parts"))).map((name) => statePath("parts", name));
    if (await serveImage([imageStore, ...parts], path, response)) return;
    for (const file of [statePath("published"), mirror, ...parts].map((folder) => join(folder, path))) {
      const stats = statSync(file, { throwIfNoEntry: false });
      if (!stats?.isFile()) continue;
      response.writeHead(200, { "Content-Length": stats.size });
      await pipeline(createReadStream(file, { highWaterMark: 1 << 20 }), response);
      return;
    }
    response.writeHead(404).end(`The lab's mirror has no ${path}\n`);
  });
}
