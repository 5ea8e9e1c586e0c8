import { type HealthRequest, PlainLinesReporter, waitUntilHealthy } from "../../health";
import { ApiClient, isApiError, loadKubeconfig } from "../../kube";
import { nodesOf } from "../../model/node-group";
import type { Actions, Expectation, KubeAuth, Queries } from "../../model/steps";
import { eraseNotes } from "../../openstack/destroy/prepare";
import { reconcile } from "../../operations/reconcile/reconcile";
import { readStatus } from "../../operations/status/status";
import { log } from "./log";

/** For a client that is closed before it sends anything. */
const NO_CLUSTER = "https://cluster.invalid";
const PROBE_MS = 3000;

export function connect(login: KubeAuth): ApiClient {
  return new ApiClient("connection" in login ? login.connection : loadKubeconfig(login.kubeconfig));
}

function healthRequest({ since = {}, controlPlaneNodes, etcdNodes, workerNodes, ...rest }: Expectation): HealthRequest {
  const expected = (ids?: readonly string[]): HealthRequest["workerNodes"] =>
    ids?.map((id) => ({ id, since: since[id] }));
  return {
    ...rest,
    controlPlaneNodes: expected(controlPlaneNodes),
    etcdNodes: expected(etcdNodes),
    workerNodes: expected(workerNodes),
  };
}

/**
 * After a change of the endpoint, the API's certificate lacks it until the gate has sent a new one. Until then, the
 * client that this gives checks the certificate against the same CA, for a name that every API server has.
 */
async function pastOutdatedCertificate(client: ApiClient, login: KubeAuth): Promise<ApiClient | undefined> {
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
  const { destroy } = step;
  const cancelDestroy = destroy && ((): Promise<void> => eraseNotes(destroy, { deadline: options.deadline, log }));
  const byServiceName = await pastOutdatedCertificate(client, step.login);
  const nodes = nodesOf(managed.groups);
  await reconcile(byServiceName ?? client, { ...managed, nodes }, request, { ...options, log, cancelDestroy });
  if (byServiceName) await waitUntilHealthy(client, { until: "api" }, options);
  for (const line of managed.pending?.split("\n") ?? []) if (line) log(`pending: ${line}`);
}

/** Never fails: a plan must go on when the cluster, or even its kubeconfig, is gone. */
export async function status({
  login,
  expectation,
  highAvailability,
}: Queries["status"]): Promise<Record<string, string>> {
  let client: ApiClient;
  let reason: string | undefined;
  try {
    client = connect(login);
  } catch (error) {
    reason = (error as Error).message;
    client = new ApiClient({ host: NO_CLUSTER });
    client.close();
  }
  const known = highAvailability === undefined ? undefined : { highAvailability };
  const seen = await readStatus(client, healthRequest(expectation), known);
  client.close();
  return { status: JSON.stringify({ ...seen, reason: reason ?? seen.reason }) };
}
