// The props that every cluster takes, on any cloud.
import type { NodeRole } from "../model/node";
import type { AddonOptions, CniOptions, ManifestOptions, StorageClassOptions } from "./addon-options";
import type { BackupOptions, RestoreOptions } from "./backup-options";
import type { ComponentOptions, CoreDnsOptions, ExtraArgs, KubeProxyOptions } from "./component-options";
import type { OsUpdateOptions } from "./controller-options";
import type { HealthOptions } from "./health-options";

/** A file to write on nodes. */
export interface FileOptions {
  /** An absolute path outside `/usr`, which is read-only. */
  readonly path: string;
  /** The text of the file, written unchanged. Pass a secret as a Terraform variable, to keep it out of `cdktf.out`. */
  readonly contents: string;
  /** A number such as `0o755`, or octal text such as `"0755"`. @default 0o644 */
  readonly mode?: number | string;
}

/** A systemd unit to add or change. */
export interface UnitOptions {
  /** The name with its suffix, such as `backup.timer`. */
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

/** Settings for one node, or for each node of a pool, in addition to the cluster's settings. */
export interface NodeOptions {
  /** Any label is allowed. Labels that a kubelet may not set on its own node are set through the API. @default none */
  readonly labels?: Readonly<Record<string, string>>;
  /**
   * Each taint is an object, or text such as `"gpu=true:NoSchedule"`.
   * @default none on workers, and the role's taint on other nodes
   */
  readonly taints?: readonly (Taint | string)[];
  /** @default none */
  readonly files?: readonly FileOptions[];
  /** @default none */
  readonly units?: readonly UnitOptions[];
}

/** Mirrors that nodes download from. A mirror must serve `https://HOST/PATH` as `<mirror>/HOST/PATH`. */
export interface MirrorOptions {
  /** The mirror for kubeadm, kubelet, kubectl, the CNI plugins, and the Helm that Cilium needs. @default the upstream sites */
  readonly binaries?: string;
  /** The mirror for the manifests and charts of the built-in add-ons. @default the upstream sites */
  readonly manifests?: string;
  /** Maps a registry, such as `"registry.k8s.io"`, to the URL of its mirror. @default none */
  readonly images?: Readonly<Record<string, string>>;
  /**
   * Maps the `HOST/PATH` of a download to its SHA-256. Use it for your own builds, and for releases that the library
   * has not pinned.
   * @default none
   */
  readonly checksums?: Readonly<Record<string, string>>;
}

export interface OidcOptions {
  readonly issuerUrl: string;
  readonly clientId: string;
  /** @default "sub" */
  readonly usernameClaim?: string;
  /** @default the API server's default */
  readonly usernamePrefix?: string;
  /** @default no groups */
  readonly groupsClaim?: string;
  /** @default none */
  readonly groupsPrefix?: string;
  /** The CA certificate of the issuer, as PEM. @default the public CAs */
  readonly caCertificate?: string;
}

export interface AuditLogOptions {
  /** An audit `Policy` as YAML. @default log the metadata of every request except leases and health probes */
  readonly policy?: string;
  /** @default 30 */
  readonly maxAgeDays?: number;
}

export interface ApiServerOptions {
  /** Extra DNS names and IP addresses for the API server's certificate. @default none */
  readonly extraSans?: readonly string[];
  /** @default none */
  readonly extraArgs?: ExtraArgs;
  /** @default off */
  readonly oidc?: OidcOptions;
  /** Writes `/var/log/kubernetes/audit.log` on each control plane. @default on, except with `defaults: 1` */
  readonly auditLog?: boolean | AuditLogOptions;
}

export interface KubeletOptions {
  /** @default none */
  readonly extraArgs?: ExtraArgs;
  /** Fields of `KubeletConfiguration`. Each field replaces the library's value for that field. @default none */
  readonly config?: Readonly<Record<string, unknown>>;
}

export interface ProxyOptions {
  /** The proxy for HTTP and HTTPS. If the URL contains a password, pass it as a Terraform variable. */
  readonly url: string;
  /** Hosts, domains and CIDRs to reach without the proxy, besides the cluster's own. @default none */
  readonly noProxy?: readonly string[];
}

/** Your own CA, as PEM. The key must be a Terraform variable, to keep it out of `cdktf.out`. */
export interface AuthorityOptions {
  readonly certificate: string;
  readonly key: string;
}

export interface CertificateOptions {
  /**
   * How long exported kubeconfigs are valid, as a Go duration. A deploy in the last third of that time renews them.
   * @default "8760h"
   */
  readonly validity?: string;
  /**
   * How long the nodes' certificates are valid, up to "3650d". They are renewed in the same way, in a rolling update.
   * @default "87600h", or `validity` with the first edition of the defaults
   */
  readonly nodeValidity?: string;
  /**
   * Any text. Each new text exports a new admin kubeconfig, and takes the rights of the earlier ones. It cannot end a
   * kubeconfig in `system:masters`, which a cluster of the first release exports until this is set.
   * @default the admin stays the same
   */
  readonly adminId?: string | number;
  /**
   * Your own CAs. The first deploy reads them, and so does stage `trust` of a rotation. Until then, plans report a
   * change as pending.
   * @default new CAs that are valid for 30 years
   */
  readonly authorities?: {
    readonly cluster?: AuthorityOptions;
    readonly etcd?: AuthorityOptions;
    readonly frontProxy?: AuthorityOptions;
  };
}

/** Replaces every key of the cluster, in three deploys. Once it is set, it must stay in the props. */
export interface RotationOptions {
  /** Up to 40 letters, digits, dots and hyphens. A new id begins a new rotation. */
  readonly id: string | number;
  /** `trust` adds the new keys, `switch` uses them, and `finish` ends the old ones. Deploy each in this order. */
  readonly stage: "trust" | "switch" | "finish";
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
  /** The range of pod addresses. Each node takes a /24 of it. Cannot be changed later. @default "10.244.0.0/16" */
  readonly podCidr?: string;
  /** The range of Service addresses. Cannot be changed later. @default "10.96.0.0/12" */
  readonly serviceCidr?: string;
}

export interface ClusterOptions {
  /** The prefix of the name of everything that the cluster owns. Changing it replaces an `OpenStackCluster`. */
  readonly name: string;
  /**
   * The Kubernetes version: an exact version, or a minor such as `"1.36"`. A minor is resolved to a patch release once,
   * and the result is kept in the Terraform state.
   */
  readonly version: string;
  /** A name for people to read. Cannot be changed later. @default `name` */
  readonly displayName?: string;
  /** SSH public keys for the user `core`. The library itself never logs in. @default none */
  readonly sshKeys?: readonly string[];
  /** @default Canal */
  readonly cni?: CniOptions;
  /** @default none */
  readonly storageClasses?: readonly StorageClassOptions[];
  /** Add-ons to turn on or off, such as `{ snapshots: true }`. @default metrics-server, except with `defaults: 1` */
  readonly addons?: AddonOptions;
  /** Your own manifests. The control planes apply them after the CNI. @default none */
  readonly manifests?: readonly ManifestOptions[];
  /** Files to write on every node. @default none */
  readonly files?: readonly FileOptions[];
  /** systemd units to add or change on every node. @default none */
  readonly units?: readonly UnitOptions[];
  /** @default none */
  readonly mirrors?: MirrorOptions;
  /** @default none */
  readonly proxy?: ProxyOptions;
  /** @default the operating system's time servers */
  readonly ntpServers?: readonly string[];
  /** Extra CA certificates for nodes to trust, as PEM. @default none */
  readonly trustedCas?: readonly string[];
  /** @default kubeadm's settings, with Secrets encrypted at rest */
  readonly apiServer?: ApiServerOptions;
  /** @default Kubernetes' settings */
  readonly kubelet?: KubeletOptions;
  /** @default the library's settings */
  readonly etcd?: ComponentOptions;
  /** @default kubeadm's settings */
  readonly controllerManager?: ComponentOptions;
  /** @default kubeadm's settings */
  readonly scheduler?: ComponentOptions;
  /** @default kubeadm's settings */
  readonly kubeProxy?: KubeProxyOptions;
  /** @default kubeadm's settings */
  readonly coreDns?: CoreDnsOptions;
  /**
   * The edition of the library's defaults, 1 or 2. Another number moves the cluster to that edition in a rolling update.
   * @default the edition that the cluster has, or the newest for a new cluster
   */
  readonly defaults?: number;
  /** `"cis"` adds the settings of the CIS benchmark that may break workloads. It implies `defaults: 2`. @default "none" */
  readonly hardening?: "none" | "cis";
  /** @default new CAs, and kubeconfigs that are valid for one year */
  readonly certificates?: CertificateOptions;
  /** @default the cluster keeps the keys that it was made with */
  readonly rotation?: RotationOptions;
  /** Scheduled snapshots of etcd. @default false */
  readonly backup?: boolean | BackupOptions;
  /**
   * Where to write the admin kubeconfig, with mode 0600. It is not merged: a file with other data is replaced, and kept
   * as `PATH.replaced-HASH`. @default nowhere
   */
  readonly kubeconfigPath?: string;
  /**
   * With `"staged"`, Flatcar downloads its updates and takes them at the next boot, whatever causes that. With `"off"`,
   * only a new image changes the operating system. With a window, nodes that have staged an update are also drained and
   * rebooted in it, one at a time. Fedora CoreOS never updates itself here.
   * @default "staged"
   */
  readonly osUpdates?: "staged" | "off" | OsUpdateOptions;
  /** Any text. Each new text drains and reboots every node once, in a rolling update. @default no reboot */
  readonly reboot?: string | number;
  /** How many workers a change may take out of service at once, as a number or a percentage. @default 1 */
  readonly maxUnavailable?: number | string;
  /** @default 15m to create, 15m to update and 10m to delete */
  readonly timeouts?: TimeoutOptions;
  /** If true, any plan that would destroy or replace the cluster fails. @default false */
  readonly deletionProtection?: boolean;
  /** @default wait until everything is healthy */
  readonly health?: HealthOptions;
}

export interface AccessOptions {
  /** The user name. The user can only read the cluster's health until an RBAC binding names it or a group. */
  readonly user: string;
  /** @default none */
  readonly groups?: readonly string[];
  /**
   * How long the kubeconfig is valid, as a Go duration. A deploy in the last third of that time renews it.
   * @default the cluster's `certificates.validity`
   */
  readonly validity?: string;
}

export interface KubernetesNode extends NodeOptions {
  /** The host name, which is also the name of the Node object. */
  readonly name: string;
  /** If no node has the role `etcd`, etcd runs on the control planes. */
  readonly role: NodeRole;
  /** The IPv4 address at which other nodes reach this node. */
  readonly address: string;
  /**
   * A disk for etcd's data, such as `/dev/disk/by-id/...`. Only a blank one is formatted. A running node refuses another.
   * @default the root disk
   */
  readonly etcdDevice?: string;
}

export interface KubernetesClusterProps extends ClusterOptions {
  /** The URL at which people and Terraform reach the API, such as `https://k8s.example.org:6443`. */
  readonly endpoint: string;
  /** The URL at which nodes reach the API. @default `endpoint` */
  readonly internalEndpoint?: string;
  readonly nodes: readonly KubernetesNode[];
  /**
   * Restores etcd from a snapshot, once for each `id`. The request is added to the Ignition payloads of the etcd
   * members, and you then reinstall all of those nodes.
   * @default nothing
   */
  readonly restore?: RestoreOptions;
  /** @default the default ranges, and an MTU of 1500 */
  readonly network?: ClusterNetworkOptions & { readonly mtu?: number };
}
