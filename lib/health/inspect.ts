import { ApiError, isApiError } from "../http/errors";
import type { ApiClient } from "../kube";
import { isServerUrl } from "../kube/connection-problems";
import { orApiError, Reader } from "../kube/reader";
import { CHECK_NAMES, type HealthRequest } from "../model/health-request";
import { withSignal } from "../util/abort";
import { certificateWarnings, reportCertificates } from "./certificates";
import { type Finding, ruledOut } from "./checks";
import { checkEndpoints, describeEndpoint, type EndpointObservation, observeEndpoint } from "./checks/endpoints";
import { checkCluster, type ExtraCheck } from "./cluster";
import type { LivenessHistory } from "./liveness";
import { type ComponentReports, type HealthReport, holds } from "./report";

export const DEFAULT_REQUEST_TIMEOUT_MS = 3000;
const LOGIN_TIMEOUT_MS = 10_000;

export interface InspectOptions {
  readonly extraChecks?: readonly ExtraCheck[];
  /**
   * For each read, with its retries. A pass makes its reads side by side, in at most a few rounds.
   * @default 3 seconds
   */
  readonly requestTimeoutMs?: number;
  /** Ends the pass early. Whatever was not seen by then has failed. */
  readonly signal?: AbortSignal;
}

/** Makes every check once. It does not throw: whatever goes wrong is in the report. */
export function inspect(
  client: ApiClient,
  request: HealthRequest = {},
  options: InspectOptions = {},
): Promise<HealthReport> {
  return runPass(client, request, options);
}

/** `history` marks a pass as one of a series: it learns from earlier ones, and leaves retrying to later ones. */
export async function runPass(
  client: ApiClient,
  request: HealthRequest,
  { extraChecks = [], requestTimeoutMs = DEFAULT_REQUEST_TIMEOUT_MS, signal }: InspectOptions,
  history?: LivenessHistory,
): Promise<HealthReport> {
  const startedAt = Date.now();
  const reader = new Reader(client, { timeoutMs: requestTimeoutMs, retries: history ? 0 : 3, signal });
  const loginError = await logIn(client, history ? Infinity : LOGIN_TIMEOUT_MS, signal);
  const [endpoints, serverVersion, cluster] = await Promise.all([
    observeEndpoints(reader, request, loginError),
    loginError ? undefined : readVersion(reader),
    loginError ? undefined : checkCluster(reader, request, extraChecks, history),
  ]);

  const reachable = endpoints[0]?.reachable ?? false;
  const endpointReports = endpoints.map(({ report }) => report);
  const findings = new Map(reachable ? cluster?.findings : []);
  // Skipping "endpoints" must not leave a request that a dead cluster satisfies.
  findings.set("endpoints", (reachable && ruledOut("endpoints", request)) || checkEndpoints(endpointReports));
  const pending: Finding = { status: "pending", summary: (reachable && cluster?.obstacle) || "waiting for the API" };
  const checks = [
    ...CHECK_NAMES.map((name) => ({ name, finding: findings.get(name) ?? ruledOut(name, request) ?? pending })),
    ...extraChecks.map(({ name }) => ({ name, finding: findings.get(name) ?? pending })),
  ].map(({ name, finding: { status, summary, problems, advice } }) => ({ name, status, summary, problems, advice }));

  const certificates = reportCertificates(
    client,
    endpointReports.filter(({ error }) => error?.kind !== "invalid").map(({ url }) => client.at(url)),
  );
  return {
    healthy: checks.every(holds),
    reachable,
    checkedAt: new Date(startedAt).toISOString(),
    durationMs: Date.now() - startedAt,
    serverVersion,
    checks,
    endpoints: endpointReports,
    nodes: (cluster?.nodes ?? []).map(({ name, role, state, detail, version, addresses, listed }) => {
      return { name, role, state, detail, version, addresses, listed };
    }),
    components: collectComponents(findings),
    certificates,
    warnings: [
      ...(client.verifiesTls ? [] : ["the server's identity is not verified, as the kubeconfig asks"]),
      ...certificateWarnings(certificates),
      ...(cluster?.warnings ?? []),
    ],
  };
}

/** Done first, so that a slow exec plugin does not use up the time of the reads. */
async function logIn(client: ApiClient, timeoutMs: number, parent?: AbortSignal): Promise<ApiError | undefined> {
  try {
    await withSignal({ parents: [parent], timeoutMs }, (signal) => client.authenticate(signal));
    return undefined;
  } catch (error) {
    return isApiError(error) ? error : new ApiError("retryable", "the credential plugin has not answered");
  }
}

function observeEndpoints(
  reader: Reader,
  request: HealthRequest,
  loginError: ApiError | undefined,
): Promise<EndpointObservation[]> {
  const urls = new Set([reader.client.host, ...(request.endpoints ?? []).map((url) => url.replace(/\/+$/, ""))]);
  return Promise.all(
    [...urls].map(async (url) => {
      if (!isServerUrl(url))
        return { reachable: false, report: describeEndpoint(url, new ApiError("invalid", "not a URL")) };
      return loginError
        ? { reachable: false, report: describeEndpoint(url, loginError) }
        : observeEndpoint(reader.at(url));
    }),
  );
}

async function readVersion(reader: Reader): Promise<string | undefined> {
  const version = await orApiError(reader.get<{ gitVersion?: string } | null>("/version"));
  return isApiError(version) ? undefined : version?.gitVersion;
}

function collectComponents(findings: ReadonlyMap<string, Finding>): ComponentReports {
  return {
    etcd: findings.get("etcd")?.members ?? [],
    apiServers: findings.get("api-servers")?.members ?? [],
    controllerManagers: findings.get("controller-managers")?.members ?? [],
    schedulers: findings.get("schedulers")?.members ?? [],
    kubeProxy: findings.get("kube-proxy")?.workloads ?? [],
    cni: findings.get("cni")?.workloads ?? [],
    dns: findings.get("dns")?.workloads ?? [],
    addOns: findings.get("add-ons")?.workloads ?? [],
  };
}
