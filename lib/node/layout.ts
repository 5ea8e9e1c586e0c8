// The paths of files on a node. The scripts in scripts/ use the same paths.
import type { NodeFile, NodeUnit } from "../model/node";
import type { KeyPair } from "../pki/certificate";

export const CONFIG_DIR = "/etc/kube-cluster";
export const NODE_SETTINGS = `${CONFIG_DIR}/node.json`;
export const SCRIPT_DIR = "/opt/kube-cluster";
export const STATE_DIR = "/var/lib/kube-cluster";
export const KUBERNETES_DIR = "/etc/kubernetes";
export const PKI_DIR = `${KUBERNETES_DIR}/pki`;
export const UNIT_DIR = "/etc/systemd/system";
export const KUBELET_CONFIG = "/var/lib/kubelet/config.yaml";
/** Kubernetes' default directory is under /usr, which is read-only. */
export const VOLUME_PLUGIN_DIR = "/var/lib/kubelet/volume-plugins";

export const publicFile = (path: string, contents: string): NodeFile => ({ path, contents, mode: 0o644 });
export const secretFile = (path: string, contents: string): NodeFile => ({ path, contents, mode: 0o600 });
export const lines = (...all: string[]): string => `${all.join("\n")}\n`;
export const json = (value: unknown): string => `${JSON.stringify(value)}\n`;

export function withDropin(name: string, contents: string): NodeUnit {
  return { name, dropins: [{ name: "10-kube-cluster.conf", contents }] };
}

export function pairFiles(name: string, { certificate, key }: KeyPair): NodeFile[] {
  return [publicFile(`${PKI_DIR}/${name}.crt`, certificate), secretFile(`${PKI_DIR}/${name}.key`, key)];
}
