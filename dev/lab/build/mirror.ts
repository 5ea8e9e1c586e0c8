import { copyFile, mkdir, readFile, symlink, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { kubernetesBinaries, run } from "../../tools";
import { KUBERNETES_VERSIONS, MIRROR_URL } from "../constants";
import { source } from "../paths";
import type { LabProps } from "../types";
import { cached, type Log } from "./cache";
import { MANIFESTS_PATH } from "./cloud-provider";
import { sha256OfFile } from "./sha256";

const CNI_PLUGINS =
  "github.com/containernetworking/plugins/releases/download/v1.8.0/cni-plugins-linux-amd64-v1.8.0.tgz";
const CNI_MANIFEST = "lab.example/lab-cni.yaml";

/** What the mirror serves, under upstream's paths: conda-forge's Kubernetes, Debian's CNI plug-ins and manifests. */
export async function mirrorFiles(nodeRoot: string, cloudProvider: string, log: Log): Promise<string> {
  const binaries = new Map<string, string>();
  for (const version of KUBERNETES_VERSIONS) {
    const bin = await kubernetesBinaries(version);
    for (const name of ["kubeadm", "kubelet", "kubectl"]) {
      binaries.set(`dl.k8s.io/release/v${version}/bin/linux/amd64/${name}`, join(bin, name));
    }
  }
  const inputs = [nodeRoot, cloudProvider, ...binaries.values()];
  return cached({ name: "mirror", sources: ["build/mirror.ts", "node/lab-cni.yaml"], inputs }, log, async (mirror) => {
    const paths = [...binaries.keys(), CNI_PLUGINS, CNI_MANIFEST];
    for (const path of [...paths, MANIFESTS_PATH]) await mkdir(dirname(join(mirror, path)), { recursive: true });
    for (const [path, program] of binaries) await symlink(program, join(mirror, path));
    await symlink(join(cloudProvider, "manifests"), join(mirror, MANIFESTS_PATH));
    const plugins = ["-C", join(nodeRoot, "unpacked/usr/lib/cni"), "--sort=name", "--mtime=@0"];
    await run("tar", [...plugins, "-I", "gzip -1n", "-cf", join(mirror, CNI_PLUGINS), "."]);
    await copyFile(source("node/lab-cni.yaml"), join(mirror, CNI_MANIFEST));

    const checksums: Record<string, string> = {};
    for (const path of paths) checksums[path] = await sha256OfFile(join(mirror, path));
    await writeFile(join(mirror, "checksums.json"), JSON.stringify(checksums));
  });
}

export async function labProps(mirror: string): Promise<LabProps> {
  const all = JSON.parse(await readFile(join(mirror, "checksums.json"), "utf8")) as Record<string, string>;
  const { [CNI_MANIFEST]: sha256 = "", ...checksums } = all;
  return {
    version: KUBERNETES_VERSIONS[0],
    image: "flatcar-stable",
    flavor: "m1.medium",
    network: { externalNetwork: "public" },
    // An upstream URL like any other, which a node reaches through `mirrors.manifests`.
    cni: {
      type: "custom",
      manifest: { url: `https://${CNI_MANIFEST}`, sha256 },
      ports: [{ protocol: "udp", port: 8472 }],
    },
    mirrors: { binaries: MIRROR_URL, manifests: MIRROR_URL, checksums },
  };
}
