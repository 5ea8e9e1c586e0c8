// The settings from which node configs are built. Synth fills them in, and Terraform supplies what only it knows.
// `revisionOf` hashes them with the names of their fields. So never rename a field, and leave a new one undefined
// unless the user sets it. Otherwise an update of the library would restart every node.
import type { ControlPlaneSecrets, WorkerSecrets } from "../pki/secrets";
import type { BuiltInCni, Download, NodeTraffic, Workload } from "./addon";
import type { CloudControllerSettings } from "./cloud";
import type { Member, NodeFile, NodeUnit } from "./node";
import type { Rotation } from "./rotation";

type Texts = Readonly<Record<string, string>>;

/** A list repeats its flag. */
export type Flags = Readonly<Record<string, string | readonly string[]>>;

export interface SharedSettings {
  readonly name: string;
  /** The Kubernetes version, with its patch number. */
  readonly version: string;
  readonly internalEndpoint: string;
  readonly podCidr: string;
  readonly serviceCidr: string;
  /** The range or the addresses of the nodes. They are never reached through a proxy. */
  readonly nodeRanges: readonly string[];
  /** The validity of the nodes' certificates. */
  readonly validityMs: number;
  /** How often the certificates have been renewed. */
  readonly renewalPeriod: number;
  /** The stage that the node's keys belong to. */
  readonly rotation?: Rotation;
  /** Whether a cloud controller initializes the nodes. */
  readonly externalCloud: boolean;
  readonly sshKeys: readonly string[];
  readonly files: readonly NodeFile[];
  readonly units: readonly NodeUnit[];
  readonly mirrors: {
    readonly binaries?: string;
    readonly manifests?: string;
    readonly images: Texts;
    readonly checksums: Texts;
  };
  readonly proxy?: { readonly url: string; readonly noProxy: readonly string[] };
  readonly ntpServers: readonly string[];
  readonly trustedCas: readonly string[];
  /** The default, "staged", is left undefined, so that it is in no revision. Only the controller knows the window. */
  readonly osUpdates?: "off" | "window";
  /** The edition of the defaults. See `editionOf`. */
  readonly defaults?: number;
  readonly hardening?: "cis";
  readonly kubelet: { readonly extraArgs: Flags; readonly config: Readonly<Record<string, unknown>> };
}

export interface ApiServerSpec {
  readonly extraSans: readonly string[];
  readonly extraArgs: Flags;
  readonly oidc?: Readonly<Record<"issuerUrl" | "clientId", string>> &
    Readonly<
      Partial<Record<"usernameClaim" | "usernamePrefix" | "groupsClaim" | "groupsPrefix" | "caCertificate", string>>
    >;
  readonly auditLog?: { readonly policy?: string; readonly maxAgeDays: number };
}

export interface BackupSpec {
  /** In milliseconds. */
  readonly every: number;
  readonly keep: number;
  readonly bucket?: {
    readonly url: string;
    readonly passphrase: string;
    readonly keep: number;
    readonly s3?: Readonly<Record<"accessKeyId" | "secretAccessKey" | "region", string>>;
    readonly swift?: { readonly authUrl: string; readonly credential: Readonly<Record<"id" | "secret", string>> };
  };
}

export interface CniSpec {
  readonly type: BuiltInCni | "none" | "custom";
  readonly version: string;
  readonly manifest?: Download;
  readonly ports: readonly NodeTraffic[];
  readonly mtu?: number;
  readonly workloads: readonly Workload[];
  /** The default, `true`, is left undefined, so that it is in no revision. */
  readonly kubeProxy?: false;
}

export interface StorageClassSpec {
  readonly name: string;
  readonly provisioner: string;
  readonly parameters: Texts;
  readonly reclaimPolicy: "Delete" | "Retain";
  readonly allowVolumeExpansion?: boolean;
  readonly volumeBindingMode: "WaitForFirstConsumer" | "Immediate";
  readonly default?: boolean;
}

export type ManifestSpec = { readonly name: string } & ({ readonly inline: string } | Download);

export interface IngressSpec {
  readonly pool?: string;
  readonly image?: string;
  readonly defaultClass: boolean;
  readonly args: readonly string[];
  /** The default, `false`, is left undefined, so that it is in no revision. */
  readonly proxyProtocol?: true;
}

export interface AddonSettings {
  readonly cni: CniSpec;
  /** The CNI's exact version, as it was resolved when the cluster was created or `cni` last changed. */
  readonly cniVersion: string;
  readonly networkMtu: number;
  /** The addresses of the control planes. Only a cluster without kube-proxy has them here. */
  readonly apiAddresses?: readonly string[];
  readonly storageClasses: readonly StorageClassSpec[];
  readonly manifests: readonly ManifestSpec[];
  /** The switches that the user has set. `enabledAddons` adds the defaults. */
  readonly addons?: Readonly<Partial<Record<string, boolean>>>;
  readonly ingress?: IngressSpec;
  /** The address or host name that the status of each Ingress shows. */
  readonly ingressAddress?: string;
  readonly cloud?: CloudControllerSettings;
  /** The keys of the taints that the user set on the control planes. The cloud's add-ons must tolerate them. */
  readonly controlPlaneTaints?: readonly string[];
}

export interface CoreDnsSpec {
  readonly replicas?: number;
  readonly corefile?: string;
}

/** The user's settings for the components other than the API server and etcd. */
export interface ComponentSettings {
  readonly controllerManager: { readonly extraArgs: Flags };
  readonly scheduler: { readonly extraArgs: Flags };
  readonly kubeProxy: { readonly config: Readonly<Record<string, unknown>> };
  readonly coreDns: CoreDnsSpec;
}

/** The settings that only control planes and etcd members need. */
export interface ControlPlaneSettings extends ComponentSettings {
  /** Every URL at which the API is reached. */
  readonly endpoints: readonly string[];
  readonly apiServer: ApiServerSpec;
  /** The edition whose audit log the user has turned off. The first has none, so `auditLog: false` is not hashed there. */
  readonly noAuditLog?: number;
  readonly backup?: BackupSpec;
  readonly etcd: {
    readonly members: readonly Member[];
    /** Prevents the members of two clusters from joining each other, even if they have the same addresses. */
    readonly token: string;
    readonly extraArgs: Flags;
  };
  readonly addons: AddonSettings;
}

export type FullControlPlane = ControlPlaneSettings & { readonly secrets: ControlPlaneSecrets };

export interface ClusterModel {
  readonly shared: SharedSettings;
  readonly secrets: WorkerSecrets;
  /** This is undefined where only workers are built, so that a pool's stack never contains these secrets. */
  readonly controlPlane?: FullControlPlane;
}

export type FullModel = Required<ClusterModel>;
