// Container images are put together from programs that the lab has built, because it can reach no registry.
import { existsSync } from "node:fs";
import { chmod, copyFile, mkdir, symlink } from "node:fs/promises";
import { dirname, join } from "node:path";
import { run, tryRun } from "../../tools";
import { sha256OfFile } from "./sha256";

/** A container image: a layer of busybox and glibc, and one with these files. */
export interface Image {
  readonly tags: readonly string[];
  readonly entrypoint?: readonly string[];
  readonly command?: readonly string[];
  /** Programs of the host, by their path in the image. */
  readonly files?: Readonly<Record<string, string>>;
  /** Programs, or folders of plug-ins, in a Debian root. They come with the libraries that they load. */
  readonly debian?: readonly string[];
  /** Where those come from. @default the node's Debian root */
  readonly debianRoot?: string;
  /** Folders of the host whose contents are copied into the image's root last, with their modes and links. */
  readonly folders?: readonly string[];
}

export interface Layer {
  readonly archive: string;
  readonly digest: string;
}

const GLIBC = ["libresolv.so.2", "libpthread.so.0", "libdl.so.2", "libm.so.6"].map(
  (name) => `/lib/x86_64-linux-gnu/${name}`,
);

/** Its digest depends only on `root`, so a node never pulls it. */
export async function baseLayer(root: string, directory: string): Promise<Layer> {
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

export async function topLayer(root: string, image: Image, directory: string): Promise<Layer> {
  await mkdir(join(directory, "usr/local/bin"), { recursive: true });
  for (const [path, from] of Object.entries(image.files ?? {})) await install(from, join(directory, path));
  if (image.debian) await copyFromDebian(image.debianRoot ?? root, image.debian, directory);
  for (const folder of image.folders ?? []) await run("cp", ["-a", "--remove-destination", `${folder}/.`, directory]);
  return toLayer(directory);
}

export function imageConfig({ entrypoint, command }: Image, layers: readonly Layer[]): string {
  return JSON.stringify({
    architecture: "amd64",
    os: "linux",
    config: { Entrypoint: entrypoint, Cmd: command, Env: ["PATH=/usr/local/bin:/usr/sbin:/usr/bin:/bin"] },
    rootfs: { type: "layers", diff_ids: layers.map(({ digest }) => digest) },
  });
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
  for (const [index, path] of wanted.entries()) {
    await install(join(root, real[index] ?? path), join(directory, path.replace(/^\/unpacked/, "")));
  }
}
