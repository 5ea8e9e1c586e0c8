// How each step reaches the cluster's API.
import { ApiClient, loadKubeconfig } from "../../kube";
import type { CloudConnection } from "../../model/cloud";
import type { DestroyContext } from "../../model/destroy";
import type { DrainRequest } from "../../model/drain-request";
import type { KubeAuth } from "../../model/steps";
import type { Routes } from "../../operations/drain/reach-api";
import { ADMIN, issueClient } from "../../pki/clients";
import { parseEndpoint } from "../../util/endpoint";
import { connectCloud } from "./clouds";

export function connect(login: KubeAuth): ApiClient {
  return new ApiClient("connection" in login ? login.connection : loadKubeconfig(login.kubeconfig));
}

/** Issues a new admin certificate, because one from the state may have expired. */
function connectAsAdmin({ endpoint, certificate, key }: DestroyContext, timeoutMs: number): ApiClient {
  const client = issueClient({ certificate, key }, ADMIN, timeoutMs + 24 * 3600_000);
  return new ApiClient({
    host: endpoint,
    clusterCaCertificate: certificate,
    clientCertificate: client.certificate,
    clientKey: client.key,
  });
}

function endpointIn(path: string | undefined, { certificate }: DestroyContext): string[] {
  try {
    const connection = path === undefined ? undefined : loadKubeconfig({ path });
    return connection?.clusterCaCertificate?.trim() === certificate.trim() ? [connection.host] : [];
  } catch {
    return [];
  }
}

/** Returns the ways to reach the API in a destroy step, whose stored endpoint may no longer be the cluster's. */
export async function routesFor(
  request: Pick<DrainRequest, "context" | "routes" | "cloud" | "timeoutMs">,
): Promise<Routes & { readonly cloud?: CloudConnection }> {
  const { context, cloud, timeoutMs } = request;
  const { endpoint = context.endpoint, mayBeOld, otherEndpoints = [], kubeconfigPath } = request.routes;
  const others = (): string[] => [context.endpoint, ...endpointIn(kubeconfigPath, context), ...otherEndpoints];
  return {
    client: connectAsAdmin({ ...context, endpoint }, timeoutMs),
    mayBeOld,
    others: () => others().flatMap((url) => parseEndpoint(url) ?? []),
    cloud: await connectCloud(cloud && { ...cloud, clusterId: context.clusterId }),
  };
}
