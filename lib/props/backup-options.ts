export interface BackupOptions {
  /** A Go duration of at least a minute. @default "6h" */
  readonly every?: string;
  /** How many snapshots each etcd member keeps on its volume. @default 4 */
  readonly keep?: number;
  /** Also sends each snapshot here, encrypted. @default none */
  readonly bucket?: BucketOptions;
}

/** Of Keystone. Give its secret as a sensitive Terraform variable. */
export interface ApplicationCredential {
  readonly id: string;
  readonly secret: string;
}

/** Give either `s3` or `swift`. Secrets must be Terraform values, such as sensitive variables. */
export interface BucketOptions {
  /** Of a bucket or container that exists, such as `https://s3.example.org/backups`. */
  readonly url: string;
  /** A secret of one line. Without it no snapshot in the bucket can be read. */
  readonly passphrase: string;
  /** How many of this cluster's snapshots stay in the bucket. @default 28 */
  readonly keep?: number;
  readonly s3?: {
    readonly accessKeyId: string;
    readonly secretAccessKey: string;
    /** @default "us-east-1" */
    readonly region?: string;
  };
  readonly swift?: { readonly authUrl: string; readonly credential: ApplicationCredential };
}

/** Give one source: `url`, `object` or `node`. Every etcd member's server is replaced, and starts from the snapshot. */
export interface RestoreOptions {
  /** Any text. A new text restores once; no other change does. */
  readonly id: string | number;
  /** Where the nodes can download a snapshot, plain or gzipped. */
  readonly url?: string;
  /** Of the file at `url`. */
  readonly sha256?: string;
  /** The name of a snapshot in `backup.bucket`. */
  readonly object?: string;
  /** An etcd member whose volume has survived. */
  readonly node?: string;
  /** The name of a scheduled snapshot on `node`, or `"latest"`. @default the node's own data, as it last stood */
  readonly snapshot?: string;
}
