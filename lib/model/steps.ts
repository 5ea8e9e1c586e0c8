// What each step that Terraform runs is given.
import type { DrainRequest, DrainRoutes } from "../cli/steps/drain";
import type { HealthRequest } from "../health";
import type { Connection, KubeconfigSource } from "../kube";
import type { RestoreRequest } from "../node/backup";
import type { ProviderSettings } from "../openstack/api";
import type { CleanupRequest } from "../openstack/destroy/cleanup";
import type { TeardownRequest } from "../openstack/destroy/prepare";
import type { OwnedType } from "../openstack/ownership/ownership-id";
import type { PlannedNodes } from "../operations/preview/preview";
import type { KeyPair } from "../pki/certificate";
import type { ClientIdentity } from "../pki/clients";
import type { CaName } from "../pki/secrets";
import type { CloudDestroyContext, DestroyContext, ManagedNodes } from "./managed-nodes";
import type { ClusterModel } from "./node";
import type { NodeGroup } from "./node-group";

export type KubeAuth = { readonly connection: Connection } | { readonly kubeconfig: KubeconfigSource };

/** A health request whose nodes are plain names or addresses. */
export interface Expectation extends Omit<HealthRequest, "controlPlaneNodes" | "etcdNodes" | "workerNodes"> {
  readonly controlPlaneNodes?: readonly string[];
  readonly etcdNodes?: readonly string[];
  readonly workerNodes?: readonly string[];
  /** When each node's server was made. */
  readonly since?: Readonly<Record<string, string>>;
}

/** What a gate waits for. */
export interface DesiredState {
  readonly expectation: Expectation;
  /** The credentials cannot use the pod and node proxies. */
  readonly limited?: boolean;
  readonly hint?: string;
  readonly managed?: Omit<ManagedNodes, "nodes"> & { readonly groups: readonly NodeGroup[] };
}

/** Steps that `data "external"` runs. */
export interface Queries {
  secrets: { readonly authorities: Partial<Record<CaName, KeyPair>> };
  credentials: {
    readonly authority: KeyPair;
    readonly identity: ClientIdentity;
    readonly createdAt: string;
    readonly validityMs: number;
  };
  ignition: { readonly model: ClusterModel; readonly groups: readonly NodeGroup[]; readonly restore?: RestoreRequest };
  connection: { readonly kubeconfig: KubeconfigSource; readonly keepExec: boolean };
  status: { readonly login: KubeAuth; readonly expectation: Expectation; readonly highAvailability?: boolean };
  /** Without `planned`, the plan changes no running cluster. */
  preview: {
    readonly planned?: Omit<PlannedNodes, "nodes" | "pools"> & {
      readonly login: KubeAuth;
      readonly clusterName: string;
      readonly groups: readonly NodeGroup[];
      readonly destroy?: TeardownRequest;
    };
  };
  "check-state": object;
  parts: {
    readonly clusterId: string;
    readonly provider: ProviderSettings;
    /** The project in which the provider works, if the stack knows it. */
    readonly projectId?: string;
    readonly types: readonly OwnedType[];
  };
}

/** Steps that a provisioner runs. */
export interface Actions {
  gate: {
    readonly wanted: DesiredState;
    readonly login: KubeAuth;
    readonly timeoutMs: number;
    readonly deployStartedAt: string;
    /** For a cluster whose cloud may hold the notes of an unfinished destroy. */
    readonly destroy?: TeardownRequest;
  };
  drain: DrainRequest;
  teardown: {
    readonly farewell: DestroyContext;
    readonly routes: DrainRoutes;
    readonly cloud?: CloudDestroyContext;
    readonly provider?: ProviderSettings;
    /** The id of the provisioner's own resource. */
    readonly ownId: string;
    readonly plannedAt: string;
    readonly timeoutMs: number;
  };
  cleanup: CleanupRequest & { readonly ownId: string; readonly timeoutMs: number };
  "save-state": { readonly onlyFirst: boolean };
  "back-up-state": object;
  "lost-credentials": { readonly provider: ProviderSettings; readonly mark: string; readonly keptId: string };
}
