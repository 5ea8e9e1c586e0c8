import { join } from "node:path";
import { run } from "../../tools";
import { goModule } from "../../tools/go";
import { ADD_ON_MODULES, buildAddOns } from "./add-on-module";
import { cached, type Log } from "./cache";
import type { Image } from "./layers";

const MODULE = ADD_ON_MODULES.cloudProvider;
const PROGRAMS = ["openstack-cloud-controller-manager", "cinder-csi-plugin"] as const;
const DISK_TOOLS = [
  ...["blkid", "blockdev", "mkfs.ext4", "fsck", "fsck.ext4", "dumpe2fs", "resize2fs"].map(
    (name) => `/usr/sbin/${name}`,
  ),
  ...["mount", "umount", "findmnt"].map((name) => `/usr/bin/${name}`),
  ...["mkfs.xfs", "xfs_growfs"].map((name) => `/unpacked/usr/sbin/${name}`),
];

/** A folder with the real cloud controller and Cinder CSI driver. */
export function cloudProvider(log: Log): Promise<string> {
  const packages = PROGRAMS.map((name) => `${MODULE.path}/cmd/${name}`);
  return cached({ name: "cloud-provider", sources: ["build/add-on-module.ts"], inputs: packages }, log, (bin) =>
    buildAddOns(bin, packages),
  );
}

/** One build serves every version of Kubernetes, under the tags that they ask for. */
export function cloudProviderImages(bin: string, tags: readonly string[]): Image[] {
  return PROGRAMS.map((name) => ({
    tags: tags.map((tag) => `registry.k8s.io/provider-os/${name}:${tag}`),
    files: { [`/bin/${name}`]: join(bin, name) },
    debian: name === "cinder-csi-plugin" ? DISK_TOOLS : undefined,
  }));
}

/** Copies a release's manifests to their upstream path in a folder of the mirror. */
export async function copyCloudProviderManifests(mirror: string, version: string = MODULE.version): Promise<void> {
  const { directory } = await goModule({ path: MODULE.path, version });
  const target = join(mirror, "raw.githubusercontent.com/kubernetes/cloud-provider-openstack", version);
  await run("mkdir", ["-p", target]);
  await run("cp", ["-r", "--no-preserve=mode", join(directory, "manifests"), target]);
}
