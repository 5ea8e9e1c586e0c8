// A stamp changes when its program has to restart. Leaves are new in every file set, so only their renewal counts.
import type { NodeConfig } from "../model/node";
import type { SharedSettings } from "../model/settings";
import { fingerprint } from "../util/fingerprint";
import { allFiles } from "./installed-files";
import { CONFIG_DIR, KUBERNETES_DIR } from "./layout";

/** In a static pod's environment: it makes the kubelet replace the pod, and lets a script find the new process. */
const STAMP_VARIABLE = "KUBE_CLUSTER_STAMP";

const CONTAINERD_FILES = ["/etc/containerd/config.toml", `${CONFIG_DIR}/proxy.env`, "/etc/systemd/system/containerd."];
/** Not its unit and configuration themselves: they hold labels and taints, which count only when it registers. */
const KUBELET_FILES = [`${KUBERNETES_DIR}/kubelet.conf`, "/etc/systemd/system/kubelet.service.d/"];

export interface PodConfigHash {
  readonly name: string;
  readonly value: string;
}

export function podConfigHash(
  { renewalPeriod, validityMs }: SharedSettings,
  pod: string,
  inputs: unknown,
): PodConfigHash {
  return { name: STAMP_VARIABLE, value: `${pod}-${fingerprint([renewalPeriod, validityMs, inputs])}` };
}

export function unitConfigHashes(shared: SharedSettings, set: NodeConfig): { containerd: string; kubelet: string } {
  const files = allFiles(set);
  const below = (prefixes: readonly string[]): unknown =>
    files.filter(({ path }) => prefixes.some((prefix) => path.startsWith(prefix)));
  const { version, renewalPeriod, validityMs, trustedCas, kubelet } = shared;
  return {
    containerd: fingerprint([below(CONTAINERD_FILES), trustedCas]),
    kubelet: fingerprint([below(KUBELET_FILES), kubelet, version, renewalPeriod, validityMs]),
  };
}
