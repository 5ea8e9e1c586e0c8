// The steps that run before a node or a whole cluster is deleted.
import { ApiClient, loadKubeconfig } from "../../kube";
import type { CloudConnection } from "../../model/cloud";
import type { DestroyContext } from "../../model/destroy";
import type { Actions } from "../../model/steps";
import { announceDestroy, isDestroyAnnounced, wasDestroyBegun } from "../../operations/destroy/destroy-run";
import { teardown } from "../../operations/destroy/teardown";
import { removeNode } from "../../operations/drain/drain";
import { findApi, type Routes } from "../../operations/drain/reach-api";
import { readCurrentCa, readStateContents } from "../../tfstate/state-contents";
import { parseEndpoint } from "../../util/endpoint";
import { orUndefined } from "../../util/or-undefined";
import { log } from "../log";
import { connectCloud } from "./clouds";
import { adminConnection } from "./own-admin";

/** A destroy provisioner gets only frozen triggers, so after a rotation it finds the current CA in the state. */
async function withCurrentCa(context: DestroyContext): Promise<DestroyContext> {
  try {
    return { ...context, ...(await readCurrentCa(context.clusterId)) };
  } catch (error) {
    log(`could not read the cluster's current CA from the state: ${(error as Error).message}`);
    return context;
  }
}

function endpointIn(path: string | undefined, { certificate }: DestroyContext): string[] {
  const connection = path === undefined ? undefined : orUndefined(() => loadKubeconfig({ path }));
  return connection?.clusterCaCertificate?.includes(certificate.trim()) ? [connection.host] : [];
}

/** Returns the ways to reach the API. The stored endpoint may no longer be the cluster's. */
async function routesFor(request: Actions["drain" | "teardown"]): Promise<Routes & { cloud?: CloudConnection }> {
  const { cloud, hasRotated } = request;
  const context = hasRotated ? await withCurrentCa(request.context) : request.context;
  const { endpoint = context.endpoint, mayBeOld, otherEndpoints = [], kubeconfigPath } = request.routes;
  const others = (): string[] => [context.endpoint, ...endpointIn(kubeconfigPath, context), ...otherEndpoints];
  return {
    client: new ApiClient(adminConnection({ ...context, endpoint })),
    mayBeOld,
    others: () => others().flatMap((url) => parseEndpoint(url) ?? []),
    cloud: await connectCloud(cloud && { ...cloud, clusterId: context.clusterId }),
  };
}

export async function drain(request: Actions["drain"]): Promise<void> {
  const { context, node, plannedAt, timeoutMs } = request;
  const run = { clusterId: context.clusterId, plannedAt };
  if (isDestroyAnnounced(run)) {
    log(`${node}: not drained, since this run destroys the cluster or a part of it`);
    return;
  }
  const { serverId, settings, isInBlock, madeWith } = request;
  const replacements = Object.entries(request.replacements).find(([name]) => name === node)?.[1] ?? {};
  const routes = await routesFor(request);
  await removeNode(
    { ...routes, scaledServers: routes.cloud, wasDestroyBegun: wasDestroyBegun(run) },
    { node, serverId, plannedAt, settings, isInBlock, replacements, madeWith },
    { deadline: Date.now() + timeoutMs, log },
  );
}

export async function tearDown(request: Actions["teardown"]): Promise<void> {
  const { context, ownId, plannedAt, timeoutMs } = request;
  announceDestroy({ clusterId: context.clusterId, plannedAt });
  const routes = await routesFor(request);
  const client = await findApi(routes);
  const options = { deadline: Date.now() + timeoutMs, log, readState: () => readStateContents(ownId) };
  await teardown(client, routes.cloud, options);
}
