import { existsSync } from "node:fs";
import { chmod, copyFile, mkdir, symlink, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { run, tryRun } from "../../tools";
import { source } from "../paths";
import { cached, type Log, removeTree } from "./cache";
import type { Image } from "./images";
import { sha256OfFile } from "./sha256";

const GLIBC = ["libresolv.so.2", "libpthread.so.0", "libdl.so.2", "libm.so.6"].map(
  (name) => `/lib/x86_64-linux-gnu/${name}`,
);

/** A containerd store that holds the images, unpacked. */
export function imageStore(root: string, images: readonly Image[], log: Log): Promise<string> {
  // Another checkout of the same source shares the entry.
  const inputs = [root, JSON.stringify(images).replaceAll(source(), "")];
  return cached(
    { name: "image-store", sources: ["build/image-store.ts", "node/images"], inputs },
    log,
    async (store) => {
      const work = join(store, "work");
      const archives = join(work, "archives");
      await mkdir(archives, { recursive: true });
      const base = await baseLayer(root, join(work, "base"));
      await Promise.all(images.map((image, index) => pack(root, image, base, join(work, `${index}`), archives)));
      await run("bash", [source("node/images/import.sh"), root, archives, store]);
      await removeTree(work);
    },
  );
}

interface Layer {
  readonly archive: string;
  readonly digest: string;
}

async function baseLayer(root: string, directory: string): Promise<Layer> {
  const busybox = join(root, "unpacked/usr/bin/busybox");
  await install(busybox, join(directory, "bin/busybox"));
  for (const applet of (await run(busybox, ["--list"])).stdout.trim().split("\n")) {
    if (!existsSync(join(directory, "bin", applet))) await symlink("busybox", join(directory, "bin", applet));
  }
  for (const name of ["etc", "tmp"]) await mkdir(join(directory, name));
  await chmod(join(directory, "tmp"), 0o1777);
  await copyFromDebian(root, GLIBC, directory);
  return toLayer(directory);
}

/** Writes the archive that `ctr images import` reads. */
async function pack(root: string, image: Image, base: Layer, directory: string, archives: string): Promise<void> {
  const files = join(directory, "top");
  await mkdir(join(files, "usr/local/bin"), { recursive: true });
  for (const [path, from] of Object.entries(image.files ?? {})) await install(from, join(files, path));
  if (image.debian) await copyFromDebian(root, image.debian, files);
  const top = await toLayer(files);

  const config = {
    architecture: "amd64",
    os: "linux",
    config: { Entrypoint: image.entrypoint, Env: ["PATH=/usr/local/bin:/usr/sbin:/usr/bin:/bin"] },
    rootfs: { type: "layers", diff_ids: [base.digest, top.digest] },
  };
  const manifest = [{ Config: "config.json", Layers: ["base.tar", "top.tar"], RepoTags: image.tags }];
  await writeFile(join(directory, "config.json"), JSON.stringify(config));
  await writeFile(join(directory, "manifest.json"), JSON.stringify(manifest));
  await symlink(base.archive, join(directory, "base.tar"));
  const archive = join(archives, `${relative(dirname(directory), directory)}.tar`);
  await run("tar", ["-C", directory, "-chf", archive, "manifest.json", "config.json", "base.tar", "top.tar"]);
  await removeTree(directory);
}

async function toLayer(directory: string): Promise<Layer> {
  const archive = `${directory}.tar`;
  await run("tar", ["-C", directory, "--sort=name", "--mtime=@0", "--mode=go+rX", "-cf", archive, "."]);
  return { archive, digest: `sha256:${await sha256OfFile(archive)}` };
}

async function install(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await copyFile(from, to);
  await chmod(to, 0o755);
}

// Links are followed inside the root, where the absolute ones make sense.
async function copyFromDebian(root: string, paths: readonly string[], directory: string): Promise<void> {
  const files = (await run("chroot", [root, "find", "-L", ...paths, "-type", "f"])).stdout.trim().split("\n");
  const libraries = (await tryRun("chroot", [root, "ldd", ...files])).stdout.match(/(?<=[\t ])\/\S+/g) ?? [];
  const wanted = [...new Set([...files, ...libraries])];
  const real = (await run("chroot", [root, "realpath", ...wanted])).stdout.trim().split("\n");
  for (const [index, path] of wanted.entries()) await install(join(root, real[index] ?? path), join(directory, path));
}
