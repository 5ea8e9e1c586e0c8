import { oneLine } from "../util/text";

export type ApiErrorKind =
  /** Refused, reset, hung, 429 or 5xx. */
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
  /** The caller's signal fired. */
  | "aborted";

export interface ApiErrorDetails {
  /** The HTTP status, if the server answered. */
  readonly status?: number;
  /** Node's error code, such as ECONNREFUSED. A request that ran out of time has ETIMEDOUT. */
  readonly code?: string;
  /** How long the server's Retry-After header asks to wait. */
  readonly retryAfterMs?: number;
}

/** A failed request. It keeps no header, body or cause, since any of them may hold a secret. */
export class ApiError extends Error {
  override readonly name = "ApiError";
  readonly status?: number;
  readonly code?: string;
  readonly retryAfterMs?: number;

  constructor(
    readonly kind: ApiErrorKind,
    /** What went wrong, without the request that it happened to. */
    readonly reason: string,
    details: ApiErrorDetails & { readonly request?: string } = {},
  ) {
    super(details.request ? `${details.request}: ${reason}` : reason);
    this.status = details.status;
    this.code = details.code;
    this.retryAfterMs = details.retryAfterMs;
  }
}

/** Whether `error` is an ApiError and, if kinds are given, of one of them. */
export function isApiError(error: unknown, ...kinds: ApiErrorKind[]): error is ApiError {
  return error instanceof ApiError && (kinds.length === 0 || kinds.includes(error.kind));
}

const UNTRUSTED_CODE = /CERT|^UNABLE_TO_(VERIFY|GET_ISSUER)|^INVALID_(CA|PURPOSE)$|^HOSTNAME_MISMATCH$/;
/** TLS alerts with which a server, or a proxy in front of it, turns down the client's certificate. */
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

export function networkError(error: unknown, request: string): ApiError {
  if (error instanceof ApiError) {
    const { status, code, retryAfterMs } = error;
    return new ApiError(error.kind, error.reason, { status, code, retryAfterMs, request });
  }
  const { code = "", message = "network error" } = error as Partial<NodeJS.ErrnoException>;
  const details = { code, request };
  if (REJECTED_CODE.test(code)) return new ApiError("unauthorized", `client certificate rejected (${code})`, details);
  if (UNTRUSTED_CODE.test(code))
    return new ApiError("untrusted", `untrusted certificate: ${oneLine(message)}`, details);
  return new ApiError("retryable", NETWORK_REASONS[code] ?? oneLine(message), details);
}

export function responseError(status: number, body: string, request: string, retryAfterMs?: number): ApiError {
  const explanation = explainBody(body);
  const reason = explanation ? `HTTP ${status}: ${explanation}` : `HTTP ${status}`;
  return new ApiError(kindOfStatus(status, explanation), reason, { status, request, retryAfterMs });
}

function kindOfStatus(status: number, explanation: string): ApiErrorKind {
  if (status === 401) return "unauthorized";
  // A server that saw no credentials answers 403, which must not pass for a user with limited rights.
  if (status === 403) return explanation.includes('"system:anonymous"') ? "unauthorized" : "forbidden";
  if (status === 404) return "not-found";
  if (status === 409) return "conflict";
  return status === 408 || status === 429 || status >= 500 ? "retryable" : "invalid";
}

interface Status {
  readonly kind?: string;
  readonly reason?: string;
  readonly message?: string;
  readonly details?: { readonly causes?: readonly { readonly field?: string; readonly reason?: string }[] };
}

/** Only a Status or a health report is quoted: any other body may echo the request. */
function explainBody(body: string): string {
  const failedChecks = [...body.matchAll(/^\[-\](\S+) failed/gm)].map((match) => match[1]);
  if (failedChecks.length > 0) return oneLine(`not ready: ${failedChecks.join(", ")}`);
  try {
    const status = JSON.parse(body) as Status;
    if (status.kind !== "Status") return "";
    // The message of a validation error quotes the values that were sent.
    if (status.reason !== "Invalid") return oneLine(status.message ?? "");
    return oneLine((status.details?.causes ?? []).map((cause) => `${cause.field}: ${cause.reason}`).join(", "));
  } catch {
    return "";
  }
}
