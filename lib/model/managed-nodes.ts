// What Terraform hands to the lifecycle steps, as plain data.
import type { NodeModel } from "./node";
import type { ClusterModel } from "./settings";

/** What the cluster keeps about itself in its record. */
export interface RecordFields {
  readonly name: string;
  readonly displayName: string;
  readonly clusterId: string;
  /** RFC 3339. A record that already has one keeps it. */
  readonly createdAt: string;
  readonly highAvailability: boolean;
  /** Kubernetes quantities. */
  readonly limits: Readonly<Partial<Record<"cpu" | "memory" | "storage", string>>>;
  readonly usage: Readonly<Partial<Record<"cpu" | "memory" | "storage", string>>>;
}

/** The nodes that one stack manages, and what they should be running. */
export interface ManagedNodes {
  readonly model: ClusterModel;
  readonly nodes: readonly NodeModel[];
  readonly maxUnavailable: number | `${number}%`;
  /** By node name. */
  readonly serverIds?: Readonly<Record<string, string>>;
  /** The props that may be left pending. A change of one makes the gate run, and so report it. */
  readonly asked?: readonly unknown[];
  /** Lines that tell of changed props which this deploy does not apply. */
  readonly pending?: string;
  /** Given by the cluster's own stack, and not by one that only adds a pool. */
  readonly record?: RecordFields;
  /** Users of `access()`, whose gates must be able to read the cluster's health. Given with `record`. */
  readonly observers?: readonly string[];
}

export interface PlannedNodes extends Pick<ManagedNodes, "model" | "nodes" | "maxUnavailable"> {
  /** Also those without nodes. */
  readonly pools: readonly string[];
  readonly ownsCluster: boolean;
  /** False when the gate is off, so that no running node is updated. */
  readonly updatesNodes: boolean;
  /** Nodes whose replacement the props ask for in this plan. */
  readonly requested: readonly string[];
  /** Nodes whose drain this plan makes. The plan does not tell their etcd disks. */
  readonly newDrains: readonly string[];
  /** A new drain means a new server, except after an import or a targeted destroy. */
  readonly drainsFollowServers: boolean;
}

/** A cluster is highly available with at least this many control planes and etcd members. */
export const HA_REPLICAS = 3;
