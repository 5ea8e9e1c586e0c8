import { formatDuration } from "../util/duration";
import { oneLine } from "../util/text";

export type ApiErrorKind =
  /** A transient error: a refused or reset connection, a timeout, or HTTP 408, 429 or 5xx. */
  | "retryable"
  /** The server's certificate did not verify. */
  | "untrusted"
  /** The credentials were rejected, are missing, or could not be obtained. */
  | "unauthorized"
  | "forbidden"
  | "not-found"
  | "conflict"
  /** Any other refusal of the request itself, such as 400 or 422. */
  | "invalid"
  | "aborted";

/** Why a connection failed. A timeout counts as "unreachable". */
export type ConnectionFailure = "refused" | "unreachable" | "reset" | "other";

/** Facts about a failed request. Logic decides on these fields, never on the error's text. */
export type ApiErrorDetails = Omit<ApiError, keyof Error | "kind" | "reason">;

/** A failed request. It keeps no header, body or underlying error, since any of them may contain a secret. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status?: number;
  /** Node's error code, such as ECONNREFUSED. A request that timed out has ETIMEDOUT. */
  readonly code?: string;
  readonly retryAfterMs?: number;
  /** The request failed on the way to an HTTP or SOCKS proxy, or at that proxy. */
  readonly viaProxy?: boolean;
  /** The checks that a health endpoint such as /readyz reported as failed, for example "etcd". */
  readonly failedChecks?: readonly string[];
  /** The alarm that etcd's /health reported, such as "NOSPACE". */
  readonly alarm?: string;
  /** The reasons in `details.causes` of a Kubernetes Status, for example "DisruptionBudget". */
  readonly causes?: readonly string[];
  /** Set when the API server could not reach the pod or kubelet to which it was proxying the request. */
  readonly upstream?: ConnectionFailure;
  /** The server answered that it ran out of time itself, for example while it waited for etcd. */
  readonly serverTimedOut?: boolean;

  constructor(
    readonly kind: ApiErrorKind,
    /** What went wrong, for people to read. Unlike `message`, it does not name the request. */
    readonly reason: string,
    details: ApiErrorDetails & { readonly request?: string } = {},
  ) {
    super(details.request ? `${details.request}: ${reason}` : reason);
    Object.assign(this, detailsOf(details));
  }
}

function detailsOf(source: ApiErrorDetails): ApiErrorDetails {
  const { status, code, retryAfterMs, viaProxy, failedChecks, alarm, causes, upstream, serverTimedOut } = source;
  return { status, code, retryAfterMs, viaProxy, failedChecks, alarm, causes, upstream, serverTimedOut };
}

export function isApiError(error: unknown, ...kinds: ApiErrorKind[]): error is ApiError {
  return error instanceof ApiError && (kinds.length === 0 || kinds.includes(error.kind));
}

export function timeoutError(timeoutMs: number): ApiError {
  return new ApiError("retryable", `no answer in ${formatDuration(timeoutMs)}`, { code: "ETIMEDOUT" });
}

export const isTimeout = (error: Pick<ApiError, "code"> | undefined): boolean => error?.code === "ETIMEDOUT";

/** Returns a request's ApiError instead of throwing it, for callers that handle each kind of failure differently. */
export function orApiError<T>(request: Promise<T>): Promise<T | ApiError> {
  return request.catch((error: unknown) => {
    if (isApiError(error)) return error;
    throw error;
  });
}

/** Returns a `catch` handler that ignores one kind of ApiError and rethrows any other error. */
export function ignoring(...kinds: [ApiErrorKind, ...ApiErrorKind[]]): (error: unknown) => undefined {
  return (error) => {
    if (!isApiError(error, ...kinds)) throw error;
  };
}

const UNTRUSTED_CODE = /CERT|^UNABLE_TO_(VERIFY|GET_ISSUER)|^INVALID_(CA|PURPOSE)$|^HOSTNAME_MISMATCH$/;
/** The TLS alerts with which a server, or a proxy in front of it, rejects the client's certificate. */
const REJECTED_CODE = /ALERT_(\w*CERTIFICATE\w*|UNKNOWN_CA)$/;

const NETWORK_REASONS: Readonly<Record<string, string>> = {
  ECONNREFUSED: "connection refused",
  ECONNRESET: "connection reset",
  EPIPE: "connection reset",
  EHOSTUNREACH: "no route to host",
  ENETUNREACH: "network unreachable",
  ENOTFOUND: "host name not found",
  EAI_AGAIN: "host name lookup failed",
  EPROTO: "TLS handshake failed",
};

const CONNECTION_FAILURES: Readonly<Record<string, ConnectionFailure>> = {
  ECONNREFUSED: "refused",
  ECONNRESET: "reset",
  EPIPE: "reset",
  EHOSTUNREACH: "unreachable",
  ENETUNREACH: "unreachable",
  ETIMEDOUT: "unreachable",
};

/** Whether our own connection was refused or reset, which shows that nothing serves the address. */
export const isClosed = ({ code = "" }: ApiError): boolean =>
  ["refused", "reset"].includes(CONNECTION_FAILURES[code] ?? "");

/** Why a request did not reach its final target, whether our connection failed or the one that the server opened. */
export function connectionFailureOf({ upstream, serverTimedOut, code = "" }: ApiError): ConnectionFailure | undefined {
  return upstream ?? (serverTimedOut ? "unreachable" : CONNECTION_FAILURES[code]);
}

/** Converts any error to an ApiError whose message names `request`. */
export function networkError(error: unknown, request: string): ApiError {
  if (error instanceof ApiError) return new ApiError(error.kind, error.reason, { ...detailsOf(error), request });
  const { code = "", message = "network error" } = error as Partial<NodeJS.ErrnoException>;
  const details = { code, request };
  if (REJECTED_CODE.test(code)) return new ApiError("unauthorized", `client certificate rejected (${code})`, details);
  if (UNTRUSTED_CODE.test(code))
    return new ApiError("untrusted", `untrusted certificate: ${oneLine(message)}`, details);
  return new ApiError("retryable", NETWORK_REASONS[code] ?? oneLine(message), details);
}

export function kindOfStatus(status: number): ApiErrorKind {
  if (status === 401) return "unauthorized";
  if (status === 403) return "forbidden";
  if (status === 404) return "not-found";
  if (status === 409) return "conflict";
  return status === 408 || status === 429 || status >= 500 ? "retryable" : "invalid";
}
