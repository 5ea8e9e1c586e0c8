// The only place that interprets the body of a failed response. Other code uses the typed fields of ApiError.
import type { Status } from "kubernetes-types/meta/v1";
import { ApiError, type ApiErrorDetails, type ConnectionFailure, kindOfStatus } from "../http/errors";
import { retryAfterOf } from "../http/retry-after";
import type { RawResponse } from "../http/transport";
import { oneLine } from "../util/text";

interface Explanation extends ApiErrorDetails {
  readonly text: string;
}

export function kubeResponseError({ status, headers, text: body }: RawResponse, request: string): ApiError {
  const { text, ...details } = explainHealthReport(body) ?? explainStatus(body) ?? { text: "" };

  // A server that received no credentials answers 403. That must not be mistaken for a user with limited rights.
  const isAnonymous = status === 403 && text.includes('"system:anonymous"');
  const kind = isAnonymous ? "unauthorized" : kindOfStatus(status);
  const reason = text ? `HTTP ${status}: ${text}` : `HTTP ${status}`;
  return new ApiError(kind, reason, { ...details, status, request, retryAfterMs: retryAfterOf(headers) });
}

function explainHealthReport(body: string): Explanation | undefined {
  const alarm = /"reason":"ALARM (\w+)"/.exec(body)?.[1];
  if (alarm) return { text: `alarm ${alarm}`, alarm };
  const failedChecks = [...body.matchAll(/^\[-\](\S+) failed/gm)].map(([, name = ""]) => name);
  return failedChecks.length > 0 ? { text: oneLine(`not ready: ${failedChecks.join(", ")}`), failedChecks } : undefined;
}

/** A body that is not a Status is never quoted, because it may echo the request. */
function explainStatus(body: string): Explanation | undefined {
  try {
    const { kind, reason, message = "", details } = JSON.parse(body) as Status;
    if (kind !== "Status") return undefined;
    const causes = details?.causes ?? [];
    // The message of a validation error quotes the values that were sent, so only the field names are kept.
    const text = reason === "Invalid" ? causes.map((cause) => `${cause.field}: ${cause.reason}`).join(", ") : message;
    const upstream = upstreamOf(text);
    const serverTimedOut = !upstream && /timeout|timed out/i.test(text);
    return { text: oneLine(text), causes: causes.flatMap((cause) => cause.reason ?? []), upstream, serverTimedOut };
  } catch {
    return undefined;
  }
}

/** The API server's proxy reports a failure only in prose: this prefix, followed by Go's network error. */
function upstreamOf(message: string): ConnectionFailure | undefined {
  if (!message.includes("error trying to reach service")) return undefined;
  if (/no route|unreachable|timeout|timed out/i.test(message)) return "unreachable";
  if (/refused/i.test(message)) return "refused";
  return /reset|EOF/i.test(message) ? "reset" : "other";
}
