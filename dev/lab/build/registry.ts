import { appendFile, mkdir, rename, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { removeTree } from "./cache";
import { baseLayer, type Image, imageConfig, topLayer } from "./layers";
import { sha256OfFile } from "./sha256";

const OCI = "application/vnd.oci.image";

interface Descriptor {
  readonly mediaType: string;
  readonly digest: string;
  readonly size: number;
}

/** Writes the images into `folder` as the lab's registry reads them: `blobs`, and each tag in `digests.txt`. */
export async function writeImages(root: string, images: readonly Image[], folder: string): Promise<void> {
  const work = join(folder, "work");
  await mkdir(join(folder, "blobs/sha256"), { recursive: true });
  const store = async (type: string, file: string): Promise<Descriptor> => {
    const [hash, { size }] = await Promise.all([sha256OfFile(file), stat(file)]);
    await rename(file, join(folder, "blobs/sha256", hash));
    return { mediaType: `${OCI}.${type}`, digest: `sha256:${hash}`, size };
  };
  const storeJson = async (type: string, json: string): Promise<Descriptor> => {
    await writeFile(join(work, type), json);
    return store(`${type}.v1+json`, join(work, type));
  };

  const base = await baseLayer(root, join(work, "base"));
  const baseBlob = await store("layer.v1.tar", base.archive);
  for (const [index, image] of images.entries()) {
    const top = await topLayer(root, image, join(work, `${index}`));
    const config = await storeJson("config", imageConfig(image, [base, top]));
    const layers = [baseBlob, await store("layer.v1.tar", top.archive)];
    const manifest = { schemaVersion: 2, mediaType: `${OCI}.manifest.v1+json`, config, layers };
    const { digest } = await storeJson("manifest", JSON.stringify(manifest));
    await appendFile(join(folder, "digests.txt"), image.tags.map((tag) => `${tag} ${digest}\n`).join(""));
  }
  await removeTree(work);
}
