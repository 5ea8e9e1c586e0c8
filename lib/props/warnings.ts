// Props that are probably a mistake. They are not refused, because a cluster comes up with them, at least on some image.
import { cniSupports } from "../addons/cni";
import { CINDER_PROVISIONER } from "../addons/storage";
import type { NodeOptionsSpec } from "../model/node";
import { cidrOf, overlap } from "../util/cidr";
import { hasToken } from "../util/tokens";
import { minorOf } from "../util/version";
import type { AddonChoices } from "./addon-rules";
import { closestWord } from "./closest-word";
import type { ClusterSpec } from "./cluster-schema";
import { KUBELET_FIELDS } from "./kubelet-fields";

/** A node's /24, without its network, gateway and broadcast addresses. */
const POD_ADDRESSES = 253;
const LINK_LOCAL = "169.254.0.0/16";

/** What happens to a cluster's data if one of these flags of the API server is set or changed. */
const DATA_FLAGS = {
  "encryption-provider-config":
    "replaces the cluster's key, so existing Secrets cannot be read, and `kube-cluster export` lacks the new key",
  "etcd-prefix": "hides every object that was stored under another prefix",
  "etcd-servers": "moves the data to an etcd that the library neither guards nor backs up",
};

export function addonWarnings({ version, cni, storageClasses }: AddonChoices, hasCinderDriver: boolean): string[] {
  const minor = minorOf(version);
  const warnings: string[] = [];
  if (cni.type === "weavenet") {
    warnings.push('cni.type: Weave Net is unmaintained and gets no security fixes; prefer "canal" or "calico"');
  }
  if (cni.version !== "latest" && !cniSupports(cni, cni.version, minor)) {
    warnings.push(`cni.version: ${cni.type} ${cni.version} does not support Kubernetes ${minor}; prefer "latest"`);
  }
  for (const [index, { provisioner }] of storageClasses.entries()) {
    if (provisioner !== CINDER_PROVISIONER || hasCinderDriver) continue;
    warnings.push(`storageClasses[${index}]: Cinder's driver is not installed, so claims wait until you install it`);
  }
  return warnings;
}

/** `prefix` is the path of the prop that contains the files and units, including the final dot. */
export function* fileWarnings({ files, units }: ClusterSpec | NodeOptionsSpec, prefix: string): Iterable<string> {
  for (const [index, { path }] of files.entries()) {
    if (path.startsWith("/usr/"))
      yield `${prefix}files[${index}].path: "${path}" is read-only on Flatcar, where the node would not boot; use /opt or /etc, unless your image is Fedora CoreOS`;
  }
  const lacksSection = (text = ""): boolean => /^\s*[^\s#;]/m.test(text) && !/^\s*\[/m.test(text) && !hasToken(text);
  const fault = "has no section such as [Service], so systemd ignores it; give the text itself, not a path";
  for (const [index, { contents, dropins = [] }] of units.entries()) {
    if (lacksSection(contents)) yield `${prefix}units[${index}].contents: ${fault}`;
    for (const [at, dropin] of dropins.entries())
      if (lacksSection(dropin.contents)) yield `${prefix}units[${index}].dropins[${at}].contents: ${fault}`;
  }
}

function* kubeletWarnings({ kubelet: { config, extraArgs }, cni }: ClusterSpec): Iterable<string> {
  for (const key of Object.keys(config).filter((each) => !KUBELET_FIELDS.includes(each))) {
    const meant = closestWord(key, KUBELET_FIELDS);
    yield `kubelet.config.${key}: is not a field of KubeletConfiguration, so the kubelet ignores it; ${meant ? `did you mean ${meant}?` : "remove it"}`;
  }
  // The other CNIs hand out addresses from the whole pod range.
  if (cni.type !== "canal" && cni.type !== "flannel") return;
  const limits = { "config.maxPods": config.maxPods, 'extraArgs["max-pods"]': extraArgs["max-pods"] };
  for (const [prop, pods] of Object.entries(limits)) {
    if (Number(pods) > POD_ADDRESSES)
      yield `kubelet.${prop}: ${Number(pods)} pods do not fit a node's /24, so the last would get no address; use at most ${POD_ADDRESSES}`;
  }
}

export function* clusterWarnings(spec: ClusterSpec, hasCinderDriver: boolean): Iterable<string> {
  yield* addonWarnings(spec, hasCinderDriver);
  yield* fileWarnings(spec, "");
  yield* kubeletWarnings(spec);
  for (const [flag, effect] of Object.entries(DATA_FLAGS)) {
    if (flag in spec.apiServer.extraArgs)
      yield `apiServer.extraArgs["${flag}"]: ${effect}; do not add, change or remove it on a running cluster`;
  }
  for (const prop of ["podCidr", "serviceCidr"] as const) {
    if (overlap(cidrOf(spec.network[prop]), cidrOf(LINK_LOCAL)))
      yield `network.${prop}: "${spec.network[prop]}" overlaps the link-local ${LINK_LOCAL}, which holds the metadata service and is not routed; use a private range`;
  }
}
