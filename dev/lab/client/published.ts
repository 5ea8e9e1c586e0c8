import { createHash, randomUUID } from "node:crypto";
import { mkdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, posix } from "node:path";
import { MIRROR_URL } from "../constants";
import { statePath } from "../paths";

export async function publish(path: string, contents: string | Buffer): Promise<{ url: string; sha256: string }> {
  const file = fileOf(path);
  const partial = `${file}.${randomUUID()}`;
  await mkdir(dirname(file), { recursive: true });
  await writeFile(partial, contents);
  await rename(partial, file);
  return { url: MIRROR_URL + posix.join("/", path), sha256: createHash("sha256").update(contents).digest("hex") };
}

export function unpublish(path: string): Promise<void> {
  return rm(fileOf(path), { force: true });
}

function fileOf(path: string): string {
  return statePath("published", posix.join("/", path));
}
