import type { StepOptions } from "../util/step-options";

/** All that a destroy provisioner knows. It is frozen in state when its resource is made, so it is a stored format. */
export interface DestroyContext {
  readonly clusterName: string;
  readonly clusterId: string;
  readonly endpoint: string;
  readonly certificate: string;
  readonly key: string;
}

/** `closed`: the address refuses every connection. `silent`: the API may be slow, or hidden by a firewall. */
export type ApiState = "up" | "closed" | "silent";

export interface Recorded {
  /** Whether a resource of the state has this id. */
  readonly has: (id: string) => boolean;
  /** Whether any attribute holds this text, as that of a server holds its volume's id. */
  readonly mentions: (text: string) => boolean;
  /** `kube-cluster import` began this state, so the cluster was made by another. */
  readonly wasImported: (clusterId: string) => boolean;
}

export interface DestroyOptions extends StepOptions {
  /** Reads the state of the running Terraform. */
  readonly readState: () => Promise<Recorded>;
}
