// Everything that a node's files are made from, as plain data. Synth fills it in; Terraform supplies what only it knows.
import type { AddonInput } from "../addons";
import type { ControlPlaneSecrets, WorkerSecrets } from "../pki/secrets";
import type { NodeRole } from "../props/cluster-options";
import type { ClusterSpec } from "../props/cluster-schema";
import type { NodeOptionsSpec } from "../props/node-schema";

type FromSpec = "name" | "sshKeys" | "files" | "units" | "mirrors" | "proxy" | "ntpServers" | "trustedCas" | "kubelet";

/** What all nodes share. */
export interface SharedSettings extends Pick<ClusterSpec, FromSpec> {
  /** With its patch number. */
  readonly version: string;
  readonly internalEndpoint: string;
  readonly podCidr: string;
  readonly serviceCidr: string;
  /** The range or the addresses of the nodes, which are never reached through a proxy. */
  readonly nodeRanges: readonly string[];
  readonly validityMs: number;
  readonly renewalPeriod: number;
  /** Whether a cloud controller initializes nodes. */
  readonly externalCloud: boolean;
}

export interface Member {
  readonly name: string;
  readonly address: string;
}

/** What control planes and etcd members need besides. */
export interface ControlPlaneSettings {
  /** Every URL at which the API is reached. */
  readonly endpoints: readonly string[];
  readonly apiServer: ClusterSpec["apiServer"];
  readonly backup?: ClusterSpec["backup"];
  readonly etcd: {
    readonly members: readonly Member[];
    /** Keeps the members of two clusters apart, even at the same addresses. */
    readonly token: string;
  };
  readonly addons: Omit<AddonInput, "locate" | "kubernetesVersion" | "podCidr" | "proxyEnvironment">;
}

/** An address that no DHCP server will hand out. */
export interface StaticNetwork {
  readonly cidr: string;
  readonly gateway: string;
  readonly dnsServers: readonly string[];
  readonly mtu: number;
}

export interface EtcdDisk {
  /** Every path under which the disk may show up. */
  readonly devices: readonly string[];
  /** False for a disk that replaced another: it may join a cluster, but never start one. */
  readonly founding: boolean;
}

export interface NodeModel extends Member, NodeOptionsSpec {
  readonly role: NodeRole;
  readonly pool?: string;
  readonly etcdDisk?: EtcdDisk;
  readonly staticNetwork?: StaticNetwork;
}

export interface ClusterModel {
  readonly shared: SharedSettings;
  readonly secrets: WorkerSecrets;
  /** Left out where only workers are made, so that a pool's stack never holds these secrets. */
  readonly controlPlane?: ControlPlaneSettings & { readonly secrets: ControlPlaneSecrets };
}

export type FullControlPlane = NonNullable<ClusterModel["controlPlane"]>;

export interface NodeFile {
  readonly path: string;
  readonly contents: string;
  readonly mode: number;
}

export type NodeUnit = NodeOptionsSpec["units"][number];

/** Some of a node's files and units. */
export interface ConfigFragment {
  readonly files: readonly NodeFile[];
  readonly units?: readonly NodeUnit[];
}

/** All that the library puts on one node. */
export interface NodeConfig extends Required<ConfigFragment> {
  readonly node: string;
  readonly revision: string;
  readonly sshKeys: readonly string[];
}
