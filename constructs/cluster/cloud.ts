// The data that a cloud's constructs pass to the cluster's constructs. Its cloud-specific fields are opaque here: the
// steps pass them on to that cloud's `Cloud` implementation.
import type { Workload } from "../../lib/model/addon";
import type { CloudControllerSettings, CloudLogin } from "../../lib/model/cloud";
import type { Hide, Lines } from "../../lib/props/plan-lines";

/** The cloud controller and the other add-ons that connect Kubernetes to the cloud. */
export interface CloudController extends CloudControllerSettings {
  readonly workloads: readonly Workload[];
  readonly planLines: (hide: Hide) => Lines;
}

/** How the steps of one stack log in to the cloud. */
export interface StackCloudLogin extends Pick<CloudLogin, "name" | "frozen"> {
  /** Called at synth, because the provider may be declared after the cluster. It must return no Terraform value. */
  readonly settings: () => object;
}
