// Waits for the API before a drain. Skipping the drain needs proof that nothing runs, or the user's consent.
import { type ApiError, isApiError, isClosed, orApiError } from "../../http/errors";
import { pauseAfter } from "../../http/retry-after";
import { type ApiClient, nextTimeout } from "../../kube";
import type { CloudConnection } from "../../model/cloud";
import { causeOf, consentOf, type NodeDrain } from "../../model/drain-request";
import { orUndefined } from "../../util/or-undefined";
import { retryUntil } from "../../util/poll";
import { type StepOptions, throttled } from "../../util/step-options";
import { type ClusterRecord, parseRecord, RECORD_PATH, type RecordObject } from "../objects/record";

const PAUSE_MS = 1000;
const FIRST_TIMEOUT_MS = 2500;
/** This many attempts get past a dead member of a load balancer. */
const TRIES = 4;
/** With the user's consent, the drain is skipped after the API has been silent for this long. */
const CONSENTED_MS = 7000;
/** An API server that restarts is back within this time. */
const REFUSING_MS = 60_000;
const ASK_CLOUD_EVERY_MS = 30_000;
const ETCD_CHECKS = ["etcd", "etcd-readiness"];

/** What the cloud can report about a cluster whose API does not answer. Both methods may throw. */
export type CloudServers = Pick<CloudConnection, "stoppedServers" | "endpoints">;

export interface Routes {
  /** A client for the endpoint that is most likely the current one. */
  readonly client: ApiClient;
  /** Whether that endpoint may no longer be the cluster's. Refused connections then prove nothing. */
  readonly mayBeOld?: boolean;
  /** Returns more URLs to try when that endpoint does not answer. */
  readonly others?: () => readonly string[];
  readonly cloud?: CloudServers;
  readonly scaledServers?: Pick<CloudConnection, "nodeServers">;
  /** Whether a destroy of this cluster was begun in an earlier run. */
  readonly wasDestroyBegun?: boolean;
}

export interface ReachedApi {
  readonly client: ApiClient;
  readonly record?: ClusterRecord;
}

/** Reads the cluster's record, which works only if both the API server and etcd are up. */
async function tryApi(client: ApiClient, timeoutMs: number): Promise<ReachedApi | ApiError> {
  const object = await orApiError(client.find<RecordObject>(RECORD_PATH, { timeoutMs, freshConnection: true }));
  if (isApiError(object)) return object;
  // A damaged record must not keep a node from being drained.
  return { client, record: object && orUndefined(() => parseRecord(object)) };
}

/** Whether no API server is behind the endpoint. A firewall would drop packets, and a busy server would answer. */
function isRefusal(error: ApiError): boolean {
  return (isClosed(error) || error.code === "CERT_HAS_EXPIRED") && !error.viaProxy;
}

async function hasLostEtcd(client: ApiClient): Promise<boolean> {
  const answer = await orApiError(client.request("GET", "/readyz", { timeoutMs: 10_000 }));
  return isApiError(answer) && (answer.failedChecks ?? []).some((check) => ETCD_CHECKS.includes(check));
}

async function proofFrom(cloud: CloudServers, { node, settings }: NodeDrain): Promise<string | undefined> {
  const { controlPlanes, etcdMembers } = settings;
  const down = new Set(await cloud.stoppedServers([...new Set([node, ...controlPlanes, ...etcdMembers])]));
  if (down.has(node)) return "its server is not running";
  if (controlPlanes.every((name) => down.has(name))) return "no control plane's server is running";
  const hasQuorum = etcdMembers.filter((name) => !down.has(name)).length > etcdMembers.length / 2;
  return hasQuorum ? undefined : "too few of etcd's servers are running";
}

function unreachable({ node, settings }: NodeDrain, host: string, error: ApiError, cloudProblem?: string): Error {
  return new Error(
    [
      `Node ${node} was not drained, and its server stays: the API at ${host} cannot be used (${error.reason}), ` +
        "and nothing shows that the node or the control plane is down.",
      ...(cloudProblem ? [`The cloud could not be asked: ${cloudProblem}`] : []),
      "Deploy from a machine that reaches the API: check its route, and the firewall or network.apiAllowedCidrs. " +
        "If the API is only slow, raise timeouts.delete.",
      `If the cluster is down, or to go on without a drain, ${settings.recoveryAdvice}.`,
    ].join("\n"),
  );
}

