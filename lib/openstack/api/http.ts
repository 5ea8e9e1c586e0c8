import type { IncomingHttpHeaders } from "node:http";
import { environmentProxy } from "../../http/environment-proxy";
import { ApiError, kindOfStatus, networkError } from "../../http/errors";
import { retryAfterOf } from "../../http/retry-after";
import { type Exchange, type RawResponse, Transport } from "../../http/transport";
import { oneLine } from "../../util/text";
import type { Route } from "./route";

const TIMEOUT_MS = 60_000;

interface Call {
  readonly method: string;
  readonly url: string;
  readonly headers?: Readonly<Record<string, string>>;
  readonly body?: unknown;
  readonly timeoutMs?: number;
}

interface Reply<T> {
  readonly headers: IncomingHttpHeaders;
  readonly body: T;
}

/** Extracts the error message from a response body. Each service nests the message differently. */
function messageOf(text: string): string {
  const [, escaped = ""] = /"(?:message|faultstring)":\s*"((?:[^"\\]|\\["\\/nrt])*)"/.exec(text) ?? [];
  return oneLine(escaped.replace(/\\[nrt]/g, " ").replace(/\\(.)/g, "$1"));
}

function plainProxy(url: URL): string | undefined {
  if (url.protocol !== "http:") return undefined;
  const env = { ...process.env, HTTPS_PROXY: process.env.HTTP_PROXY, https_proxy: process.env.http_proxy };
  return environmentProxy(new URL(`https://${url.hostname}:${url.port || 80}`), env);
}

/** Sends JSON requests with one login's TLS settings. Throws ApiError. */
export class JsonHttp {
  readonly #route: Route;
  readonly #transports = new Map<string, Transport>();

  constructor(route: Route) {
    this.#route = route;
  }

  private async exchange(url: URL, exchange: Exchange): Promise<RawResponse> {
    const { caCertificate, insecure, clientCertificate, clientKey } = this.#route;
    const target = { url: url.origin, caCertificate, insecure, proxyUrl: plainProxy(url) };
    const transport = this.#transports.get(url.origin) ?? new Transport(target, { clientCertificate, clientKey });
    this.#transports.set(url.origin, transport);
    return transport.send(exchange);
  }

  async send<T>({ method, timeoutMs = TIMEOUT_MS, ...call }: Call): Promise<Reply<T>> {
    const url = new URL(call.url);
    const request = `${method} ${url.origin}${url.pathname}`;
    const body = call.body === undefined ? undefined : JSON.stringify(call.body);
    const headers = { accept: "application/json", ...call.headers };
    const exchange = { method, path: url.pathname + url.search, headers, body, timeoutMs };
    const response = await this.exchange(url, exchange).catch((error: unknown) => {
      throw networkError(error, request);
    });
    const { status, text } = response;
    if (status >= 300) {
      // Keystone's error message may quote the password or token of the request.
      const message = url.pathname.endsWith("/auth/tokens") ? "" : messageOf(text);
      const reason = message ? `HTTP ${status}: ${message}` : `HTTP ${status}`;
      const retryAfterMs = retryAfterOf(response.headers);
      // Cinder answers 413 for both a rate limit and an exceeded quota. Only the rate limit has a Retry-After header.
      const kind = status === 413 && retryAfterMs ? "retryable" : kindOfStatus(status);
      throw new ApiError(kind, reason, { status, request, retryAfterMs });
    }
    try {
      return { headers: response.headers, body: (method === "DELETE" || !text ? {} : JSON.parse(text)) as T };
    } catch {
      throw new ApiError("retryable", "the answer is not JSON", { status, request });
    }
  }
}
