// All that the core knows of a cloud. lib/openstack/cloud.ts implements it, and lib/cli/steps/clouds.ts finds it by name.
import type { ApiClient } from "../kube";
import type { StepOptions } from "../util/step-options";
import type { Addon } from "./addon";
import type { ApiState, DestroyOptions } from "./destroy";

export interface Cloud<Config = unknown, Frozen = unknown, Settings = unknown> {
  /** The add-ons that connect Kubernetes to the cloud, such as its cloud controller and its CSI driver. */
  addons(config: Config, cluster: CloudAddonInput): Addon[];
  /** It must not fail or call the cloud, since most steps never use the result. */
  connect(access: CloudLogin<Frozen, Settings>): CloudConnection;
}

/** One cluster's resources in its cloud. */
export interface CloudConnection {
  /** Those of the nodes whose server is certainly deleted, switched off or failed. */
  stoppedServers(nodes: readonly string[]): Promise<string[]>;
  /** The URLs at which the API may be today. */
  endpoints(): Promise<string[]>;
  /** Before a destroy, saves in the cloud what its clean-up may delete. It must delete nothing itself. */
  prepareDestroy(client: ApiClient, api: ApiState, options: DestroyOptions): Promise<void>;
  /** Brings what `prepareDestroy` saved up to date, while a destroy is unfinished. */
  refreshDestroy(client: ApiClient, options: StepOptions): Promise<void>;
  /** Removes what `prepareDestroy` saved, because the cluster lives on. */
  cancelDestroy(options: StepOptions): Promise<void>;
}

/** The input of `Cloud.addons`, on its way through the core. */
export interface CloudControllerSettings<Config = unknown> {
  /** The cloud's name. */
  readonly name: string;
  readonly config: Config;
}

export interface CloudAddonInput {
  readonly kubernetesVersion: string;
  /** For the pods that call the cloud. */
  readonly proxyEnvironment?: Readonly<Record<string, string>>;
  /** The keys of the taints that the user gave the control planes. */
  readonly controlPlaneTaints?: readonly string[];
}

/** The input of `Cloud.connect`, on its way through the core. */
export interface CloudLogin<Frozen = unknown, Settings = unknown> {
  /** The cloud's name. */
  readonly name: string;
  readonly clusterId: string;
  /** Values that Terraform supplies. A destroy reads them from the state, so they are a stored format. */
  readonly frozen?: Frozen;
  /** Literals from today's code, such as the provider's arguments. */
  readonly settings: Settings;
}
