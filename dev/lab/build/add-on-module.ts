// The add-ons build in one Go module, against the cloud provider's Kubernetes libraries. Each with its own would
// compile client-go again, which takes minutes.
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { goBuild, goModule, requirementsOf, stagingReplacements } from "../../tools/go";
import { removeTree } from "./cache";

const CSI = "github.com/kubernetes-csi";
const KUBERNETES = "1.34.1";

/** The attacher, registrar and probe are the nearest versions that the Go module proxy has to the manifests'. */
export const ADD_ON_MODULES = {
  cloudProvider: { path: "k8s.io/cloud-provider-openstack", version: "v1.34.1" },
  coredns: { path: "github.com/coredns/coredns", version: "v1.13.1" },
  flannel: { path: "github.com/flannel-io/flannel", version: "v0.28.10" },
  provisioner: { path: `${CSI}/external-provisioner/v5`, version: "v5.3.0" },
  attacher: { path: `${CSI}/external-attacher/v4`, version: "v4.11.0" },
  resizer: { path: `${CSI}/external-resizer`, version: "v1.14.0" },
  snapshotter: { path: `${CSI}/external-snapshotter/v8`, version: "v8.4.0" },
  registrar: { path: `${CSI}/node-driver-registrar`, version: "v1.3.1-0.20261123145223-94d9281501c9" },
  probe: { path: `${CSI}/livenessprobe`, version: "v1.1.1-0.20261123145223-11bc0d8e45f8" },
} as const;

const SHARED_LIBRARIES = /^((sigs\.)?k8s\.io|github\.com\/(kubernetes-csi|container-storage-interface|google\/cel-go))/;

/**
 * Builds main packages into `bin`, from a module in its folder `module`. `copies` gives folders to build in place of
 * modules, by the module's path.
 */
export async function buildAddOns(
  bin: string,
  packages: readonly string[],
  copies: Readonly<Record<string, string>> = {},
): Promise<void> {
  const libraries = (await requirementsOf(await goModule(ADD_ON_MODULES.cloudProvider))).filter(({ path }) =>
    SHARED_LIBRARIES.test(path),
  );
  const versions = [
    ...(await stagingReplacements(KUBERNETES)),
    ...libraries,
    // Flannel and the sidecars need newer versions of these than the cloud provider, or than they name themselves.
    { path: "k8s.io/klog/v2", version: "v2.140.0" },
    { path: `${CSI}/csi-lib-utils`, version: "v0.24.0" },
    { path: "github.com/container-storage-interface/spec", version: "v1.12.0" },
    { path: "sigs.k8s.io/gateway-api", version: "v1.4.0" },
    { path: `${CSI}/external-snapshotter/client/v8`, version: ADD_ON_MODULES.snapshotter.version },
  ];
  const targets = {
    ...Object.fromEntries(versions.map(({ path, version }) => [path, `${path} ${version}`])),
    ...copies,
  };
  const goMod = [
    "module add-ons",
    "go 1.26.0",
    ...Object.values(ADD_ON_MODULES).map(({ path, version }) => `require ${path} ${version}`),
    ...Object.entries(targets).map(([path, target]) => `replace ${path} => ${target}`),
  ];
  const module = join(bin, "module");
  await mkdir(module, { recursive: true });
  await writeFile(join(module, "go.mod"), goMod.join("\n"));
  await goBuild(module, `${bin}/`, packages, { unoptimized: true });
  await removeTree(module);
}