/** Finds the current endpoint without retrying. A destroy step knows only the one that the cluster began with. */
export async function findApi({ client, others, cloud }: Routes): Promise<ApiClient> {
  const fromCloud = (await cloud?.endpoints().catch(() => undefined)) ?? [];
  const hosts = [...new Set([client.host, ...fromCloud, ...(others?.() ?? [])])];
  if (hosts.length === 1) return client;
  const answers = await Promise.all(hosts.map((host) => tryApi(client.at(host), FIRST_TIMEOUT_MS)));
  const answering = hosts[answers.findIndex((answer) => !isApiError(answer) || answer.status !== undefined)];
  // Prefer the cloud's address. An old address that refuses connections would be mistaken for a dead cluster.
  return client.at(answering ?? (fromCloud.includes(client.host) ? client.host : (fromCloud[0] ?? client.host)));
}

/** Returns a client that reaches the API, or the reason why the drain may be skipped. Throws at the deadline. */
export async function reachApi(routes: Routes, drain: NodeDrain, options: StepOptions): Promise<ReachedApi | string> {
  const { client, cloud } = routes;
  const { node, settings } = drain;
  const { deadline } = options;
  const log = throttled(options.log);
  const isMember = [...settings.controlPlanes, ...settings.etcdMembers].includes(node);
  // Refusals always count for the only control plane, because deleting it takes the API down anyway.
  const refusalsCount = !routes.mayBeOld || settings.controlPlanes.join() === node;
  const isRerun = routes.wasDestroyBegun && causeOf(drain) === "unexplained";
  const consent = consentOf(drain) ?? (isRerun ? "a destroy was begun" : undefined);
  const startedAt = Date.now();
  let [timeoutMs, refusals, lastDoubtAt, cloudAskedAt] = [FIRST_TIMEOUT_MS, 0, startedAt, 0];
  let fromCloud: string[] = [];
  let cloudProblem: string | undefined;

  // The attempt checks the deadline itself, because it needs TRIES attempts however short the timeout is.
  const pause = (error: unknown): number | undefined =>
    isApiError(error) ? pauseAfter(error, PAUSE_MS, deadline) : undefined;
  return retryUntil(Infinity, pause, async (tries) => {
    const error = await tryApi(client, timeoutMs);
    if (!isApiError(error)) return error;

    let proof: string | undefined;
    if (cloud && !consent && tries > 1 && Date.now() - cloudAskedAt > ASK_CLOUD_EVERY_MS) {
      try {
        [proof, fromCloud] = await Promise.all([proofFrom(cloud, drain), cloud.endpoints()]);
        cloudProblem = undefined;
      } catch (problem) {
        cloudProblem = (problem as Error).message;
      }
      cloudAskedAt = Date.now();
    }
    const hosts = [...new Set([...(routes.others?.() ?? []), ...fromCloud])].filter((host) => host !== client.host);
    const others = await Promise.all(hosts.map((host) => tryApi(client.at(host), timeoutMs)));
    const reached = others.find((answer): answer is ReachedApi => !isApiError(answer));
    if (reached) return reached;
    if (proof) return `the API does not answer and ${proof}`;

    const isAnswered = others.some((answer) => isApiError(answer) && answer.status !== undefined);
    const isDown = isRefusal(error)
      ? refusalsCount && !isAnswered
      : isMember && !consent && (await hasLostEtcd(client));
    if (isDown) refusals++;
    else [refusals, lastDoubtAt] = [0, Date.now()];

    const isLate = Date.now() >= deadline;
    if (consent && (tries >= TRIES || Date.now() - startedAt >= CONSENTED_MS))
      return `the API does not answer and ${consent}`;
    // If timeouts.delete is less than a minute, it is enough that every attempt until the deadline was refused.
    if (refusals >= TRIES && (Date.now() - lastDoubtAt >= REFUSING_MS || (isLate && refusals === tries)))
      return `the API is down (${isRefusal(error) ? error.reason : "it has lost etcd"})`;
    if (isLate && tries >= TRIES) throw unreachable(drain, client.host, error, cloudProblem);
    log(`${node}: waiting for the API at ${client.host}: ${error.reason}`);
    if (!isLate) timeoutMs = Math.min(nextTimeout(timeoutMs, error), Math.max(deadline - Date.now(), FIRST_TIMEOUT_MS));
    else timeoutMs = FIRST_TIMEOUT_MS;
    throw error;
  });
}
