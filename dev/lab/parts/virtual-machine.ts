// The kernel, initramfs and disk of a server that boots in qemu.
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { run } from "../../tools";
import { cached, type Log } from "../build/cache";
import { debianRoot, nodeImage, nodeRoot } from "../build/roots";
import { installMissing } from "../host";
import { source } from "../paths";
import type { Part } from "./part";

const PACKAGES = "parts/virtual-machine/packages.txt";
const MAKE_DISK = "parts/virtual-machine/make-disk.sh";

export async function virtualMachine(log: Log): Promise<Part> {
  await installMissing({ "qemu-system-x86_64": "qemu-system-x86", "qemu-img": "qemu-utils" }, log);
  const image = await nodeImage(await nodeRoot(log), log);
  // make-disk.sh builds the initramfs, so the kernel's package need not.
  const root = await debianRoot("guest-root", PACKAGES, log, { INITRD: "No" });
  const recipe = { name: "part-virtual-machine", sources: [MAKE_DISK, "node/files"], inputs: [root, image] };
  const folder = await cached(recipe, log, async (directory) => {
    await run("bash", [source(MAKE_DISK), root, image, directory]);
    await writeFile(join(directory, "digests.txt"), "");
  });
  return { folder };
}
