import { setTimeout as sleep } from "node:timers/promises";
import { type HealthReport, inspect, summarize } from "../../health";
import { isApiError } from "../../http/errors";
import { type ApiClient, Reader } from "../../kube";
import type { HealthRequest } from "../../model/health-request";
import { withSignal } from "../../util/abort";
import { type ClusterRecord, parseRecord, RECORD_PATH, type RecordObject } from "../objects/record";
import { withRecordedExpectations } from "../objects/record-changes";
import { rotationWarnings } from "../rotation/progress";
import { type ClusterStatus, deriveStatus, type KnownFacts } from "./derive-status";
import { expiryWarnings, nodeExpiries, readAnnotations } from "./expiry";

export type { ClusterStatus, KnownFacts } from "./derive-status";

const STATUS_MS = 5500;
const READ_MS = 2000;
/** A slow API gets time for this many answers in a row, which is twice what a pass needs. */
const SLOW_ANSWERS = 10;
const SECOND_PASS_AFTER_MS = 1000;

export interface RecordLookup {
  readonly record?: ClusterRecord;
  /** Whether the API answered. The answer may be that there is no record. */
  readonly wasAnswered: boolean;
  readonly warning?: string;
}

/** Reads the record, with enough retries to get past a dead member of a load balancer. Never throws. */
export async function lookForRecord(client: ApiClient): Promise<RecordLookup> {
  try {
    const reader = new Reader(client, { timeoutMs: READ_MS, retries: 3 });
    const record = parseRecord(await reader.get<RecordObject>(RECORD_PATH));
    // This call makes a wrongly edited record fail here instead of in the middle of the checks.
    withRecordedExpectations({}, record);
    return { record, wasAnswered: true };
  } catch (error) {
    if (isApiError(error)) return { wasAnswered: error.kind === "not-found" };
    return { wasAnswered: true, warning: (error as Error).message };
  }
}

/** Makes the request count the API servers and etcd members, even if the cluster's gate skips them. */
function countingMembers(request: HealthRequest): HealthRequest {
  return {
    ...request,
    until: request.until === "api" ? "control-plane" : request.until,
    skip: request.skip?.filter((name) => name !== "etcd" && name !== "api-servers"),
  };
}

/**
 * A load balancer sends some connections to a dead member until its monitor notices, which can make a healthy member
 * look down. If the first pass is slow and has retried a read, we start a second one. Such errors only add faults, so
 * the better report is right. A pass that is slow without retries has a large cluster to read, and is not repeated.
 */
async function inspectTwiceIfSlow(
  client: ApiClient,
  request: HealthRequest,
  signal: AbortSignal,
): Promise<HealthReport> {
  let onRetry: (() => void) | undefined;
  const retried = new Promise<void>((resolve) => (onRetry = resolve));
  const once = (): Promise<HealthReport> => inspect(client, request, { requestTimeoutMs: READ_MS, signal, onRetry });
  const first = once();
  const inDoubt = Promise.all([retried, sleep(SECOND_PASS_AFTER_MS, undefined, { ref: false })]);
  const early = await Promise.race([first, inDoubt.then(() => undefined)]);
  if (early) return early;
  const second = once();
  if ((await first).healthy) return first;
  const score = ({ healthy, components: { apiServers, etcd } }: HealthReport): number =>
    Number(healthy) + [...apiServers, ...etcd].filter(({ ready }) => ready).length;
  return score(await second) > score(await first) ? second : first;
}

export async function readStatusAndReport(
  client: ApiClient,
  given: HealthRequest,
  known?: KnownFacts,
): Promise<{ status: ClusterStatus; report: HealthReport; record?: ClusterRecord }> {
  const startedAt = Date.now();
  const { record, wasAnswered, warning } = await lookForRecord(client);
  const timeoutMs = Math.max(startedAt + STATUS_MS - Date.now(), READ_MS) + SLOW_ANSWERS * client.latencyMs;
  return withSignal({ parents: [], timeoutMs }, async (signal) => {
    const recorded = withRecordedExpectations(given, record);
    const request = (record ?? known)?.highAvailability ? countingMembers(recorded) : recorded;
    const [seen, nodes = []] = await Promise.all([
      inspectTwiceIfSlow(client, request, signal),
      record && readAnnotations(client, signal),
    ]);
    const nodeCertificates = nodeExpiries(nodes);
    const warnings = [
      ...seen.warnings,
      ...expiryWarnings(nodeCertificates, record?.validityMs),
      ...rotationWarnings(record?.rotation, nodes),
    ];
    if (warning) warnings.push(warning);
    const report = { ...seen, warnings };
    // An expired client certificate counts too: it can no longer read the nodes, whose certificates may have expired.
    const served = report.certificates.filter(
      ({ use, expiresAt }) => use === "serving" || Date.parse(expiresAt) < Date.now(),
    );
    const isServing = report.reachable && (wasAnswered || report.healthy || report.nodes.length > 0);
    const summary = summarize(report, request);
    const expiries = [...served, ...nodeCertificates].map(({ expiresAt }) => expiresAt);
    return { report, record, status: deriveStatus({ summary, expiries, isServing, record, known }) };
  });
}

/** Never throws, and answers within seconds. */
export async function readStatus(
  client: ApiClient,
  request: HealthRequest,
  known?: KnownFacts,
): Promise<ClusterStatus> {
  return (await readStatusAndReport(client, request, known)).status;
}
