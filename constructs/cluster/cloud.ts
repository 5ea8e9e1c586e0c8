// What a cloud's constructs tell the cluster's. The steps hand it to that cloud's `Cloud`, and the core never reads it.
import type { Workload } from "../../lib/model/addon";
import type { CloudControllerSettings, CloudLogin } from "../../lib/model/cloud";
import type { Hide, Lines } from "../../lib/props/plan-lines";

/** The cloud controller and the other add-ons that connect Kubernetes to the cloud. */
export interface CloudController extends CloudControllerSettings {
  /** What the gate waits for. */
  readonly workloads: readonly Workload[];
  /** The config as a plan shows it. */
  readonly planLines: (hide: Hide) => Lines;
}

/** How the steps of one stack log in to the cloud. */
export interface StackCloudLogin extends Pick<CloudLogin, "name" | "frozen"> {
  /** Called at synth, since the provider may be declared after the cluster. It must hold no Terraform value. */
  readonly settings: () => object;
}
