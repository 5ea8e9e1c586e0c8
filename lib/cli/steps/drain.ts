import { loadKubeconfig } from "../../kube";
import type { NodeDrain, Replacements } from "../../model/drain-request";
import type { DestroyContext } from "../../model/managed-nodes";
import { providerLogin, type ProviderSettings } from "../../openstack/api";
import { ServerStates } from "../../openstack/server-states";
import { isDestroyAnnounced, wasDestroyBegun } from "../../operations/destroy/destroy-run";
import { removeNode } from "../../operations/drain/drain";
import type { Routes } from "../../operations/drain/reach-api";
import { parseEndpoint } from "../../util/endpoint";
import { connect } from "./connect";
import { log } from "./log";

/** The ways to the API and to the cloud, as far as the code gives them as literals. */
export interface DrainRoutes {
  readonly endpoint?: string;
  /** The endpoint is a Terraform value that the user can change, so the one in the triggers may be old. */
  readonly mayBeOld?: boolean;
  readonly otherEndpoints?: readonly string[];
  /** A deploy writes today's endpoint into it. */
  readonly kubeconfigPath?: string;
  readonly openstack?: ProviderSettings;
}

export interface DrainRequest extends Omit<NodeDrain, "replacements" | "madeWith"> {
  readonly farewell: DestroyContext;
  readonly routes: DrainRoutes;
  /** By node name. */
  readonly replacements: Readonly<Record<string, Replacements>>;
  readonly madeWith?: Replacements;
  readonly timeoutMs: number;
}

function endpointIn(path: string | undefined, { certificate }: DestroyContext): string[] {
  try {
    const connection = path === undefined ? undefined : loadKubeconfig({ path });
    return connection?.clusterCaCertificate?.trim() === certificate.trim() ? [connection.host] : [];
  } catch {
    return [];
  }
}

export function routesFor({
  farewell,
  routes,
  timeoutMs,
}: Pick<DrainRequest, "farewell" | "routes" | "timeoutMs">): Routes {
  const { endpoint = farewell.endpoint, mayBeOld, otherEndpoints = [], kubeconfigPath, openstack } = routes;
  const others = (): string[] => [farewell.endpoint, ...endpointIn(kubeconfigPath, farewell), ...otherEndpoints];
  return {
    client: connect({ ...farewell, endpoint }, timeoutMs),
    mayBeOld,
    others: () => others().flatMap((url) => parseEndpoint(url) ?? []),
    cloud: openstack && new ServerStates(() => providerLogin(openstack), farewell.clusterId),
  };
}

export async function drain(request: DrainRequest): Promise<void> {
  const { farewell, node, plannedAt, timeoutMs } = request;
  const run = { clusterId: farewell.clusterId, plannedAt };
  if (isDestroyAnnounced(run)) {
    log(`${node}: not drained, since this run destroys the cluster or a part of it`);
    return;
  }
  const { serverId, settings, isInBlock, madeWith } = request;
  const replacements = Object.entries(request.replacements).find(([name]) => name === node)?.[1] ?? {};
  await removeNode(
    { ...routesFor(request), wasDestroyBegun: wasDestroyBegun(run) },
    { node, serverId, plannedAt, settings, isInBlock, replacements, madeWith },
    { deadline: Date.now() + timeoutMs, log },
  );
}
