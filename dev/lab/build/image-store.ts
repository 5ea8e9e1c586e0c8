import { mkdir, symlink, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { run } from "../../tools";
import { source } from "../paths";
import { cached, type Log, removeTree } from "./cache";
import { baseLayer, type Image, imageConfig, type Layer, topLayer } from "./layers";

/** A containerd store that holds the images, unpacked. Every node starts with it, which saves the pulls. */
export function imageStore(root: string, images: readonly Image[], log: Log): Promise<string> {
  // Another checkout of the same source shares the entry.
  const inputs = [root, JSON.stringify(images).replaceAll(source(), "")];
  const sources = ["build/image-store.ts", "build/layers.ts", "node/images"];
  return cached({ name: "image-store", sources, inputs }, log, async (store) => {
    const work = join(store, "work");
    const archives = join(work, "archives");
    await mkdir(archives, { recursive: true });
    const base = await baseLayer(root, join(work, "base"));
    await Promise.all(images.map((image, index) => pack(root, image, base, join(work, `${index}`), archives)));
    await run("bash", [source("node/images/import.sh"), root, archives, store]);
    await symlink("data/io.containerd.content.v1.content/blobs", join(store, "blobs"));
    await removeTree(work);
  });
}

/** Writes the archive that `ctr images import` reads. */
async function pack(root: string, image: Image, base: Layer, directory: string, archives: string): Promise<void> {
  const top = await topLayer(root, image, join(directory, "top"));
  const manifest = [{ Config: "config.json", Layers: ["base.tar", "top.tar"], RepoTags: image.tags }];
  await writeFile(join(directory, "config.json"), imageConfig(image, [base, top]));
  await writeFile(join(directory, "manifest.json"), JSON.stringify(manifest));
  await symlink(base.archive, join(directory, "base.tar"));
  const archive = join(archives, `${basename(directory)}.tar`);
  await run("tar", ["-C", directory, "-chf", archive, "manifest.json", "config.json", "base.tar", "top.tar"]);
  await removeTree(directory);
}
