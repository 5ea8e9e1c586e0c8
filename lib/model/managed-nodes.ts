// The plain data that Terraform passes to the steps that update nodes.
import type { ControllerSettings } from "./controller";
import type { NodeModel } from "./node";
import type { ScaledPool } from "./scaled-pool";
import type { ServerSettings } from "./server-updates";
import type { ClusterModel } from "./settings";

/** The fields of the record that a cluster keeps about itself. */
export interface RecordFields {
  readonly name: string;
  readonly displayName: string;
  readonly clusterId: string;
  /** The creation time in RFC 3339. An existing record keeps its value. */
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
  readonly serverIds?: Readonly<Record<string, string>>;
  /** By pool, what the gate gives its servers. Only pools with `serverUpdates: "roll"` are listed. */
  readonly rolledPools?: Readonly<Record<string, ServerSettings>>;
  /** The nodes of those pools whose server had another image or flavor when the deploy was planned. */
  readonly outdatedServers?: readonly string[];
  /** When the current `reboot` was first planned, in RFC 3339. It also identifies that request. */
  readonly rebootRequestedAt?: string;
  /** This stack's pools with a `maxCount`. Their scaled nodes are not in `nodes`. */
  readonly scaledPools?: readonly ScaledPool[];
  /** Whether the controller may repair this stack's workers. */
  readonly repairsNodes?: true;
  /** Set in the cluster's own stack, if the cluster needs the controller. */
  readonly controller?: ControllerSettings;
  /** The values of props that may stay pending. A change to one makes the gate run and report it. */
  readonly asked?: readonly unknown[];
  /** The lines that report changed props which this deploy does not apply. */
  readonly pending?: string;
  /** Only the cluster's own stack sets this. A stack that only adds a pool does not. */
  readonly record?: RecordFields;
  /** The users of `access()`, whose gates must be able to read the cluster's health. It is set with `record`. */
  readonly observers?: readonly string[];
  /** The group of the exported admin kubeconfig, unless that is `system:masters`. It is set with `record`. */
  readonly adminGroup?: string;
}

export interface PlannedNodes extends Pick<ManagedNodes, "model" | "nodes" | "maxUnavailable" | "rebootRequestedAt"> {
  /** The names of all pools, including empty ones. */
  readonly pools: readonly string[];
  /** The nodes that the pools can add with `maxCount`. */
  readonly scaledNodes?: readonly NodeModel[];
  readonly ownsCluster: boolean;
  /** False when the gate is off, so that no running node is updated. */
  readonly updatesNodes: boolean;
  /** Nodes whose replacement the props ask for in this plan. */
  readonly requested: readonly string[];
  /** Nodes whose server the gate will give another image. */
  readonly rebuilt?: readonly string[];
  /** Nodes whose server the gate will give another flavor. */
  readonly resized?: readonly string[];
  /** Nodes whose drain resource this plan creates. Their etcd disks are not known at plan time. */
  readonly newDrains: readonly string[];
  /** A new drain means a new server, except after an import or a targeted destroy. */
  readonly drainsFollowServers: boolean;
}

/** A cluster is highly available with at least this many control planes and etcd members. */
export const HA_REPLICAS = 3;
