import { ApiClient, loadKubeconfig } from "../../kube";
import type { Options, OptionValues } from "./options";

export const CONNECTION_OPTIONS = {
  kubeconfig: { value: "FILE", help: "Default: the files in KUBECONFIG, or ~/.kube/config" },
  context: { value: "NAME", help: "Default: the current context" },
} as const satisfies Options;

export function connect({ kubeconfig, context }: OptionValues<typeof CONNECTION_OPTIONS>): ApiClient {
  return new ApiClient(loadKubeconfig({ path: kubeconfig || undefined, context }));
}
