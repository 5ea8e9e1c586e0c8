// Waits for the API before a drain. It gives up only on proof that there is nothing to drain, or with consent.
import { setTimeout as sleep } from "node:timers/promises";
import { type ApiError, isApiError } from "../../http/errors";
import { pauseAfter } from "../../http/retry-after";
import type { ApiClient } from "../../kube";
import { nextTimeout } from "../../kube/patiently";
import { orApiError } from "../../kube/reader";
import type { CloudConnection } from "../../model/cloud";
import { causeOf, consentOf, type NodeDrain } from "../../model/drain-request";
import { type StepOptions, withoutRepeats } from "../../util/step-options";
import { type ClusterRecord, parseRecord, RECORD_PATH, type RecordObject } from "../objects/record";

const PAUSE_MS = 1000;
const FIRST_TIMEOUT_MS = 2500;
/** Enough to get past a load balancer's dead member. */
const TRIES = 4;
/** With consent, an API that is silent for this long is given up. */
const CONSENTED_MS = 7000;
/** An API server that restarts is back within this time. */
const REFUSING_MS = 60_000;
const ASK_CLOUD_EVERY_MS = 30_000;

/** What a cloud can tell about a cluster whose API does not answer. Both may throw. */
export type CloudServers = Pick<CloudConnection, "stoppedServers" | "endpoints">;

export interface Routes {
  /** For the endpoint that is most likely today's. */
  readonly client: ApiClient;
  /** Whether that endpoint may have been given up, so that its refusals prove nothing. */
  readonly mayBeOld?: boolean;
  /** More URLs, for when it does not answer. */
  readonly others?: () => readonly string[];
  readonly cloud?: CloudServers;
  /** Whether a destroy of this cluster was begun in an earlier run. */
  readonly wasDestroyBegun?: boolean;
}

export interface Contact {
  readonly client: ApiClient;
  readonly record?: ClusterRecord;
}

/** A read that needs etcd. */
async function ask(client: ApiClient, timeoutMs: number): Promise<Contact | ApiError> {
  const object = await orApiError(client.find<RecordObject>(RECORD_PATH, { timeoutMs, freshConnection: true }));
  if (isApiError(object)) return object;
  try {
    return { client, record: object && parseRecord(object) };
  } catch {
    // A damaged record must not keep a node from being drained.
    return { client };
  }
}

/** A firewall drops packets, and a busy server answers. These come from the endpoint itself, with no server behind it. */
function isRefusal({ code = "", reason }: ApiError): boolean {
  return ["ECONNREFUSED", "ECONNRESET", "EPIPE", "CERT_HAS_EXPIRED"].includes(code) && !reason.startsWith("proxy ");
}

async function hasLostEtcd(client: ApiClient): Promise<boolean> {
  const answer = await orApiError(client.request("GET", "/readyz", { timeoutMs: 10_000 }));
  return isApiError(answer) && /not ready: .*\betcd\b/.test(answer.reason);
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

/** One look for the endpoint that is today's, for a step whose own is as old as the cluster. */
export async function findApi({ client, others, cloud }: Routes): Promise<ApiClient> {
  const fromCloud = (await cloud?.endpoints().catch(() => undefined)) ?? [];
  const hosts = [...new Set([client.host, ...fromCloud, ...(others?.() ?? [])])];
  if (hosts.length === 1) return client;
  const answers = await Promise.all(hosts.map((host) => ask(client.at(host), FIRST_TIMEOUT_MS)));
  const answering = hosts[answers.findIndex((answer) => !isApiError(answer) || answer.status !== undefined)];
  // A released address that now refuses connections must not pass for a dead cluster.
  return client.at(answering ?? (fromCloud.includes(client.host) ? client.host : (fromCloud[0] ?? client.host)));
}

/** Gives a client that the API answers, or else the reason why the node may go undrained. Throws at the deadline. */
export async function reachApi(routes: Routes, order: NodeDrain, options: StepOptions): Promise<Contact | string> {
  const { client, cloud } = routes;
  const { node, settings } = order;
  const { deadline } = options;
  const log = withoutRepeats(options.log);
  const isMember = [...settings.controlPlanes, ...settings.etcdMembers].includes(node);
  // The API goes with the only control plane anyway.
  const refusalsCount = !routes.mayBeOld || settings.controlPlanes.join() === node;
  const isRerun = routes.wasDestroyBegun && causeOf(order) === "unexplained";
  const excuse = consentOf(order) ?? (isRerun ? "a destroy was begun" : undefined);
  const startedAt = Date.now();
  let [timeoutMs, refusals, lastDoubtAt, cloudAskedAt] = [FIRST_TIMEOUT_MS, 0, startedAt, 0];
  let fromCloud: string[] = [];
  let cloudProblem: string | undefined;

  for (let tries = 1; ; tries++) {
    const error = await ask(client, timeoutMs);
    if (!isApiError(error)) return error;

    let proof: string | undefined;
    if (cloud && !excuse && tries > 1 && Date.now() - cloudAskedAt > ASK_CLOUD_EVERY_MS) {
      try {
        [proof, fromCloud] = await Promise.all([proofFrom(cloud, order), cloud.endpoints()]);
        cloudProblem = undefined;
      } catch (problem) {
        cloudProblem = (problem as Error).message;
      }
      cloudAskedAt = Date.now();
    }
    const hosts = [...new Set([...(routes.others?.() ?? []), ...fromCloud])].filter((host) => host !== client.host);
    const others = await Promise.all(hosts.map((host) => ask(client.at(host), timeoutMs)));
    const contact = others.find((answer): answer is Contact => !isApiError(answer));
    if (contact) return contact;
    if (proof) return `the API does not answer and ${proof}`;

    const isAnswered = others.some((answer) => isApiError(answer) && answer.status !== undefined);
    const isDown = isRefusal(error) ? refusalsCount && !isAnswered : isMember && !excuse && (await hasLostEtcd(client));
    if (isDown) refusals++;
    else [refusals, lastDoubtAt] = [0, Date.now()];

    const isLate = Date.now() >= deadline;
    if (excuse && (tries >= TRIES || Date.now() - startedAt >= CONSENTED_MS))
      return `the API does not answer and ${excuse}`;
    // A timeouts.delete of less than a minute shortens the proof.
    if (refusals >= TRIES && (Date.now() - lastDoubtAt >= REFUSING_MS || (isLate && refusals === tries)))
      return `the API is down (${isRefusal(error) ? error.reason : "it has lost etcd"})`;
    if (isLate && tries >= TRIES) throw unreachable(order, client.host, error, cloudProblem);
    log(`${node}: waiting for the API at ${client.host}: ${error.reason}`);
    if (!isLate) timeoutMs = Math.min(nextTimeout(timeoutMs, error), Math.max(deadline - Date.now(), FIRST_TIMEOUT_MS));
    else timeoutMs = FIRST_TIMEOUT_MS;
    await sleep(pauseAfter(error, PAUSE_MS, deadline));
  }
}
