// Paths, ports and annotations that the node scripts, the constructs and the deploy-time program agree on.
import type { NodeFile } from "../model/node";
import type { KeyPair } from "../pki/certificate";

export const CONFIG_DIR = "/etc/kube-cluster";
export const SCRIPT_DIR = "/opt/kube-cluster";
export const KUBERNETES_DIR = "/etc/kubernetes";
export const PKI_DIR = `${KUBERNETES_DIR}/pki`;
export const KUBELET_CONFIG = "/var/lib/kubelet/config.yaml";
/** Kubernetes' default lies under /usr, which is read-only. */
export const VOLUME_PLUGIN_DIR = "/var/lib/kubelet/volume-plugins";

export const PORTS = {
  api: 6443,
  kubelet: 10250,
  controllerManager: 10257,
  scheduler: 10259,
  etcdClient: 2379,
  etcdPeer: 2380,
  etcdMetrics: 2381,
  /** Where a founding member says that it is still empty. */
  etcdFounding: 2382,
  /** On loopback, where `kube-cluster backup` gets a snapshot. */
  snapshotExport: 2383,
} as const;

export const POOL_LABEL = "node.kubernetes.io/pool";

/** What a node reports on its own Node object. */
export const ANNOTATIONS = {
  /** The file set that it runs. */
  revision: "kube-cluster/revision",
  /** The file set whose add-ons a control plane has applied. */
  addons: "kube-cluster/addons",
  addonsError: "kube-cluster/addons-error",
} as const;

export const publicFile = (path: string, contents: string): NodeFile => ({ path, contents, mode: 0o644 });
export const secretFile = (path: string, contents: string): NodeFile => ({ path, contents, mode: 0o600 });
export const lines = (...all: string[]): string => `${all.join("\n")}\n`;
export const json = (value: unknown): string => `${JSON.stringify(value)}\n`;

export function pairFiles(name: string, { certificate, key }: KeyPair): NodeFile[] {
  return [publicFile(`${PKI_DIR}/${name}.crt`, certificate), secretFile(`${PKI_DIR}/${name}.key`, key)];
}
