// The props that reach running nodes only through the gate. While it is off, a plan lists those that have changed.
import type { NodeGroup } from "../model/node-group";
import type { ClusterSpec } from "./cluster-schema";

const REPORTED_AS_A_WHOLE = [
  "version",
  "sshKeys",
  "manifests",
  "files",
  "units",
  "mirrors",
  "proxy",
  "ntpServers",
  "trustedCas",
  "apiServer",
  "backup",
  "storageClasses",
  "ingress",
] as const;

export function propsForNodes(spec: ClusterSpec): Record<string, unknown> {
  const { cni, kubelet } = spec;
  return {
    ...Object.fromEntries(REPORTED_AS_A_WHOLE.map((prop) => [prop, spec[prop]])),
    cni: [cni.version, cni.manifest, cni.mtu],
    // A fingerprint ignores empty lists and objects, but in the kubelet's config they are meaningful settings.
    kubelet: [kubelet.extraArgs, JSON.stringify(kubelet.config).match(/\[\]|\{\}/g), kubelet.config],
    "certificates.validity": spec.certificates.validity,
  };
}

/** Returns no props for the nodes of a `KubernetesCluster`, because they are in no pool. */
export function propsOfPool({
  common: { pool, role, labels, taints, files, units },
}: NodeGroup): Record<string, unknown> {
  if (pool === undefined) return {};
  const prop = { worker: `nodePools[${pool}]`, "control-plane": "controlPlane", etcd: "etcd" }[role];
  return { [prop]: { labels, taints, files, units, hasTaints: taints && true } };
}
