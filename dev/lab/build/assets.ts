import type { Assets } from "../protocol";
import type { Log } from "./cache";
import { cloudProvider, cloudProviderImages } from "./cloud-provider";
import { corednsProgram } from "./coredns";
import { imageStore } from "./image-store";
import { kubernetesImages } from "./images";
import { labProps, mirrorFiles } from "./mirror";
import * as roots from "./roots";

/** Builds whatever the cache lacks. Each part starts as soon as those that it needs are there. */
export async function buildAssets(log: Log): Promise<Assets> {
  const cloud = roots.cloudRoot(log);
  const node = roots.nodeRoot(log);
  const image = node.then((root) => roots.nodeImage(root, log));
  const provider = cloudProvider(log);
  // After the provider, whose compiled libraries it shares.
  const coredns = provider.then(() => corednsProgram(log));
  const images = Promise.all([
    kubernetesImages(node, coredns),
    provider.then((bin) => cloudProviderImages(bin, ["v1.34.1", "v1.33.1"])),
  ]);
  const [cloudRoot, cloudSeed, nodeImage, store, mirror] = await Promise.all([
    cloud,
    cloud.then((root) => roots.cloudSeed(root, log)),
    image,
    images.then(async (lists) => imageStore(await node, lists.flat(), log)),
    // After the image, whose hard links tar would take for changes to the files that it packs.
    image.then(async () => mirrorFiles(await node, log)),
  ]);
  return { cloudRoot, cloudSeed, nodeImage, imageStore: store, mirror, props: await labProps(mirror) };
}
