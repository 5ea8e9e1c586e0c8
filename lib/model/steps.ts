// The input of each step that Terraform runs.
import type { Connection, KubeconfigSource } from "../kube";
import type { KeyPair } from "../pki/certificate";
import type { ClientIdentity } from "../pki/clients";
import type { RotationKeys } from "../pki/rotation-keys";
import type { GivenCas, Keys } from "../pki/secrets";
import type { CloudLogin } from "./cloud";
import type { AdminAccess } from "./destroy";
import type { DrainRequest } from "./drain-request";
import type { HealthRequest } from "./health-request";
import type { ManagedNodes, PlannedNodes } from "./managed-nodes";
import type { RestoreRequest } from "./node";
import type { NodeGroup } from "./node-group";
import type { Rotation } from "./rotation";
import type { ClusterModel } from "./settings";

export type KubeAuth = { readonly connection: Connection } | { readonly kubeconfig: KubeconfigSource };

/** A health request whose nodes are plain names or addresses. */
export interface Expectation extends Omit<HealthRequest, "controlPlaneNodes" | "etcdNodes" | "workerNodes"> {
  readonly controlPlaneNodes?: readonly string[];
  readonly etcdNodes?: readonly string[];
  readonly workerNodes?: readonly string[];
  /** When each node's server was created. */
  readonly since?: Readonly<Record<string, string>>;
}

export interface DesiredState {
  readonly expectation: Expectation;
  /** The credentials cannot use the pod and node proxies. */
  readonly limited?: boolean;
  readonly hint?: string;
  readonly managed?: Omit<ManagedNodes, "nodes"> & { readonly groups: readonly NodeGroup[] };
}

/** Asks whether the cluster is ready for a stage of a rotation. Without `access`, the step does not contact it. */
export interface StageCheck {
  readonly rotation: Rotation;
  readonly access?: AdminAccess;
}

/** Steps that `data "external"` runs. */
export interface Queries {
  secrets: { readonly authorities: GivenCas; readonly rotation?: Rotation };
  "rotation-keys": { readonly first: Keys; readonly last?: RotationKeys; readonly authorities: GivenCas };
  "check-stage": StageCheck;
  credentials: {
    readonly ca: KeyPair;
    readonly identity: ClientIdentity;
    readonly createdAt: string;
    readonly validityMs: number;
    /** Replaces the identity's groups in the lasting certificate. */
    readonly lastingGroup?: string;
    readonly nodeValidityMs?: number;
  };
  ignition: {
    readonly model: ClusterModel;
    readonly groups: readonly NodeGroup[];
    readonly restore?: RestoreRequest;
    /** It is set only if `health.enabled` is false. */
    readonly hasGate?: false;
    readonly adminGroup?: string;
  };
  connection: { readonly kubeconfig: KubeconfigSource; readonly keepExec: boolean };
  /** Without `login`, the step does not contact the cluster. */
  status: {
    readonly login?: KubeAuth;
    readonly expectation: Expectation;
    readonly highAvailability?: boolean;
    /** If one of these nodes seems to be down, the status is read again, because the node may only be slow. */
    readonly needed?: readonly string[];
  };
  /** Without `planned`, the plan changes no running cluster. */
  preview: {
    readonly planned?: Omit<PlannedNodes, "nodes" | "pools" | "scaledNodes"> & {
      readonly login: KubeAuth;
      readonly clusterName: string;
      readonly groups: readonly NodeGroup[];
      readonly scaledGroups?: readonly NodeGroup[];
      readonly cloud?: CloudLogin;
    };
  };
  "check-state": object;
  "missing-file": { readonly path: string; readonly content: string };
}

/** Steps that a provisioner runs. */
export interface Actions {
  gate: {
    readonly wanted: DesiredState;
    readonly login: KubeAuth;
    readonly timeoutMs: number;
    readonly deployStartedAt: string;
    /** As the user wrote it. The gate only prints it. */
    readonly kubeconfigPath?: string;
    readonly cloud?: CloudLogin;
  };
  drain: DrainRequest;
  teardown: Pick<DrainRequest, "context" | "routes" | "cloud" | "hasRotated"> & {
    /** The id of the provisioner's own resource. */
    readonly ownId: string;
    readonly plannedAt: string;
    readonly timeoutMs: number;
  };
  "begin-stage": StageCheck;
  "save-state": { readonly onlyFirst: boolean };
  "back-up-state": object;
}
