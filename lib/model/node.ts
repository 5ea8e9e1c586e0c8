// One node, and the files that are made for it.

export type NodeRole = "control-plane" | "etcd" | "worker";

export interface NodeUnit {
  readonly name: string;
  readonly contents?: string;
  readonly enabled?: boolean;
  readonly mask?: boolean;
  readonly dropins?: readonly { readonly name: string; readonly contents: string }[];
}

export interface TaintSpec {
  readonly key: string;
  readonly value: string;
  readonly effect: "NoSchedule" | "PreferNoSchedule" | "NoExecute";
}

/** What the user gave for one node, or for each node of a pool. */
export interface NodeOptionsSpec {
  readonly labels: Readonly<Record<string, string>>;
  /** Without a list, a node gets the taint of its role. */
  readonly taints?: readonly TaintSpec[];
  readonly files: readonly NodeFile[];
  readonly units: readonly NodeUnit[];
}

export interface Member {
  readonly name: string;
  readonly address: string;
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

export interface NodeFile {
  readonly path: string;
  readonly contents: string;
  readonly mode: number;
}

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

/** It travels in Ignition alone: a file set that reaches a running node never holds it. */
export interface RestoreRequest {
  /** When it was planned, in RFC 3339. It tells one restore from another. */
  readonly plannedAt: string;
  /** The nodes that still have the volumes they had then. */
  readonly nodes: readonly string[];
  readonly url?: string;
  readonly sha256?: string;
  readonly object?: string;
  readonly node?: string;
  readonly snapshot?: string;
}
