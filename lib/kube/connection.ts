/** Everything needed to reach one API server, as plain data. It refers to no file, and it contains secrets. */
export interface Connection {
  /** The server's URL. */
  readonly host: string;
  /** The cluster's CA in PEM. If it is not set, Node's built-in CAs are trusted, and then the system's. */
  readonly clusterCaCertificate?: string;
  /** PEM. */
  readonly clientCertificate?: string;
  /** PEM. */
  readonly clientKey?: string;
  readonly token?: string;
  readonly username?: string;
  readonly password?: string;
  readonly exec?: ExecPlugin;
  /** An http, https or socks5 URL. If it is not set, HTTPS_PROXY and NO_PROXY apply. */
  readonly proxyUrl?: string;
  /** The name to verify the server's certificate against, when it is not the URL's. */
  readonly tlsServerName?: string;
  /** Skips verification of the server's certificate. */
  readonly insecure?: boolean;
  /** A kubeconfig's `as`, `as-uid` and `as-groups`. */
  readonly impersonate?: { readonly user: string; readonly uid?: string; readonly groups?: readonly string[] };
}

/** A program that prints an ExecCredential. */
export interface ExecPlugin {
  readonly apiVersion: string;
  readonly command: string;
  readonly args?: readonly string[];
  readonly env?: Readonly<Record<string, string>>;
  readonly installHint?: string;
  readonly provideClusterInfo?: boolean;
}
