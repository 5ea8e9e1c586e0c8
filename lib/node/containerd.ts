import type { ConfigFragment, NodeFile } from "../model/node";
import type { SharedSettings } from "../model/settings";
import { proxyEnvironment } from "./downloads";
import { CONFIG_DIR, lines, publicFile, secretFile } from "./layout";

const CONFIG = "/etc/containerd/config.toml";
const HOSTS_DIR = "/etc/containerd/certs.d";
const PROXY_FILE = `${CONFIG_DIR}/proxy.env`;
const CRI = 'plugins."io.containerd.grpc.v1.cri"';

function registryMirror([registry, mirror]: [string, string]): NodeFile {
  const url = mirror.replace(/\/+$/, "");
  // A mirror below a project path, as Harbor has them, spells out the API's own /v2.
  const hasApiPath = /\/v2(\/|$)/.test(url);
  return secretFile(
    `${HOSTS_DIR}/${registry}/hosts.toml`,
    lines(`[host.${JSON.stringify(url)}]`, 'capabilities = ["pull", "resolve"]', `override_path = ${hasApiPath}`),
  );
}

export function containerdPart(shared: SharedSettings): ConfigFragment {
  const proxy = Object.entries(proxyEnvironment(shared) ?? {});
  const proxyLines = proxy.map(([name, value]) => `${name}="${value.replace(/["\\`$]/g, "\\$&")}"`);
  return {
    files: [
      // This replaces Flatcar's file, so it repeats the runtime. Format 2 suits containerd 1.7 and 2.
      publicFile(
        CONFIG,
        lines(
          "version = 2",
          `[${CRI}.containerd.runtimes.runc]`,
          'runtime_type = "io.containerd.runc.v2"',
          `[${CRI}.containerd.runtimes.runc.options]`,
          "SystemdCgroup = true",
          `[${CRI}.registry]`,
          `config_path = "${HOSTS_DIR}"`,
        ),
      ),
      ...Object.entries(shared.mirrors.images).map(registryMirror),
      ...(proxy.length > 0 ? [secretFile(PROXY_FILE, lines(...proxyLines))] : []),
    ],
    units: [
      {
        name: "containerd.service",
        dropins: [
          {
            name: "10-kube-cluster.conf",
            contents: lines("[Service]", `Environment=CONTAINERD_CONFIG=${CONFIG}`, `EnvironmentFile=-${PROXY_FILE}`),
          },
        ],
      },
    ],
  };
}
