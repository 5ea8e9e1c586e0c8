// The add-ons of a cluster, in the order in which a control plane applies them.
import type { Addon, Download, Workload } from "../model/addon";
import type { Cloud, CloudAddonInput } from "../model/cloud";
import type { NodeFile } from "../model/node";
import type { AddonSettings, ManifestSpec } from "../model/settings";
import { cniAddons, cniWorkloads } from "./cni";
import { helmArchives } from "./helm";
import { INGRESS_CONTROLLER, ingressAddon } from "./ingress";
import { storageAddons } from "./storage";

export interface AddonInput extends AddonSettings, CloudAddonInput {
  readonly podCidr: string;
  /** Applies the user's mirror of manifests. */
  readonly locate: (download: Download) => Download;
  /** Applies the user's mirror of binaries. */
  readonly locateBinary: (download: Download) => Download;
}

/** Returns the workloads that the gate waits for. `ofCloud` are the workloads of the cloud's add-ons. */
export function addonWorkloads(
  { cni, ingress }: Pick<AddonSettings, "cni" | "ingress">,
  ofCloud: readonly Workload[] = [],
): Record<"cni" | "other", Workload[]> {
  return { cni: cniWorkloads(cni), other: [...ofCloud, ...(ingress ? [INGRESS_CONTROLLER] : [])] };
}

function cloudAddons(input: AddonInput, cloud: Pick<Cloud, "addons"> | undefined): Addon[] {
  if (!input.cloud) return [];
  if (!cloud) throw new Error(`The add-ons of the cloud "${input.cloud.name}" were asked for without that cloud`);
  return cloud.addons(input.cloud.config, input);
}

function manifestAddon(manifest: ManifestSpec): Addon {
  const name = `manifest ${manifest.name}`;
  if ("inline" in manifest) return { name, text: manifest.inline };
  return { name, downloads: [{ url: manifest.url, sha256: manifest.sha256 }] };
}

/** Returns the input of `addons.sh`. It is a single file, which compresses best and leaves no stale files behind. */
export function addonFiles(input: AddonInput, cloud?: Pick<Cloud, "addons">): NodeFile[] {
  const addons = [
    ...cniAddons(input),
    ...cloudAddons(input, cloud),
    ...storageAddons(input.storageClasses),
    ...(input.ingress ? [ingressAddon(input.ingress, input.ingressAddress)] : []),
    ...input.manifests.map(manifestAddon),
  ];
  const plan = addons.map((addon) => ({
    ...addon,
    downloads: addon.downloads?.map(input.locate),
    helm: addon.chart && helmArchives(input.locateBinary),
  }));
  return [{ path: "/etc/kube-cluster/addons/plan.json", contents: JSON.stringify(plan), mode: 0o600 }];
}
