import { rename } from "node:fs/promises";
import { join } from "node:path";
import { run } from "../../tools";
import { goBuild, goProgram } from "../../tools/go";
import { source } from "../paths";
import { cached, type Log, removeTree } from "./cache";
import type { Image } from "./images";

const RELEASE = "v1.34.1";
const MODULE = `k8s.io/cloud-provider-openstack@${RELEASE}`;
export const MANIFESTS_PATH = `raw.githubusercontent.com/kubernetes/cloud-provider-openstack/${RELEASE}/manifests`;
const PROGRAMS = ["openstack-cloud-controller-manager", "cinder-csi-plugin"];
// One build serves both of the lab's Kubernetes versions.
const TAGS = ["v1.34.1", "v1.33.1"];
const SIDECARS = [
  "csi-attacher:v4.10.0",
  "csi-provisioner:v5.3.0",
  "csi-snapshotter:v8.3.0",
  "csi-resizer:v1.14.0",
  "csi-node-driver-registrar:v2.15.0",
];
const LIVENESS_PROBE = "livenessprobe:v2.17.0";

/** A folder with the real cloud controller, the Cinder CSI driver and their `manifests`. */
export function cloudProvider(log: Log): Promise<string> {
  return cached({ name: "cloud-provider", sources: [], inputs: [MODULE, ...PROGRAMS, MANIFESTS_PATH] }, log, build);
}

/** Those two programs, and stand-ins for the driver's sidecars. */
export function cloudProviderImages(bin: string): Image[] {
  const standIn = (role: string, names: readonly string[]): Image => ({
    tags: names.map((name) => `registry.k8s.io/sig-storage/${name}`),
    entrypoint: ["/stand-in", role],
    files: { "/stand-in": source("node/images/csi-sidecar.sh") },
  });
  return [
    ...PROGRAMS.map((name) => ({
      tags: TAGS.map((tag) => `registry.k8s.io/provider-os/${name}:${tag}`),
      files: { [`/bin/${name}`]: join(bin, name) },
    })),
    standIn("idle", SIDECARS),
    standIn("liveness", [LIVENESS_PROBE]),
  ];
}

// In a copy of the module, because its replace directives hold only in a main module.
async function build(bin: string): Promise<void> {
  const { stdout } = await run(await goProgram(), ["mod", "download", "-json", MODULE], { cwd: bin });
  const module = join(bin, "module");
  await run("cp", ["-r", "--no-preserve=mode", (JSON.parse(stdout) as { Dir: string }).Dir, module]);
  await goBuild(
    module,
    `${bin}/`,
    PROGRAMS.map((name) => `./cmd/${name}`),
  );
  await rename(join(module, "manifests"), join(bin, "manifests"));
  await removeTree(module);
}
