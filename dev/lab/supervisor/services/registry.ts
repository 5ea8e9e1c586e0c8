import { createReadStream, existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import type { ServerResponse } from "node:http";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";

/** The pulling half of a registry, for the images in the store, whatever their registry. False if it has no such thing. */
export async function serveImage(store: string, path: string, response: ServerResponse): Promise<boolean> {
  const [, repository, kind, reference] = /\/v2\/(.+)\/(manifests|blobs)\/([\w.:-]+)$/.exec(path) ?? [];
  if (!repository || !reference) return false;
  const digest = reference.startsWith("sha256:") ? reference : await digestOf(store, `/${repository}:${reference}`);
  const file = digest && join(store, "data/io.containerd.content.v1.content/blobs", digest.replace(":", "/"));
  if (!file || !existsSync(file)) return false;

  const type = kind === "manifests" ? await mediaTypeOf(file) : "application/octet-stream";
  const { size } = await stat(file);
  response.writeHead(200, { "Content-Type": type, "Content-Length": size, "Docker-Content-Digest": digest });
  await pipeline(createReadStream(file), response);
  return true;
}

async function digestOf(store: string, nameSuffix: string): Promise<string | undefined> {
  const rows = (await readFile(join(store, "digests.txt"), "utf8")).split("\n").map((line) => line.split(" "));
  return rows.find(([name]) => name?.endsWith(nameSuffix))?.[1];
}

async function mediaTypeOf(manifest: string): Promise<string> {
  return (JSON.parse(await readFile(manifest, "utf8")) as { mediaType: string }).mediaType;
}
