// The props that every cluster takes, on any cloud.
import type { NodeRole } from "../model/node";
import type { CniOptions, ManifestOptions, StorageClassOptions } from "./addon-options";
import type { BackupOptions, RestoreOptions } from "./backup-options";
import type { HealthOptions } from "./health-options";

/** A file to put on nodes. */
export interface FileOptions {
  /** Absolute, and outside the read-only `/usr`. */
  readonly path: string;
  /** Written as it is. Give a secret as a Terraform variable, to keep it out of `cdktf.out`. */
  readonly contents: string;
  /** A number such as `0o755`, or octal text such as `"0755"`. @default 0o644 */
  readonly mode?: number | string;
}

/** A systemd unit to add or change. */
export interface UnitOptions {
  /** With its suffix, such as `backup.timer`. */
  readonly name: string;
  /** @default the operating system's own unit of that name */
  readonly contents?: string;
  /** @default true when `contents` has an [Install] section */
  readonly enabled?: boolean;
  /** @default false */
  readonly mask?: boolean;
  /** @default none */
  readonly dropins?: readonly { readonly name: string; readonly contents: string }[];
}

export interface Taint {
  readonly key: string;
  /** @default "" */
  readonly value?: string;
  readonly effect: "NoSchedule" | "PreferNoSchedule" | "NoExecute";
}

/** What a node, or each node of a pool, has beyond the cluster's own settings. */
export interface NodeOptions {
  /** Any label works: those that a kubelet may not give itself are set through the API. @default none */
  readonly labels?: Readonly<Record<string, string>>;
  /** Objects, or text such as `"gpu=true:NoSchedule"`. @default none on workers; the role's taint elsewhere */
  readonly taints?: readonly (Taint | string)[];
  /** @default none */
  readonly files?: readonly FileOptions[];
  /** @default none */
  readonly units?: readonly UnitOptions[];
}

/** Where nodes download from. A mirror serves `https://HOST/PATH` as `<mirror>/HOST/PATH`. */
export interface MirrorOptions {
  /** For kubeadm, kubelet, kubectl and the CNI plugins. @default their makers' sites */
  readonly binaries?: string;
  /** For the manifests of the add-on catalogue. @default their makers' sites */
  readonly manifests?: string;
  /** From a registry, such as `"registry.k8s.io"`, to the URL of its mirror. @default none */
  readonly images?: Readonly<Record<string, string>>;
  /** SHA-256 by `HOST/PATH`, for your own builds and for releases that the library has no pin for. @default none */
  readonly checksums?: Readonly<Record<string, string>>;
}

/** Flags without their dashes, such as `{ "max-pods": "200" }`. They win over the library's own. */
export type ExtraArgs = Readonly<Record<string, string | number | boolean>>;

export interface OidcOptions {
  readonly issuerUrl: string;
  readonly clientId: string;
  /** @default "sub" */
  readonly usernameClaim?: string;
  /** @default Kubernetes' own */
  readonly usernamePrefix?: string;
  /** @default no groups */
  readonly groupsClaim?: string;
  /** @default none */
  readonly groupsPrefix?: string;
  /** The issuer's authority, as PEM. @default the public authorities */
  readonly caCertificate?: string;
}

export interface AuditLogOptions {
  /** An audit `Policy` as YAML. @default the metadata of every request, less leases and health probes */
  readonly policy?: string;
  /** @default 30 */
  readonly maxAgeDays?: number;
}

export interface ApiServerOptions {
  /** More names and addresses for the API's certificate. @default none */
  readonly extraSans?: readonly string[];
  /** @default none */
  readonly extraArgs?: ExtraArgs;
  /** @default off */
  readonly oidc?: OidcOptions;
  /** Writes `/var/log/kubernetes/audit.log` on each control plane. @default off */
  readonly auditLog?: boolean | AuditLogOptions;
}

export interface KubeletOptions {
  /** @default none */
  readonly extraArgs?: ExtraArgs;
  /** Fields of `KubeletConfiguration`; each replaces the library's. @default none */
  readonly config?: Readonly<Record<string, unknown>>;
}

export interface ProxyOptions {
  /** For HTTP and HTTPS. Give one that holds a password as a Terraform variable. */
  readonly url: string;
  /** Added to the cluster's own ranges and names. @default none */
  readonly noProxy?: readonly string[];
}

/** An authority of your own. The key must be a Terraform variable, to keep it out of `cdktf.out`. */
export interface AuthorityOptions {
  readonly certificate: string;
  readonly key: string;
}

