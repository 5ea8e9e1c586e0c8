import { ApiClient, loadKubeconfig } from "../../kube";
import { lookForRecord } from "../../operations/status/status";
import { InputError } from "../../util/input-error";
import type { Options, OptionValues } from "./options";

export const CONNECTION_OPTIONS = {
  kubeconfig: { value: "FILE", help: "Default: the files in KUBECONFIG, or ~/.kube/config" },
  context: { value: "NAME", help: "Default: the current context" },
} as const satisfies Options;

export const CLUSTER_OPTION = {
  cluster: {
    value: "NAME",
    needs: "the cluster's name",
    help: "Refuse a kubeconfig that leads to a cluster of another name",
  },
} as const satisfies Options;

export function connect({ kubeconfig, context }: OptionValues<typeof CONNECTION_OPTIONS>): ApiClient {
  return new ApiClient(loadKubeconfig({ path: kubeconfig || undefined, context }));
}

/** The current context may well be another cluster's. A cluster whose record cannot be read is accepted. */
export async function refuseOtherCluster(client: ApiClient, name: string): Promise<void> {
  const found = (await lookForRecord(client)).record?.name;
  if (found === undefined || found === name) return;
  throw new InputError(`${client.host} is the cluster "${found}", not "${name}"; give --kubeconfig or --context`);
}
