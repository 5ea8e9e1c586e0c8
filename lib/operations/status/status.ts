import { setTimeout as sleep } from "node:timers/promises";
import { type HealthReport, inspect, summarize } from "../../health";
import { isApiError } from "../../http/errors";
import type { ApiClient } from "../../kube";
import { Reader } from "../../kube/reader";
import type { HealthRequest } from "../../model/health-request";
import { withSignal } from "../../util/abort";
import { type ClusterRecord, parseRecord, RECORD_PATH, type RecordObject } from "../objects/record";
import { withRecordedExpectations } from "../objects/record-changes";
import { type ClusterStatus, deriveStatus, type KnownFacts } from "./derive-status";
import { expiryWarnings, nodeExpiries } from "./expiry";

export type { ClusterStatus, KnownFacts } from "./derive-status";

const STATUS_MS = 5500;
const READ_MS = 2000;
const SECOND_LOOK_AFTER_MS = 1000;

export interface RecordLookup {
  readonly record?: ClusterRecord;
  /** The API gave a consistent answer, if only that there is no record. */
  readonly wasAnswered: boolean;
  readonly warning?: string;
}

/** Never throws, and gets past a load balancer's dead member. */
export async function lookForRecord(client: ApiClient, signal?: AbortSignal): Promise<RecordLookup> {
  try {
    const reader = new Reader(client, { timeoutMs: READ_MS, retries: 3, signal });
    const record = parseRecord(await reader.get<RecordObject>(RECORD_PATH));
    // A record that was edited by hand fails here, and not in the middle of the checks.
    withRecordedExpectations({}, record);
    return { record, wasAnswered: true };
  } catch (error) {
    if (isApiError(error)) return { wasAnswered: error.kind === "not-found" };
    return { wasAnswered: true, warning: (error as Error).message };
  }
}

/** The members of an HA cluster are counted whatever its gate waits for. */
function countingMembers(request: HealthRequest): HealthRequest {
  return {
    ...request,
    until: request.until === "api" ? "control-plane" : request.until,
    skip: request.skip?.filter((name) => name !== "etcd" && name !== "api-servers"),
  };
}

/**
 * A load balancer sends some connections to a dead member until its monitor notices, and a probe that meets only those
 * blames a healthy member. Bad luck can only add faults, so of two looks the better one is right.
 */
async function look(client: ApiClient, request: HealthRequest, signal: AbortSignal): Promise<HealthReport> {
  const once = (): Promise<HealthReport> => inspect(client, request, { requestTimeoutMs: READ_MS, signal });
  const first = once();
  const isQuick = await Promise.race([first.then(() => true), sleep(SECOND_LOOK_AFTER_MS, false, { ref: false })]);
  if (isQuick) return first;
  const second = once();
  if ((await first).healthy) return first;
  const score = ({ healthy, components: { apiServers, etcd } }: HealthReport): number =>
    Number(healthy) + [...apiServers, ...etcd].filter(({ ready }) => ready).length;
  return score(await second) > score(await first) ? second : first;
}

/** The status, and the report that it sums up. */
export function examine(
  client: ApiClient,
  given: HealthRequest,
  known?: KnownFacts,
): Promise<{ status: ClusterStatus; report: HealthReport }> {
  return withSignal({ parents: [], timeoutMs: STATUS_MS }, async (signal) => {
    const { record, wasAnswered, warning } = await lookForRecord(client, signal);
    const recorded = withRecordedExpectations(given, record);
    const request = (record ?? known)?.highAvailability ? countingMembers(recorded) : recorded;
    const [seen, expiries] = await Promise.all([look(client, request, signal), record && nodeExpiries(client, signal)]);
    const warnings = [
      ...seen.warnings,
      ...expiryWarnings(expiries ?? [], record?.validityMs),
      ...(warning ? [warning] : []),
    ];
    const report = { ...seen, warnings };
    // A kubeconfig that has expired can no longer read the nodes, which expired with it.
    const served = report.certificates.filter(
      ({ use, expiresAt }) => use === "serving" || Date.parse(expiresAt) < Date.now(),
    );
    const isServing = report.reachable && (wasAnswered || report.healthy || report.nodes.length > 0);
    const summary = summarize(report, request);
    return {
      report,
      status: deriveStatus({
        summary,
        expiries: [...served, ...(expiries ?? [])].map(({ expiresAt }) => expiresAt),
        isServing,
        record,
        known,
      }),
    };
  });
}

/** Never throws, and answers within seconds. */
export async function readStatus(
  client: ApiClient,
  request: HealthRequest,
  known?: KnownFacts,
): Promise<ClusterStatus> {
  return (await examine(client, request, known)).status;
}
