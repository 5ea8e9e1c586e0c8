import type { IncomingHttpHeaders } from "node:http";
import { isApiError } from "./errors";

/**
 * Returns the Retry-After header in milliseconds. The header contains either seconds or a date. A date is compared with
 * the server's Date header, because the server's clock may differ from ours.
 */
export function retryAfterOf({ "retry-after": value = "", date = "" }: IncomingHttpHeaders): number | undefined {
  if (/^-?\d+(\.\d+)?$/.test(value)) return Math.max(Number(value) * 1000, 0);
  const wait = Date.parse(value) - (Date.parse(date) || Date.now());
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}

/** The pause before a retry: as long as the server asked, at least `usualMs`, and never past the deadline. */
export function pauseAfter(error: unknown, usualMs: number, deadline: number): number {
  const asked = isApiError(error) ? (error.retryAfterMs ?? 0) : 0;
  return Math.max(Math.min(Math.max(asked, usualMs), deadline - Date.now()), 0);
}
