import type { Download } from "../model/addon";
import { minorOf } from "../util/version";
import { type Architecture, ARCHITECTURES, newest, PINS, type Program } from "./pinned-releases";

type NodeBinaries = Record<Program | "cniPlugins", Download>;

/** The supported Kubernetes minors, oldest first. */
export const SUPPORTED_MINORS: readonly string[] = [...new Set(Object.keys(PINS.kubernetes).map(minorOf))];

/** Returns the newest pinned version of a minor, such as "1.33.13" for "1.33". */
export function newestPatch(minor: string): string | undefined {
  return newest(Object.keys(PINS.kubernetes).filter((version) => minorOf(version) === minor));
}

export function programUrl(version: string, architecture: Architecture, program: Program): string {
  return `https://dl.k8s.io/release/v${version}/bin/linux/${architecture}/${program}`;
}

function cniPluginsUrl(architecture: Architecture): string {
  const tag = `v${PINS.cniPlugins.version}`;
  return `https://github.com/containernetworking/plugins/releases/download/${tag}/cni-plugins-linux-${architecture}-${tag}.tgz`;
}

/**
 * Returns the downloads of a node, for each architecture whose four hashes are all known. `checksums` is keyed by URL
 * without the scheme, and overrides and extends the pins.
 */
export function nodeBinaries(
  version: string,
  checksums: Readonly<Record<string, string>>,
): Partial<Record<Architecture, NodeBinaries>> {
  const download = (url: string, pinned: string | undefined): Download | undefined => {
    const sha256 = checksums[url.replace("https://", "")] ?? pinned;
    return sha256 === undefined ? undefined : { url, sha256 };
  };
  const found: Partial<Record<Architecture, NodeBinaries>> = {};
  for (const architecture of ARCHITECTURES) {
    const program = (name: Program): Download | undefined =>
      download(programUrl(version, architecture, name), PINS.kubernetes[version]?.[architecture][name]);
    const [kubeadm, kubelet, kubectl] = [program("kubeadm"), program("kubelet"), program("kubectl")];
    const cniPlugins = download(cniPluginsUrl(architecture), PINS.cniPlugins[architecture]);
    if (kubeadm && kubelet && kubectl && cniPlugins) found[architecture] = { kubeadm, kubelet, kubectl, cniPlugins };
  }
  return found;
}
