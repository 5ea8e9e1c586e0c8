import type { Download, NodeTraffic } from "../model/addon";

/** The pod network. */
export interface CniOptions {
  /**
   * `"none"` installs nothing, for a CNI that a dependent installs. `"custom"` applies `manifest` as it is.
   * @default "canal"
   */
  readonly type?: "canal" | "calico" | "flannel" | "weavenet" | "weave" | "none" | "custom";
  /**
   * A pinned release, such as `"3.32.1"`, or `"latest"`: the newest one that supports the cluster's minor.
   * @default "latest"
   */
  readonly version?: string;
  /**
   * The manifest of a release that is not pinned; it is patched like a pinned one. Required for `"custom"`.
   * @default the pinned manifest
   */
  readonly manifest?: Download;
  /**
   * Traffic to allow between nodes, besides what the type is known to need.
   * @default []
   */
  readonly ports?: readonly NodeTraffic[];
  /**
   * The MTU of pods. Not for `"none"` or `"custom"`.
   * @default the node network's MTU, less the tunnel's overhead
   */
  readonly mtu?: number;
  /**
   * Workloads that the gate waits for, besides those that the type is known to have.
   * @default []
   */
  readonly workloads?: readonly CniWorkload[];
}

export interface CniWorkload {
  readonly kind: "Deployment" | "DaemonSet";
  readonly name: string;
  /** @default "kube-system" */
  readonly namespace?: string;
}

export interface StorageClassOptions {
  readonly name: string;
  /** The CSI driver's name. */
  readonly provisioner: string;
  /** @default {} */
  readonly parameters?: Readonly<Record<string, string>>;
  /** @default "Delete" */
  readonly reclaimPolicy?: "Delete" | "Retain";
  /** @default true for Cinder, otherwise false */
  readonly allowVolumeExpansion?: boolean;
  /** @default "WaitForFirstConsumer" */
  readonly volumeBindingMode?: "WaitForFirstConsumer" | "Immediate";
  /**
   * Whether claims that name no class get this one. At most one class may say so.
   * @default true for the only class, otherwise false
   */
  readonly default?: boolean;
}

/** Objects of your own. Give either `inline`, or `url` and `sha256`. */
export interface ManifestOptions {
  /** How errors call it. */
  readonly name: string;
  /** YAML or JSON, in which Terraform values may stand. It counts toward the size of a control plane's user data. */
  readonly inline?: string;
  /** Where the control planes download it. */
  readonly url?: string;
  readonly sha256?: string;
}

/** Traefik, on ports 80 and 443 of a pool's nodes. */
export interface IngressOptions {
  /**
   * The node pool that runs it. Its taints are tolerated.
   * @default every node without a taint
   */
  readonly pool?: string;
  /**
   * Another image of Traefik 3.
   * @default "docker.io/library/traefik:v3.7.11"
   */
  readonly image?: string;
  /**
   * Whether Ingresses that name no class get this one, which is called `traefik`.
   * @default true
   */
  readonly defaultClass?: boolean;
  /**
   * More arguments for Traefik, such as `"--accesslog=true"`.
   * @default []
   */
  readonly args?: readonly string[];
}
