import { HealthError, PlainLinesReporter, waitUntilHealthy } from "../../health";
import { isApiError } from "../../http/errors";
import { ApiClient } from "../../kube";
import { nodesOf } from "../../model/node-group";
import type { Actions, KubeAuth } from "../../model/steps";
import { reconcile } from "../../operations/reconcile/reconcile";
import { StuckNodes } from "../../operations/reconcile/stuck-nodes";
import { log } from "../log";
import { cloudOf, connectCloud } from "./clouds";
import { connect, healthRequest } from "./request";

const PROBE_MS = 3000;

/**
 * After the endpoint changes, the API's certificate lacks the new name until the gate has sent a new certificate. In
 * that case this returns a client that verifies against the same CA, but with a name that every API server has.
 */
async function clientForOutdatedCertificate(client: ApiClient, login: KubeAuth): Promise<ApiClient | undefined> {
  const error: unknown = await client
    .request("GET", "/version", { timeoutMs: PROBE_MS })
    .catch((failure: unknown) => failure);
  if (!isApiError(error) || error.code !== "ERR_TLS_CERT_ALTNAME_INVALID" || !("connection" in login)) return undefined;
  log(`the API's certificate is not yet valid for ${client.host}`);
  return new ApiClient({ ...login.connection, tlsServerName: "kubernetes" });
}

export async function gate(step: Actions["gate"]): Promise<void> {
  const { expectation, limited, managed, hint } = step.wanted;
  const request = { ...healthRequest(expectation), deployStartedAt: step.deployStartedAt };
  if (limited)
    request.expects = { ...request.expects, controlPlanePods: false, etcdPods: false, reachableKubelets: false };
  const options = { deadline: Date.now() + step.timeoutMs, reporter: new PlainLinesReporter(), hint };
  const client = connect(step.login);
  if (!managed) {
    await waitUntilHealthy(client, request, options);
    return;
  }
  const cloud = await cloudOf(managed.model.controlPlane?.addons.cloud);
  const cloudConnection = await connectCloud(step.cloud);
  const byServiceName = await clientForOutdatedCertificate(client, step.login);
  const nodes = nodesOf(managed.groups);
  const stuck = cloudConnection && new StuckNodes(cloudConnection, nodes, options.reporter, log);
  // Without a cloud controller, an unfinished destroy has recorded nothing in the cloud.
  const cloudOptions = { cloud, cloudConnection: step.cloud?.frozen ? cloudConnection : undefined };
  try {
    await reconcile(byServiceName ?? client, { ...managed, nodes }, request, {
      ...options,
      ...cloudOptions,
      log,
      reporter: stuck ?? options.reporter,
    });
  } catch (error) {
    if (stuck && error instanceof HealthError) throw error.withEvidence(await stuck.describe(error.report));
    throw error;
  }
  if (byServiceName) await waitUntilHealthy(client, { until: "api" }, options);
  for (const line of managed.pending?.split("\n") ?? []) if (line) log(`pending: ${line}`);
}
