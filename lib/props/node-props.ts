// The props that only the gate brings to running nodes, by the name that a report gives them.
import type { NodeGroup } from "../model/node-group";
import type { OpenStackSpec } from "../openstack/props/schema";
import type { ClusterSpec } from "./cluster-schema";
import type { KubernetesSpec } from "./kubernetes-schema";

type AnySpec = ClusterSpec &
  Partial<Pick<OpenStackSpec, "cloudProvider" | "zonalVolumes" | "dns">> &
  Partial<Pick<KubernetesSpec, "endpoint" | "internalEndpoint" | "nodes">> & { network: { mtu?: number } };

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
  "zonalVolumes",
  "endpoint",
  "internalEndpoint",
] as const;

export function propsForNodes(spec: AnySpec): Record<string, unknown> {
  const { cni, kubelet, cloudProvider, dns, nodes = [] } = spec;
  return {
    ...Object.fromEntries(WHOLE.map((prop) => [prop, spec[prop]])),
    cni: [cni.version, cni.manifest, cni.mtu],
    // An empty list or object is a setting of its own there, and a fingerprint drops those.
    kubelet: [kubelet.extraArgs, JSON.stringify(kubelet.config).match(/\[\]|\{\}/g), kubelet.config],
    "certificates.validity": spec.certificates.validity,
    "network.mtu": spec.network.mtu,
    cloudProvider: cloudProvider && { ...cloudProvider, roles: undefined },
    dns: dns && [dns.zone, dns.name],
    ...Object.fromEntries(nodes.map((node) => [`nodes[${node.name}]`, { ...node, hasTaints: node.taints && true }])),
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
