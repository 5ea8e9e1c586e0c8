export interface BackupOptions {
  /** How often to take a snapshot, as a Go duration of at least one minute. @default "6h" */
  readonly every?: string;
  /** How many snapshots each etcd member keeps on its volume. @default 4 */
  readonly keep?: number;
  /** A bucket that also receives each snapshot, encrypted. @default none */
  readonly bucket?: BucketOptions;
}

/** A Keystone application credential. Pass its secret as a sensitive Terraform variable. */
export interface ApplicationCredential {
  readonly id: string;
  readonly secret: string;
}

/** Set either `s3` or `swift`. Secrets must be Terraform values, such as sensitive variables. */
export interface BucketOptions {
  /** The URL of an existing bucket or container, such as `https://s3.example.org/backups`. */
  readonly url: string;
  /** The secret that encrypts the snapshots, on one line. Without it, the snapshots in the bucket cannot be read. */
  readonly passphrase: string;
  /** How many of this cluster's snapshots to keep in the bucket. @default 28 */
  readonly keep?: number;
  readonly s3?: {
    readonly accessKeyId: string;
    readonly secretAccessKey: string;
    /** @default "us-east-1" */
    readonly region?: string;
  };
  readonly swift?: { readonly authUrl: string; readonly credential: ApplicationCredential };
}

/** Replaces every etcd member's server with one that starts from a snapshot. Set one of `url`, `object` and `node`. */
export interface RestoreOptions {
  /** Any text. Each new `id` causes one restore. Changing the other fields does not. */
  readonly id: string | number;
  /** The URL from which the nodes download a snapshot, which may be gzipped. */
  readonly url?: string;
  /** The SHA-256 of the file at `url`. */
  readonly sha256?: string;
  /** The name of a snapshot in `backup.bucket`. */
  readonly object?: string;
  /** The name of an etcd member whose volume still exists. */
  readonly node?: string;
  /** The name of a scheduled snapshot on `node`, or `"latest"`. @default the etcd data that is on the node's volume */
  readonly snapshot?: string;
}