export interface CertificateOptions {
  /** How long leaves and kubeconfigs last. A deploy in the last third of that time renews them. @default "8760h" */
  readonly validity?: string;
  /** Read by the first deploy. Plans report a later change as pending. @default new ones, good for 30 years */
  readonly authorities?: {
    readonly cluster?: AuthorityOptions;
    readonly etcd?: AuthorityOptions;
    readonly frontProxy?: AuthorityOptions;
  };
}

/** Go durations, such as `"90s"` or `"2h45m"`. */
export interface TimeoutOptions {
  /** @default "15m" */
  readonly create?: string;
  /** @default "15m" */
  readonly update?: string;
  /** @default "10m" */
  readonly delete?: string;
}

export interface ClusterNetworkOptions {
  /** Each node takes a /24 of it. Cannot be changed later. @default "10.244.0.0/16" */
  readonly podCidr?: string;
  /** Cannot be changed later. @default "10.96.0.0/12" */
  readonly serviceCidr?: string;
}

export interface ClusterOptions {
  /** Starts the name of everything that the cluster owns. Changing it replaces an `OpenStackCluster`. */
  readonly name: string;
  /** A minor such as `"1.36"`, which is resolved once and kept in state, or an exact patch. */
  readonly version: string;
  /** Cannot be changed later. @default `name` */
  readonly displayName?: string;
  /** Public keys for the user `core`. The library itself never logs in. @default none */
  readonly sshKeys?: readonly string[];
  /** @default Canal */
  readonly cni?: CniOptions;
  /** @default none */
  readonly storageClasses?: readonly StorageClassOptions[];
  /** Applied by the control planes, after the CNI. @default none */
  readonly manifests?: readonly ManifestOptions[];
  /** For every node. @default none */
  readonly files?: readonly FileOptions[];
  /** For every node. @default none */
  readonly units?: readonly UnitOptions[];
  /** @default none */
  readonly mirrors?: MirrorOptions;
  /** @default none */
  readonly proxy?: ProxyOptions;
  /** @default the operating system's */
  readonly ntpServers?: readonly string[];
  /** More authorities for nodes to trust, as PEM. @default none */
  readonly trustedCas?: readonly string[];
  /** @default kubeadm's settings, with Secrets encrypted at rest */
  readonly apiServer?: ApiServerOptions;
  /** @default Kubernetes' settings */
  readonly kubelet?: KubeletOptions;
  /** @default leaves for one year, under new authorities */
  readonly certificates?: CertificateOptions;
  /** Scheduled snapshots of etcd. @default false */
  readonly backup?: boolean | BackupOptions;
  /** Where to write the admin kubeconfig, with mode 0600. @default nowhere */
  readonly kubeconfigPath?: string;
  /** How many workers a change may take out at once: a number or a percentage. @default 1 */
  readonly maxUnavailable?: number | string;
  /** @default 15m, 15m and 10m */
  readonly timeouts?: TimeoutOptions;
  /** Makes any plan fail that would destroy or replace the cluster. @default false */
  readonly deletionProtection?: boolean;
  /** @default wait until everything is healthy */
  readonly health?: HealthOptions;
}

export interface AccessOptions {
  /** It has no rights but reading the cluster's health, until an RBAC binding names it or one of its groups. */
  readonly user: string;
  /** @default none */
  readonly groups?: readonly string[];
  /** A Go duration. A deploy in the last third of that time renews the kubeconfig. @default that of all leaves */
  readonly validity?: string;
}

export interface KubernetesNode extends NodeOptions {
  /** The host name, and the name of the Node. */
  readonly name: string;
  /** Without any `etcd` node, etcd runs on the control planes. */
  readonly role: NodeRole;
  /** The IPv4 address at which other nodes reach it. */
  readonly address: string;
  /** A disk for etcd's data, such as `/dev/disk/by-id/...`. It is formatted only when blank. @default the root disk */
  readonly etcdDevice?: string;
}

export interface KubernetesClusterProps extends ClusterOptions {
  /** The API's URL for people and for Terraform, such as `https://k8s.example.org:6443`. */
  readonly endpoint: string;
  /** The API's URL for nodes. @default `endpoint` */
  readonly internalEndpoint?: string;
  readonly nodes: readonly KubernetesNode[];
  /** Puts a snapshot into the payloads of the etcd members, once for each `id`. You then reinstall them all. @default nothing */
  readonly restore?: RestoreOptions;
  /** @default the default ranges, and an MTU of 1500 */
  readonly network?: ClusterNetworkOptions & { readonly mtu?: number };
}
