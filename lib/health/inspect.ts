import { ApiError, isApiError, orApiError } from "../http/errors";
import { type ApiClient, Reader } from "../kube";
import { isServerUrl } from "../kube/connection-problems";
import { CHECK_NAMES, type HealthRequest } from "../model/health-request";
import { withSignal } from "../util/abort";
import { certificateWarnings, reportCertificates } from "./certificates";
import { skipOutcome } from "./checks";
import { checkEndpoints, describeEndpoint, type EndpointObservation, observeEndpoint } from "./checks/endpoints";
import type { Finding } from "./checks/outcome";
import { checkCluster, type ExtraCheck } from "./cluster";
import type { LivenessHistory } from "./liveness";
import { type ComponentReports, type HealthReport, isSatisfied } from "./report";

export const DEFAULT_REQUEST_TIMEOUT_MS = 3000;
const LOGIN_TIMEOUT_MS = 10_000;

export interface InspectOptions {
  readonly extraChecks?: readonly ExtraCheck[];
  /** The time limit for each read, including its retries. A pass reads in a few parallel rounds. @default 3 s */
  readonly requestTimeoutMs?: number;
  /** Ends the pass early. Checks that have not finished by then fail. */
  readonly signal?: AbortSignal;
}

export interface PassOptions extends InspectOptions {
  /** Called whenever a read has to be tried again. */
  readonly onRetry?: () => void;
}

/** Runs every check once, which is called a pass. It never throws: all failures are in the report. */
export async function inspect(
  client: ApiClient,
  request: HealthRequest = {},
  options: PassOptions = {},
): Promise<HealthReport> {
  return (await runPass(client, request, options)).report;
}

export interface PassResult {
  readonly report: HealthReport;
  /** The API answered, but reading a list timed out. The network is slow, or the server is busy. */
  readonly isSlow: boolean;
}

/** A wait passes `history`. The pass then uses what earlier passes saw, and leaves retries to later passes. */
export async function runPass(
  client: ApiClient,
  request: HealthRequest,
  { extraChecks = [], requestTimeoutMs = DEFAULT_REQUEST_TIMEOUT_MS, signal, onRetry }: PassOptions,
  history?: LivenessHistory,
): Promise<PassResult> {
  const startedAt = Date.now();
  const reader = new Reader(client, { timeoutMs: requestTimeoutMs, retries: history ? 0 : 3, signal, onRetry });
  const loginError = await logIn(client, history ? Infinity : LOGIN_TIMEOUT_MS, signal);
  const [endpoints, serverVersion, cluster] = await Promise.all([
    observeEndpoints(reader, request, loginError),
    loginError ? undefined : readVersion(reader),
    loginError ? undefined : checkCluster(reader, request, extraChecks, history),
  ]);

  const reachable = endpoints[0]?.reachable ?? false;
  const endpointReports = endpoints.map(({ report }) => report);
  const findings = new Map(reachable ? cluster?.findings : []);
  // "endpoints" can be skipped only while the API answers. Otherwise a dead cluster could count as healthy.
  findings.set("endpoints", (reachable && skipOutcome("endpoints", request)) || checkEndpoints(endpointReports));
  const pending: Finding = (reachable && cluster?.pending) || { status: "pending", summary: "waiting for the API" };
  const results: (Finding & { name: string })[] = [
    ...CHECK_NAMES.map((name) => ({ ...(findings.get(name) ?? skipOutcome(name, request) ?? pending), name })),
    ...extraChecks.map(({ name }) => ({ ...(findings.get(name) ?? pending), name })),
  ];
  const checks = results.map(({ name, status, summary, problems, advice }) => {
    return { name, status, summary, problems, advice };
  });

  const certificates = reportCertificates(
    client,
    endpointReports.filter(({ error }) => error?.kind !== "invalid").map(({ url }) => client.at(url)),
  );
  const report: HealthReport = {
    healthy: checks.every(isSatisfied),
    reachable,
    checkedAt: new Date(startedAt).toISOString(),
    durationMs: Date.now() - startedAt,
    serverVersion,
    checks,
    endpoints: endpointReports,
    nodes: (cluster?.nodes ?? []).map(({ isNew, ...node }) => node),
    components: collectComponents(findings),
    certificates,
    warnings: [
      ...(client.verifiesTls ? [] : ["the server's identity is not verified, as the kubeconfig asks"]),
      ...certificateWarnings(certificates),
      ...(cluster?.warnings ?? []),
    ],
  };
  return { report, isSlow: results.some(({ readTimedOut }) => readTimedOut) };
}

/** Runs before the reads, so that a slow exec plugin does not use up their time limit. */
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
      const error = isServerUrl(url) ? loginError : new ApiError("invalid", "not a URL");
      return error ? { reachable: false, report: describeEndpoint(url, error) } : observeEndpoint(reader.at(url));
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
