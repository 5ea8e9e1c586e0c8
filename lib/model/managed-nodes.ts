// What Terraform hands to the lifecycle steps, as plain data.
import type { ClusterModel, NodeModel } from "./node";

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

/** All that a destroy provisioner knows. It is frozen in state when its resource is made, so it is a stored format. */
export interface DestroyContext {
  readonly clusterName: string;
  readonly clusterId: string;
  readonly endpoint: string;
  readonly certificate: string;
  readonly key: string;
}

/** How teardown finds what Kubernetes made in OpenStack. Also frozen in state. */
export interface CloudDestroyContext {
  /** The cluster name that the cloud controller and Cinder CSI put in their marks. */
  readonly markName: string;
  readonly authUrl: string;
  readonly region: string;
  readonly projectId: string;
  /** The cluster's own application credential. */
  readonly credentialId: string;
  readonly credentialSecret: string;
  readonly caCertificate?: string;
}
