import { cached, type Log, type Recipe } from "../build/cache";
import type { Image } from "../build/layers";
import { writeImages } from "../build/registry";
import { nodeRoot } from "../build/roots";
import { source } from "../paths";
import type { LabProps } from "../types";

/** Something that only some clusters need, and that is therefore built on request. */
export interface Part {
  /** It holds images for the registry, and files for the mirror under `<upstream host>/<upstream path>`. */
  readonly folder: string;
  /** The props with which a cluster uses the part. */
  readonly props?: Partial<Omit<LabProps, "mirrors">>;
  /** Additions to `mirrors.checksums`, for programs that differ from upstream's builds. */
  readonly checksums?: Readonly<Record<string, string>>;
}

/** The folder of a part with these images. `addFiles` puts the mirror's files into it. */
export async function partFolder(
  { name, sources, inputs = [] }: Recipe,
  log: Log,
  images: readonly Image[],
  addFiles?: (folder: string) => Promise<unknown>,
): Promise<string> {
  const root = await nodeRoot(log);
  const recipe = {
    name: `part-${name}`,
    sources: ["build/layers.ts", "build/registry.ts", ...sources],
    inputs: [root, JSON.stringify(images).replaceAll(source(), ""), ...inputs],
  };
  return cached(recipe, log, async (folder) => {
    await writeImages(root, images, folder);
    await addFiles?.(folder);
  });
}
