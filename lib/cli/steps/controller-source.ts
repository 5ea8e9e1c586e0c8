import { gunzipSync } from "node:zlib";
import type { CloudLogin } from "../../model/cloud";
import type { ControllerSource } from "../../operations/controller/update-controller";
import { pick } from "../../util/pick";

/** esbuild defines this constant: the bundle of lib/cli/controller.ts, gzipped and as base64. */
declare const BUNDLED_CONTROLLER: string;

/** The controller gets only the cluster's own credential. The provider's login stays on the user's machine. */
export function controllerSource(cloud: CloudLogin | undefined): ControllerSource {
  return {
    program: () => gunzipSync(Buffer.from(BUNDLED_CONTROLLER, "base64")).toString(),
    login: cloud?.frozen ? pick(cloud, ["name", "clusterId", "frozen"]) : undefined,
  };
}
