// The props that only the gate brings to running nodes, by the name that a report gives them.
import type { NodeGroup } from "../model/node-group";
import type { ClusterSpec } from "./cluster-schema";

const WHOLE = [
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
    ...Object.fromEntries(WHOLE.map((prop) => [prop, spec[prop]])),
    cni: [cni.version, cni.manifest, cni.mtu],
    // An empty list or object is a setting of its own there, and a fingerprint drops those.
    kubelet: [kubelet.extraArgs, JSON.stringify(kubelet.config).match(/\[\]|\{\}/g), kubelet.config],
    "certificates.validity": spec.certificates.validity,
  };
}

/** Nothing for the nodes of a `KubernetesCluster`, which are in no pool. */
export function propsOfPool({
  common: { pool, role, labels, taints, files, units },
}: NodeGroup): Record<string, unknown> {
  if (pool === undefined) return {};
  const prop = { worker: `nodePools[${pool}]`, "control-plane": "controlPlane", etcd: "etcd" }[role];
  return { [prop]: { labels, taints, files, units, hasTaints: taints && true } };
}
