import type { ApiClient } from "../kube";
import { DEFAULT_WAIT_MS, type HealthRequest } from "../model/health-request";
import { withSignal } from "../util/abort";
import { InputError } from "../util/input-error";
import { pollUntil } from "../util/poll";
import { HealthError, type HealthFailure } from "./error";
import { DEFAULT_REQUEST_TIMEOUT_MS, type InspectOptions, runPass } from "./inspect";
import { LivenessHistory } from "./liveness";
import type { HealthReport } from "./report";
import type { Reporter } from "./reporter";
import { healthRequestProblems } from "./request-problems";

const REJECTION_GRACE_MS = 20_000;
const MIN_PAUSE_MS = 200;
const MAX_PAUSE_MS = 5000;
const UNREACHABLE_PAUSE_MS = 1000;
const BUSY_PAUSE_MS = 2000;
const MAX_REQUEST_TIMEOUT_MS = 12_000;

export interface WaitOptions extends InspectOptions {
  /** The first pass always runs to its end, however short this is. @default 10 minutes */
  readonly timeoutMs?: number;
  /** When to give up, in milliseconds since 1970. It takes precedence over `timeoutMs`. */
  readonly deadline?: number;
  /** When the caller began to wait, if this wait follows others. Times are reported from then. @default now */
  readonly startedAt?: number;
  readonly reporter?: Reporter;
  /** Awaited after every pass, including the last one. Checks only read, so a caller that must write does it here. */
  readonly afterPass?: (report: HealthReport) => Promise<void>;
  /** Additional advice for the "What to try" section of the error. */
  readonly hint?: string;
  /**
   * How long to keep trying after an untrusted certificate or rejected credentials. A cluster that is still starting
   * can cause both.
   * @default 20 seconds
   */
  readonly rejectionGraceMs?: number;
}

/** Repeats the checks until all succeed in one pass. Throws HealthError, or InputError for an invalid request. */
export async function waitUntilHealthy(
  client: ApiClient,
  request: HealthRequest = {},
  options: WaitOptions = {},
): Promise<HealthReport> {
  const problems = healthRequestProblems(request);
  if (problems.length > 0) throw new InputError(problems.join("\n"));

  const { reporter, signal, extraChecks, rejectionGraceMs = REJECTION_GRACE_MS, startedAt = Date.now() } = options;
  const deadline = options.deadline ?? startedAt + (options.timeoutMs ?? DEFAULT_WAIT_MS);
  const history = new LivenessHistory();
  let requestTimeoutMs = options.requestTimeoutMs ?? DEFAULT_REQUEST_TIMEOUT_MS;
  let rejectedSince: number | undefined;
  let last: HealthReport | undefined;

  const attempt = async (): Promise<HealthReport | undefined> => {
    const timeoutMs = last ? deadline - Date.now() : Infinity;
    const { pass, wasCutShort } = await withSignal({ parents: [signal], timeoutMs }, async (passSignal) => ({
      pass: await runPass(client, request, { extraChecks, requestTimeoutMs, signal: passSignal }, history),
      wasCutShort: passSignal.aborted,
    }));
    if (pass.isSlow)
      requestTimeoutMs = Math.max(requestTimeoutMs, Math.min(requestTimeoutMs * 2, MAX_REQUEST_TIMEOUT_MS));
    // An interrupted pass reports only that the API did not answer. The previous pass shows the real problem.
    const report = (last = wasCutShort && last ? last : pass.report);
    await options.afterPass?.(report);

    const now = Date.now();
    const rejection = findRejection(report);
    rejectedSince = rejection ? (rejectedSince ?? now) : undefined;
    const isOutOfTime = wasCutShort || now + MIN_PAUSE_MS >= deadline;
    const isRejected = rejection && (rejection.isPermanent || now - (rejectedSince ?? now) >= rejectionGraceMs);
    const isFinal = Boolean(report.healthy || isOutOfTime || isRejected);
    reporter?.update({ report, elapsedMs: now - startedAt, remainingMs: Math.max(deadline - now, 0), isFinal });
    if (!isFinal) return undefined;
    if (report.healthy && !wasCutShort) return report;
    const failure = signal?.aborted ? "aborted" : (rejection?.failure ?? "timeout");
    throw new HealthError(failure, report, now - startedAt, options.hint);
  };
  // Each pass tests the deadline itself, because the reporter must know which pass is the last.
  const pauseMs = (): number => Math.min(last ? pauseAfter(last) : 0, deadline - Date.now());
  return pollUntil({ pauseMs, signal }, attempt);
}

/**
 * A slow pass means a busy control plane, and one that is starting needs its processor for that. So the pause grows
 * with the pass. A pass may also be slow because of a dead server, so only a large cluster gets more than 2 s.
 */
export function pauseAfter({ durationMs, nodes, reachable }: HealthReport): number {
  return Math.max(
    reachable ? MIN_PAUSE_MS : UNREACHABLE_PAUSE_MS,
    Math.min(durationMs * 4, BUSY_PAUSE_MS),
    Math.min(durationMs, nodes.length * 2, MAX_PAUSE_MS),
  );
}

function findRejection({ endpoints }: HealthReport): { failure: HealthFailure; isPermanent: boolean } | undefined {
  for (const { error } of endpoints) {
    if (error?.kind !== "untrusted" && error?.kind !== "unauthorized") continue;
    // ENOENT means that the credential plugin is not installed.
    return { failure: error.kind, isPermanent: error.code === "ENOENT" };
  }
  return undefined;
}
