import { type Addon, type BuiltInCni, type NodeTraffic, PROTOCOL_NAMES, type Workload } from "../model/addon";
import type { AddonSettings, CniSpec } from "../model/settings";
import { CILIUM_CHARTS } from "./cilium-pins";
import { CNI_TYPES } from "./cni-types";
import { type CniRelease, newest, PINS } from "./pinned-releases";

type CniInput = Pick<AddonSettings, "cni" | "cniVersion" | "networkMtu" | "apiAddresses"> & {
  readonly podCidr: string;
  readonly kubernetesVersion: string;
};

export function isBuiltInCni(type: CniSpec["type"]): type is BuiltInCni {
  return type in CNI_TYPES;
}

export function cniReleases(type: BuiltInCni): readonly CniRelease[] {
  return type === "cilium" ? CILIUM_CHARTS : PINS.cni[type];
}

function pinnedRelease(type: BuiltInCni, version: string): CniRelease | undefined {
  return cniReleases(type).find((release) => release.version === version);
}

export function newestCniVersion(type: BuiltInCni, minor: string): string | undefined {
  return newest(
    cniReleases(type)
      .filter(({ minors }) => minors.includes(minor))
      .map(({ version }) => version),
  );
}

/** Returns the exact version to install, or "" if the version is unknown or there is no CNI. */
export function resolveCniVersion({ type, version, manifest }: CniSpec, minor: string): string {
  if (!isBuiltInCni(type)) return "";
  if (version !== "latest") return version;
  return manifest ? "" : (newestCniVersion(type, minor) ?? "");
}

/** Returns false only if the pins say that this version does not support the minor. */
export function cniSupports({ type, manifest }: CniSpec, version: string, minor: string): boolean {
  return (
    !isBuiltInCni(type) || manifest !== undefined || (pinnedRelease(type, version)?.minors.includes(minor) ?? true)
  );
}

/** Returns the traffic to allow between all nodes. Duplicates are removed, because Neutron would refuse them. */
export function cniTraffic({ type, ports }: CniSpec): NodeTraffic[] {
  const rules = [...(isBuiltInCni(type) ? CNI_TYPES[type].traffic : []), ...ports];
  const key = ({ protocol, port, endPort }: NodeTraffic): string =>
    [PROTOCOL_NAMES[protocol] ?? protocol, port, endPort ?? port].join();
  return rules.filter((rule, index) => rules.findIndex((other) => key(other) === key(rule)) === index);
}

export function cniWorkloads({ type, workloads }: CniSpec): Workload[] {
  return [...(isBuiltInCni(type) ? CNI_TYPES[type].workloads : []), ...workloads];
}

export function cniAddons(input: CniInput): Addon[] {
  const { cni, cniVersion: version, podCidr, networkMtu, kubernetesVersion, apiAddresses } = input;
  const { type } = cni;
  const name = `CNI ${type}`;
  if (!isBuiltInCni(type)) return type === "custom" && cni.manifest ? [{ name, downloads: [cni.manifest] }] : [];
  const manifest = cni.manifest ?? pinnedRelease(type, version);
  if (!manifest) {
    throw new Error(`cni.version: "${version}" of ${type} is not pinned; update the library, or set another version`);
  }
  const largest = CNI_TYPES[type].largestMtu(networkMtu);
  const mtu = cni.mtu ?? largest;
  if (mtu > largest) {
    throw new Error(`cni.mtu: ${mtu} leaves ${type} no room in the network's ${networkMtu}; give ${largest} or less`);
  }
  const downloads = [{ url: manifest.url, sha256: manifest.sha256 }];
  return [{ name, downloads, ...CNI_TYPES[type].edits({ podCidr, mtu, version, kubernetesVersion, apiAddresses }) }];
}
