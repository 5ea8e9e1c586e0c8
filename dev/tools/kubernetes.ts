import { mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { compareVersions } from "../../lib/util/version";
import { type BuildOptions, goBuild, goModule, type ModuleVersion, stagingReplacements } from "./go";
import { installPackage, type Package, type Source } from "./package";
import { conda } from "./package-managers";

export const KUBERNETES_VERSION = "1.34.3";
export const KUBERNETES_MODULE = "k8s.io/kubernetes";

const NEWEST_ON_CONDA = "1.34.3";
const PROGRAMS = [
  "kubeadm",
  "kubelet",
  "kubectl",
  "kube-proxy",
  "kube-apiserver",
  "kube-controller-manager",
  "kube-scheduler",
];

export function kubernetesPackage(version: string): Package {
  const id = `kubernetes-${version}`;
  if (compareVersions(version, NEWEST_ON_CONDA) > 0) {
    const packages = PROGRAMS.map((name) => `${KUBERNETES_MODULE}/cmd/${name}`);
    const source: Source = { name: "go", install: (folder) => buildKubernetes(version, join(folder, "bin"), packages) };
    return { id, sources: [source], advice: "This version is built from its Go module." };
  }
  return {
    id,
    sources: [conda(["server", "node", "client"].map((part) => `kubernetes-${part}=${version}`))],
    advice: "Put micromamba on PATH: Kubernetes' programs come from conda-forge.",
  };
}

/** A folder with all of one release's server, node and client programs. */
export async function kubernetesBinaries(version: string): Promise<string> {
  return join(await installPackage(kubernetesPackage(version)), "bin");
}

export interface KubernetesBuild extends Pick<BuildOptions, "test"> {
  readonly replacements?: readonly ModuleVersion[];
}

/** Builds packages of a Kubernetes release, or of modules that it requires, into `bin`. */
export async function buildKubernetes(
  version: string,
  bin: string,
  packages: readonly string[],
  { test, replacements = [] }: KubernetesBuild = {},
): Promise<void> {
  const { goMod } = await goModule({ path: KUBERNETES_MODULE, version: `v${version}` });
  const versions = new Map(
    [...(await stagingReplacements(version)), ...replacements].map((to) => [to.path, to.version]),
  );
  const lines = [
    "module kubernetes",
    ...((await readFile(goMod, "utf8")).match(/^(go|godebug) .*/gm) ?? []),
    `require ${KUBERNETES_MODULE} v${version}`,
    ...[...versions].map(([path, to]) => `replace ${path} => ${path} ${to}`),
  ];
  const [gitMajor = "", gitMinor = ""] = version.split(".");
  const stamp = Object.entries({ gitVersion: `v${version}`, gitMajor, gitMinor });
  const variables = ["k8s.io/component-base/version", "k8s.io/client-go/pkg/version"].flatMap((path) =>
    stamp.map(([name, value]) => [`${path}.${name}`, value] as const),
  );
  const module = join(bin, "module");
  await mkdir(module, { recursive: true });
  await writeFile(join(module, "go.mod"), lines.join("\n"));
  await goBuild(module, `${bin}/`, packages, { test, variables: Object.fromEntries(variables) });
  await rm(module, { recursive: true });
}
