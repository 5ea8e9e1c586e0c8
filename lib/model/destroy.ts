import type { StepOptions } from "../util/step-options";

/** The cluster's data for a destroy provisioner. The state keeps it unchanged, so it is a stored format. */
export interface DestroyContext {
  readonly clusterName: string;
  readonly clusterId: string;
  readonly endpoint: string;
  readonly certificate: string;
  readonly key: string;
}

/** `closed`: the address refuses connections. `silent`: nothing answers, so the API may be slow or firewalled. */
export type ApiState = "up" | "closed" | "silent";

export interface StateContents {
  readonly has: (id: string) => boolean;
  /** Whether any attribute contains this text. For example, a server's attributes contain its volume's id. */
  readonly mentions: (text: string) => boolean;
  /** Whether `kube-cluster import` created this state, which means that another state created the cluster. */
  readonly wasImported: (clusterId: string) => boolean;
}

export interface DestroyOptions extends StepOptions {
  readonly readState: () => Promise<StateContents>;
}
