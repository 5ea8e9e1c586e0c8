import type { ClientCertificate, Target } from "../http/transport";

/** Everything needed to reach one API server, as plain data. It refers to no file, and it contains secrets. */
export interface Connection extends Omit<Target, "url" | "caCertificate">, ClientCertificate {
  readonly host: string;
  readonly clusterCaCertificate?: Target["caCertificate"];
  readonly token?: string;
  readonly username?: string;
  readonly password?: string;
  readonly exec?: ExecPlugin;
  /** The cluster's exec extension, which a plugin with `provideClusterInfo` gets. */
  readonly execConfig?: unknown;
  /** A kubeconfig's `as`, `as-uid` and `as-groups`. */
  readonly impersonate?: { readonly user: string; readonly uid?: string; readonly groups?: readonly string[] };
}

export const EXEC_EXTENSION = "client.authentication.k8s.io/exec";

export interface ExecPlugin {
  readonly apiVersion: string;
  readonly command: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly installHint?: string;
  readonly provideClusterInfo?: boolean;
}
