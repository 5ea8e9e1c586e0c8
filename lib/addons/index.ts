// Used at synth and by the deploy-time program, so nothing here may load zod or yaml.
import type { Addon, Download, Workload } from "../model/addon";
import type { OpenStackIntegration } from "../openstack/addons/cloud-config";
import {
  CLOUD_CONTROLLER,
  cloudProviderAddons,
  type CloudProviderInput,
  CSI_CONTROLLER,
  CSI_NODE,
} from "../openstack/addons/cloud-provider";
import type { CniSpec, IngressSpec, ManifestSpec, StorageClassSpec } from "../props/addon-schema";
import { cniAddons, type CniInput, cniWorkloads } from "./cni";
import { INGRESS_CONTROLLER, ingressAddon } from "./ingress";
import { storageAddons } from "./storage";

export type { OpenStackIntegration } from "../openstack/addons/cloud-config";
export { cniSupports, cniTraffic, resolveCniVersion } from "./cni";
export { INGRESS_LISTENERS, type IngressListener } from "./ingress";
export { CINDER_PROVISIONER, DEFAULT_CINDER_CLASSES } from "./storage";
export type { Download, NodeTraffic, Workload } from "../model/addon";

export interface AddonInput extends CniInput, CloudProviderInput {
  readonly storageClasses: readonly StorageClassSpec[];
  readonly manifests: readonly ManifestSpec[];
  readonly ingress?: IngressSpec;
  /** The address or host name that the status of each Ingress shows. */
  readonly ingressAddress?: string;
  /** Applies the user's mirrors. */
  readonly locate: (download: Download) => Download;
  readonly openstack?: OpenStackIntegration;
}

export interface AddonFile {
  readonly path: string;
  readonly contents: string;
  readonly mode: number;
}

export interface InstalledAddons {
  readonly cni: CniSpec;
  readonly cloudController: boolean;
  readonly csi: boolean;
  readonly ingress?: IngressSpec;
}

/** What the gate waits for. */
export function addonWorkloads({
  cni,
  cloudController,
  csi,
  ingress,
}: InstalledAddons): Record<"cni" | "other", Workload[]> {
  return {
    cni: cniWorkloads(cni),
    other: [
      ...(cloudController ? [CLOUD_CONTROLLER] : []),
      ...(csi ? [CSI_CONTROLLER, CSI_NODE] : []),
      ...(ingress ? [INGRESS_CONTROLLER] : []),
    ],
  };
}

function manifestAddon(manifest: ManifestSpec): Addon {
  const name = `manifest ${manifest.name}`;
  if ("inline" in manifest) return { name, text: manifest.inline };
  return { name, downloads: [{ url: manifest.url, sha256: manifest.sha256 }] };
}

/** In the order of installation. */
function addons(input: AddonInput): Addon[] {
  return [
    ...cniAddons(input),
    ...(input.openstack ? cloudProviderAddons(input, input.openstack) : []),
    ...storageAddons(input.storageClasses),
    ...(input.ingress ? [ingressAddon(input.ingress, input.ingressAddress)] : []),
    ...input.manifests.map(manifestAddon),
  ];
}

/** A control plane's files for `addons.sh`. One file compresses best, and leaves nothing stale behind. */
export function addonFiles(input: AddonInput): AddonFile[] {
  const plan = addons(input).map((addon) => ({
    ...addon,
    downloads: addon.downloads?.map((download) => input.locate(download)),
  }));
  return [{ path: "/etc/kube-cluster/addons/plan.json", contents: JSON.stringify(plan), mode: 0o600 }];
}
