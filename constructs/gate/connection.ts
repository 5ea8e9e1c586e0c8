import type { IResolvable } from "cdktf";

/** Pass this as the props of the kubernetes provider, or as the `kubernetes` prop of the helm provider. */
export interface ClusterConnection {
  readonly host: string;
  readonly clusterCaCertificate: string;
  readonly clientCertificate: string;
  readonly clientKey: string;
  /** This field and the following ones are set only for a kubeconfig that the library did not create. */
  readonly token?: string;
  readonly username?: string;
  readonly password?: string;
  readonly proxyUrl?: string;
  readonly tlsServerName?: string;
  readonly insecure?: IResolvable;
  /** An opaque value. Its type fits both providers, although one takes a list of blocks and the other an object. */
  readonly exec?: IResolvable & { readonly apiVersion: string; readonly command: string };
}

/** Credentials for a cluster. Whatever uses them, in any stack, waits for the cluster's gate. */
export interface GatedAccess {
  readonly connection: ClusterConnection;
  /** Sensitive. */
  readonly kubeconfig: string;
}
