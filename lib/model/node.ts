// The types that describe one node and its config.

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

/** The user's settings for one node, or for each node of a pool. */
export interface NodeOptionsSpec {
  readonly labels: Readonly<Record<string, string>>;
  /** If this is undefined, the node gets the taint of its role. */
  readonly taints?: readonly TaintSpec[];
  readonly files: readonly NodeFile[];
  readonly units: readonly NodeUnit[];
}

export interface Member {
  readonly name: string;
  readonly address: string;
}

/** The network settings of a node without DHCP. */
export interface StaticNetwork {
  readonly cidr: string;
  readonly gateway: string;
  readonly dnsServers: readonly string[];
  readonly mtu: number;
}

export interface EtcdDisk {
  /** Every path at which the disk may appear. */
  readonly devices: readonly string[];
  /** Whether the member may bootstrap a new etcd cluster. A member with a replacement disk may only join one. */
  readonly founding: boolean;
}

export interface NodeModel extends Member, NodeOptionsSpec {
  readonly role: NodeRole;
  readonly pool?: string;
  readonly etcdDisk?: EtcdDisk;
  readonly staticNetwork?: StaticNetwork;
}

/** Returns the dedicated etcd nodes, or the control planes if there are none. */
export function etcdMembersOf<Node extends Pick<NodeModel, "role">>(nodes: readonly Node[]): Node[] {
  const dedicated = nodes.filter(({ role }) => role === "etcd");
  return dedicated.length > 0 ? dedicated : nodes.filter(({ role }) => role === "control-plane");
}

export interface NodeFile {
  readonly path: string;
  readonly contents: string;
  readonly mode: number;
}

export interface ConfigFragment {
  readonly files: readonly NodeFile[];
  readonly units?: readonly NodeUnit[];
}

export interface NodeConfig extends Required<ConfigFragment> {
  readonly node: string;
  readonly revision: string;
  readonly sshKeys: readonly string[];
}

/** A request to restore etcd. It is only ever in an Ignition payload, never in an update for a running node. */
export interface RestoreRequest {
  /** When the restore was planned, in RFC 3339. It also identifies the restore. */
  readonly plannedAt: string;
  /** The nodes that still have the volumes that they had at that time. */
  readonly nodes: readonly string[];
  readonly url?: string;
  readonly sha256?: string;
  readonly object?: string;
  readonly node?: string;
  readonly snapshot?: string;
}
