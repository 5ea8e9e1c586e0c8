// The rules that compare several add-on props.
import { SUPPORTED_MINORS } from "../addons/binaries";
import { cniSupports, isPinnedCni, newestCniVersion } from "../addons/cni";
import { PINS } from "../addons/pinned-releases";
import { CINDER_PROVISIONER } from "../addons/storage";
import type { CniSpec, IngressSpec, ManifestSpec, StorageClassSpec } from "../model/settings";
import { duplicates, type PropProblem } from "./problems";

export interface AddonChoices {
  readonly minor: string;
  readonly cni: CniSpec;
  readonly storageClasses: readonly StorageClassSpec[];
  readonly manifests: readonly ManifestSpec[];
  readonly ingress?: IngressSpec;
  /** Whether the cloud's CSI driver is installed. */
  readonly cloudController: boolean;
}

export function addonProblems({ minor, cni, storageClasses, manifests }: AddonChoices): PropProblem[] {
  const names = (items: readonly { readonly name: string }[]): string[] => items.map(({ name }) => name);
  const defaults = storageClasses.flatMap((storageClass, index) => (storageClass.default ? [index] : []));
  return [
    ...cniProblems(cni, minor),
    ...duplicates(names(storageClasses), (index) => `storageClasses[${index}].name`),
    ...defaults.slice(1).map((index) => ({
      prop: `storageClasses[${index}].default`,
      message: `true is also set by storageClasses[${defaults[0] ?? 0}]; keep one default`,
    })),
    ...duplicates(names(manifests), (index) => `manifests[${index}].name`),
  ];
}

function cniProblems({ type, version, manifest, mtu }: CniSpec, minor: string): PropProblem[] {
  const problems: PropProblem[] = [];
  const refuse = (prop: string, message: string): number => problems.push({ prop: `cni.${prop}`, message });
  if (!isPinnedCni(type)) {
    const noEffect = `has no effect with type "${type}"`;
    if (version !== "latest") refuse("version", `"${version}" ${noEffect}; remove it`);
    if (mtu !== undefined) refuse("mtu", `${mtu} ${noEffect}; set the MTU in that CNI's own configuration`);
    if (type === "none" && manifest) refuse("manifest", `${noEffect}; remove it, or use type "custom"`);
    if (type === "custom" && !manifest) refuse("manifest", 'is required with type "custom"; give its url and sha256');
  } else if (!manifest) {
    const pinned = PINS.cni[type].map((release) => release.version);
    const byHash = "give cni.manifest with the url and sha256 of a release";
    if (version !== "latest" && !pinned.includes(version)) {
      refuse("version", `"${version}" is not a pinned release of ${type}; use "${pinned.join('", "')}", or ${byHash}`);
    }
    // An unsupported minor is already reported as a problem of the cluster's `version`.
    if (version === "latest" && SUPPORTED_MINORS.includes(minor) && !newestCniVersion(type, minor)) {
      refuse("version", `"latest" finds no release of ${type} for Kubernetes ${minor}; ${byHash}`);
    }
  }
  return problems;
}

export function addonWarnings({ minor, cni, storageClasses, cloudController }: AddonChoices): string[] {
  const warnings: string[] = [];
  if (cni.type === "weavenet") {
    warnings.push('cni.type: Weave Net is unmaintained and gets no security fixes; prefer "canal" or "calico"');
  }
  if (cni.version !== "latest" && !cniSupports(cni, cni.version, minor)) {
    warnings.push(`cni.version: ${cni.type} ${cni.version} does not support Kubernetes ${minor}; prefer "latest"`);
  }
  for (const [index, { provisioner }] of storageClasses.entries()) {
    if (provisioner !== CINDER_PROVISIONER || cloudController) continue;
    warnings.push(`storageClasses[${index}]: Cinder's driver is not installed, so claims wait until you install it`);
  }
  return warnings;
}
