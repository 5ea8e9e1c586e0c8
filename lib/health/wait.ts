import { setTimeout as sleep } from "node:timers/promises";
import type { ApiClient } from "../kube";
import { DEFAULT_WAIT_MS, type HealthRequest } from "../model/health-request";
import { withSignal } from "../util/abort";
import { InputError } from "../util/input-error";
import { HealthError, type HealthFailure } from "./error";
import { DEFAULT_REQUEST_TIMEOUT_MS, type InspectOptions, runPass } from "./inspect";
import { LivenessHistory } from "./liveness";
import type { HealthReport } from "./report";
import type { Reporter } from "./reporter";
import { healthRequestProblems } from "./request-problems";

const REJECTION_GRACE_MS = 20_000;
const MIN_PAUSE_MS = 200;
const MAX_PAUSE_MS = 5000;
const MAX_REQUEST_TIMEOUT_MS = 12_000;

export interface WaitOptions extends InspectOptions {
  /**
   * The first pass always runs to its end, however short this is.
   * @default 10 minutes
   */
  readonly timeoutMs?: number;
  /** In milliseconds since 1970, as from Date.now(). It wins over `timeoutMs`. */
  readonly deadline?: number;
  readonly reporter?: Reporter;
  /** Awaited after every pass, including the last one. Checks only read, so a caller that must write does it here. */
  readonly afterPass?: (report: HealthReport) => Promise<void>;
  /** More "what to try" text for the error. */
  readonly hint?: string;
  /**
   * How long an untrusted certificate or rejected credentials are put down to a cluster that is still starting.
   * @default 20 seconds
   */
  readonly rejectionGraceMs?: number;
}

/** Repeats the checks until all hold in one pass. Throws HealthError if they do not, and InputError for a bad request. */
export async function waitUntilHealthy(
  client: ApiClient,
  request: HealthRequest = {},
  options: WaitOptions = {},
): Promise<HealthReport> {
  const problems = healthRequestProblems(request);
  if (problems.length > 0) throw new InputError(problems.join("\n"));

  const { reporter, signal, extraChecks, rejectionGraceMs = REJECTION_GRACE_MS } = options;
  const startedAt = Date.now();
  const deadline = options.deadline ?? startedAt + (options.timeoutMs ?? DEFAULT_WAIT_MS);
  const history = new LivenessHistory();
  let requestTimeoutMs = options.requestTimeoutMs ?? DEFAULT_REQUEST_TIMEOUT_MS;
  let rejectedSince: number | undefined;
  let last: HealthReport | undefined;

  for (;;) {
    const timeoutMs = last ? deadline - Date.now() : Infinity;
    const { seen, wasCutShort } = await withSignal({ parents: [signal], timeoutMs }, async (passSignal) => ({
      seen: await runPass(client, request, { extraChecks, requestTimeoutMs, signal: passSignal }, history),
      wasCutShort: passSignal.aborted,
    }));
    // A pass that was cut short would blame the API for what an earlier one could explain.
    const report: HealthReport = wasCutShort && last ? last : seen;
    last = report;
    await options.afterPass?.(report);

    const now = Date.now();
    const rejection = findRejection(report);
    rejectedSince = rejection ? (rejectedSince ?? now) : undefined;
    const isOutOfTime = wasCutShort || now + MIN_PAUSE_MS >= deadline;
    const isHopeless = rejection && (rejection.isPermanent || now - (rejectedSince ?? now) >= rejectionGraceMs);
    const isFinal = Boolean(report.healthy || isOutOfTime || isHopeless);
    reporter?.update({ report, elapsedMs: now - startedAt, remainingMs: Math.max(deadline - now, 0), isFinal });
    if (report.healthy && !wasCutShort) return report;
    if (isFinal) {
      const failure = signal?.aborted ? "aborted" : (rejection?.failure ?? "timeout");
      throw new HealthError(failure, report, now - startedAt, options.hint);
    }

    if (isSlowButAlive(report)) {
      requestTimeoutMs = Math.max(requestTimeoutMs, Math.min(requestTimeoutMs * 2, MAX_REQUEST_TIMEOUT_MS));
    }
    await sleep(Math.min(pauseAfter(report), deadline - now), undefined, { signal }).catch(() => undefined);
  }
}

/** Rests in step with the work that a pass gave the API. Time spent on a silent server cost it nothing. */
function pauseAfter({ durationMs, nodes }: HealthReport): number {
  return Math.max(MIN_PAUSE_MS, Math.min(durationMs, nodes.length * 2, MAX_PAUSE_MS));
}

/** The API answers, yet its lists ran out of time: the link is slow, or the server is busy. */
function isSlowButAlive({ reachable, checks }: HealthReport): boolean {
  const timedOut = checks.some(
    ({ summary, problems = [] }) => summary.startsWith("cannot read") && /no answer in/.test(problems[0] ?? summary),
  );
  return reachable && timedOut;
}

function findRejection({ endpoints }: HealthReport): { failure: HealthFailure; isPermanent: boolean } | undefined {
  for (const { error } of endpoints) {
    if (error?.kind !== "untrusted" && error?.kind !== "unauthorized") continue;
    // ENOENT is a credential plugin that is not installed.
    return { failure: error.kind, isPermanent: error.code === "ENOENT" };
  }
  return undefined;
}
