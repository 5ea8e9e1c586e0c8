import type { OutgoingHttpHeaders } from "node:http";
import { ApiError, ignoring, kindOfStatus, networkError } from "../http/errors";
import { type Exchange, type RawResponse, Transport, type Validity } from "../http/transport";
import { manyListenerController, untilAborted } from "../util/abort";
import { InputError } from "../util/input-error";
import type { Connection } from "./connection";
import { connectionProblems, withoutUserInfo } from "./connection-problems";
import { type Credential, CredentialSource } from "./credentials";
import { listPages, type Query } from "./paging";
import { kubeResponseError } from "./response-error";

const DEFAULT_TIMEOUT_MS = 15_000;

export interface RequestOptions {
  readonly query?: Query;
  readonly headers?: Readonly<Record<string, string>>;
  /**
   * The time limit for each request, from connecting to the last byte. It excludes the time that an exec plugin takes.
   * @default 15 seconds
   */
  readonly timeoutMs?: number;
  readonly signal?: AbortSignal;
  /** Opens a new connection, which a load balancer may route to another server. */
  readonly freshConnection?: boolean;
}

export interface SendOptions extends RequestOptions {
  /** A string or a byte array is sent as it is. Anything else is sent as JSON. */
  readonly body?: unknown;
  /** @default "application/json" */
  readonly contentType?: string;
  readonly createUpgradeRequest?: Exchange["createUpgradeRequest"];
}

/** A Kubernetes API client. It throws ApiError for anything but a 2xx answer, and leaves retrying to its caller. */
export class ApiClient {
  /** The server's URL without any user name or password, so that it is safe to print. */
  readonly host: string;
  /** How far the server's clock is ahead of ours, according to its last Date header. Accurate to about a second. */
  clockSkewMs = 0;
  /** How long the API server took for its last answer. An overloaded or failing server's does not count. */
  latencyMs = 0;

  // These fields contain secrets. The # keeps them out of console.log and JSON.stringify.
  readonly #connection: Connection;
  #credentials: CredentialSource;
  #transport?: Transport;
  #closed = manyListenerController();
  readonly #siblings = new Map<string, ApiClient>();

  /** Throws InputError if the connection's settings are invalid. */
  constructor(connection: Connection) {
    const problems = connectionProblems(connection);
    if (problems.length > 0) throw new InputError(`bad connection: ${problems.join("; ")}`);
    this.host = withoutUserInfo(connection.host).replace(/\/+$/, "");
    this.#connection = connection;
    this.#credentials = new CredentialSource(connection, this.#closed.signal);
  }

  get verifiesTls(): boolean {
    return !this.#connection.insecure && /^https:/i.test(this.host);
  }

  /** Undefined until the first connection has been opened. */
  get servingCertificate(): Validity | undefined {
    return this.#transport?.servingCertificate;
  }

