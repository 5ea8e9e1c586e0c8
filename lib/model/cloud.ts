// The interface between the core and a cloud. lib/cli/steps/clouds.ts lists its implementations.
import type { ApiClient } from "../kube";
import type { StepOptions } from "../util/step-options";
import type { Addon } from "./addon";
import type { ApiState, DestroyOptions } from "./destroy";
import type { NodeServers } from "./node-servers";
import type { ServerUpdater } from "./server-updates";

export interface Cloud<Config = unknown, Frozen = unknown, Settings = unknown> {
  /** The add-ons that connect Kubernetes to the cloud, such as its cloud controller and its CSI driver. */
  addons(config: Config, cluster: CloudAddonInput): Addon[];
  /** This must not fail or call the cloud, because most steps never use the result. */
  connect(access: CloudLogin<Frozen, Settings>): CloudConnection;
}

/** One cluster's resources in its cloud. */
export interface CloudConnection {
  /** Returns the nodes whose server is known to be deleted, switched off or failed. */
  stoppedServers(nodes: readonly string[]): Promise<string[]>;
  /** Returns undefined if the node has no server. */
  describeServer(node: string): Promise<ServerReport | undefined>;
  /** Logs in to the cloud, and throws if that fails. */
  serverUpdater(): Promise<ServerUpdater>;
  /** Logs in, and throws if that fails. `spare` stands in for the login's `frozen`, if that is not known. */
  nodeServers(options: StepOptions, spare?: unknown): Promise<NodeServers>;
  /** Returns the URLs at which the API may currently be reached. */
  endpoints(): Promise<string[]>;
  /** Before a destroy, records in the cloud which resources the clean-up may delete. It must delete nothing itself. */
  prepareDestroy(client: ApiClient, api: ApiState, options: DestroyOptions): Promise<void>;
  /** Updates what `prepareDestroy` recorded, while a destroy is unfinished. */
  refreshDestroy(client: ApiClient, options: StepOptions): Promise<void>;
  /** Removes what `prepareDestroy` recorded, because the cluster is no longer being destroyed. */
  cancelDestroy(options: StepOptions): Promise<void>;
}

export interface ServerReport {
  /** The server's state in the cloud's own words, with its fault. */
  readonly status: string;
  /** What the node's scripts have said on the console, if it can be read. */
  readonly lines?: readonly string[];
}

/** The input of `Cloud.addons`. The core passes it on without reading `config`. */
export interface CloudControllerSettings<Config = unknown> {
  readonly name: string;
  readonly config: Config;
}

export interface CloudAddonInput {
  readonly kubernetesVersion: string;
  /** The proxy variables for the pods that call the cloud. */
  readonly proxyEnvironment?: Readonly<Record<string, string>>;
  /** The keys of the taints that the user set on the control planes. */
  readonly controlPlaneTaints?: readonly string[];
}

/** The input of `Cloud.connect`. The core passes it on without reading `frozen` or `settings`. */
export interface CloudLogin<Frozen = unknown, Settings = unknown> {
  readonly name: string;
  readonly clusterId: string;
  /** Values that Terraform supplies. A destroy reads them from the state, so they are a stored format. */
  readonly frozen?: Frozen;
  /** Literals from the current code, such as the provider's arguments. */
  readonly settings: Settings;
}