  /** The client certificate in PEM. If an exec plugin supplies it, it is undefined until the first request. */
  get clientCertificate(): string | undefined {
    return (this.#transport?.credential ?? this.#connection).clientCertificate;
  }

  /** Returns a client for another address of the same cluster. Closing this client closes that one too. */
  at(host: string): ApiClient {
    if (host.replace(/\/+$/, "") === this.host) return this;
    const sibling = this.#siblings.get(host) ?? new ApiClient({ ...this.#connection, host });
    sibling.#credentials = this.#credentials;
    sibling.#closed = this.#closed;
    this.#siblings.set(host, sibling);
    return sibling;
  }

  get<T>(path: string, options?: RequestOptions): Promise<T> {
    return this.json<T>("GET", path, options);
  }

  /** Like `get`, but returns undefined if the object does not exist. */
  find<T>(path: string, options?: RequestOptions): Promise<T | undefined> {
    return this.get<T>(path, options).catch(ignoring("not-found"));
  }

  mergePatch<T>(path: string, patch: object, options?: RequestOptions): Promise<T> {
    return this.json<T>("PATCH", path, { ...options, body: patch, contentType: "application/merge-patch+json" });
  }

  /** Yields a list page by page, so that a long list is never in memory as a whole. */
  pages<T>(path: string, options: RequestOptions = {}): AsyncGenerator<readonly T[]> {
    return listPages<T>((query) => this.get(path, { ...options, query }), options.query);
  }

  async list<T>(path: string, options?: RequestOptions): Promise<T[]> {
    const items: T[] = [];
    for await (const page of this.pages<T>(path, options)) items.push(...page);
    return items;
  }

  async json<T>(method: string, path: string, options?: SendOptions): Promise<T> {
    const { status, text } = await this.request(method, path, options);
    try {
      return JSON.parse(text) as T;
    } catch {
      throw new ApiError("retryable", "the answer is not JSON", { status, request: `${method} ${this.host}${path}` });
    }
  }

  async request(method: string, path: string, options: SendOptions = {}): Promise<RawResponse> {
    const description = `${method} ${this.host}${path}`;
    const response = await this.send(method, path, options).catch((error: unknown) => {
      const isAborted = options.signal?.aborted || this.#closed.signal.aborted;
      throw networkError(isAborted ? new ApiError("aborted", "cancelled") : error, description);
    });
    if (response.status === 101 || (response.status >= 200 && response.status < 300)) return response;
    if (response.status === 401) this.#credentials.invalidate();
    throw kubeResponseError(response, description);
  }

  /** Obtains the credential in advance. An exec plugin can take much longer than any request. */
  async authenticate(signal?: AbortSignal): Promise<void> {
    await this.credential(signal);
  }

  /** Aborts open requests and closes connections. This is optional: idle connections do not keep the process alive. */
  close(): void {
    this.#closed.abort();
    for (const client of [this, ...this.#siblings.values()]) client.#transport?.dropIdleConnections();
  }

  private credential(signal?: AbortSignal): Promise<Credential> {
    return signal ? untilAborted(this.#credentials.get(), signal) : this.#credentials.get();
  }

  private async send(method: string, path: string, options: SendOptions): Promise<RawResponse> {
    const { timeoutMs = DEFAULT_TIMEOUT_MS, freshConnection, createUpgradeRequest } = options;
    const credential = await this.credential(options.signal);
    if (this.#transport?.credential !== credential) {
      this.#transport?.dropIdleConnections();
      const { host, clusterCaCertificate, tlsServerName, otherServerName, insecure, proxyUrl } = this.#connection;
      const trust = { caCertificate: clusterCaCertificate, tlsServerName, otherServerName, insecure };
      this.#transport = new Transport({ url: host, proxyUrl, ...trust }, credential);
    }
    const body = encodeBody(options.body);
    const headers: OutgoingHttpHeaders = {
      accept: "application/json, */*",
      ...(options.contentType && { "content-type": options.contentType }),
      // Like kubectl, never send credentials over a connection without TLS.
      ...(/^https:/i.test(this.host) && authorization(credential)),
      ...impersonation(this.#connection),
      ...options.headers,
    };

    const exchange = { method, path: path + queryString(options.query), headers, body, freshConnection, timeoutMs };
    const signals = [options.signal, this.#closed.signal];
    const sentAt = Date.now();
    const response = await this.#transport.send({ ...exchange, signals, createUpgradeRequest });
    // A proxied response tells of the pod or kubelet, not of the API server.
    if (path.includes("/proxy/")) return response;
    if (kindOfStatus(response.status) !== "retryable") this.latencyMs = response.receivedAt - sentAt;
    // The header is rounded down to whole seconds, so half a second is added.
    const date = Date.parse(response.headers.date ?? "");
    if (!Number.isNaN(date)) this.clockSkewMs = date + 500 - response.receivedAt;
    return response;
  }
}

function encodeBody(body: unknown): string | Uint8Array | undefined {
  if (body === undefined || typeof body === "string") return body;
  return ArrayBuffer.isView(body) ? (body as Uint8Array) : JSON.stringify(body);
}

function queryString(query: Query = {}): string {
  const fields = Object.entries(query).filter(([, value]) => value !== undefined);
  const text = fields.map(([key, value]) => `${key}=${encodeURIComponent(String(value))}`).join("&");
  return text && `?${text}`;
}

function authorization({ token, username, password = "" }: Credential): OutgoingHttpHeaders {
  if (token) return { authorization: `Bearer ${token}` };
  return username ? { authorization: `Basic ${Buffer.from(`${username}:${password}`).toString("base64")}` } : {};
}

function impersonation({ impersonate }: Connection): OutgoingHttpHeaders {
  if (!impersonate) return {};
  const { user, uid, groups = [] } = impersonate;
  return { "impersonate-user": user, "impersonate-group": [...groups], ...(uid && { "impersonate-uid": uid }) };
}
