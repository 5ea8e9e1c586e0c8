import type { X509Certificate } from "node:crypto";
import { once } from "node:events";
import * as http from "node:http";
import { connect as connectTcp, isIP, type Socket } from "node:net";
import { type Duplex, pipeline, type Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import * as tls from "node:tls";
import { createGunzip } from "node:zlib";
import { untilAborted, withSignal } from "../util/abort";
import { environmentProxy } from "./environment-proxy";
import { networkError, timeoutError } from "./errors";
import { addressOf, openTunnel } from "./proxy";
import { systemCas } from "./system-cas";

/** The server to connect to, and how to verify it. */
export interface Target {
  readonly url: string;
  /** The CA in PEM. If it is not set, Node's built-in CAs are trusted, and then the system's. */
  readonly caCertificate?: string;
  /** The name to verify the server's certificate against, if it is not the URL's. */
  readonly tlsServerName?: string;
  /** A second name. A certificate that is valid for it is accepted too. */
  readonly otherServerName?: string;
  readonly insecure?: boolean;
  /** An http, https or socks5 URL. If it is not set, HTTPS_PROXY and NO_PROXY apply. */
  readonly proxyUrl?: string;
}

/** The certificate and the key are in PEM. */
export interface ClientCertificate {
  readonly clientCertificate?: string;
  readonly clientKey?: string;
}

export interface Exchange {
  readonly method: string;
  readonly path: string;
  readonly headers: http.OutgoingHttpHeaders;
  readonly body?: string | Uint8Array;
  readonly freshConnection?: boolean;
  /** The time limit from connecting to the last byte. */
  readonly timeoutMs: number;
  readonly signals?: readonly (AbortSignal | undefined)[];
  /** Creates the request in place of `http.request`, for a library that takes over the connection after an upgrade. */
  readonly createUpgradeRequest?: (options: http.RequestOptions) => http.ClientRequest;
}

export interface RawResponse {
  readonly status: number;
  readonly headers: http.IncomingHttpHeaders;
  readonly bytes: Buffer;
  readonly text: string;
  readonly receivedAt: number;
}

export type Validity = Pick<X509Certificate, "validFrom" | "validTo">;

/** Sends HTTP requests to one server with one client certificate, and reuses its connections. */
export class Transport {
  /** The validity period of the certificate that the server presented last. */
  servingCertificate?: Validity;

  private readonly url: URL;
  private secureContext: tls.SecureContext;
  private systemContext?: tls.SecureContext;
  // With the default, "lifo", Node 20 can hand out a socket that has just been destroyed.
  private readonly agent = new http.Agent({ keepAlive: true, scheduling: "fifo" });

  constructor(
    private readonly target: Target,
    readonly credential: ClientCertificate,
  ) {
    this.url = new URL(target.url);
    this.secureContext = this.trusting(target.caCertificate || undefined);
    // Node does not pass a request's signal to the agent, so `send` adds it as the custom option `dialSignal`.
    const createConnection = (options: object, done: (error: unknown, socket?: Duplex) => void): void => {
      this.dial((options as { dialSignal: AbortSignal }).dialSignal).then((socket) => {
        done(null, socket);
      }, done);
    };
    Object.assign(this.agent, { createConnection });
  }

  /** A body is sent as JSON, unless the headers say otherwise. */
  send(exchange: Exchange): Promise<RawResponse> {
    const { signals = [], timeoutMs } = exchange;
    return withSignal({ parents: signals, timeoutMs }, (signal) =>
      untilAborted(this.exchange(exchange, signal), signal).catch((error: unknown) => {
        throw signal.aborted ? timeoutError(timeoutMs) : error;
      }),
    );
  }

  dropIdleConnections(): void {
    for (const socket of Object.values(this.agent.freeSockets).flat()) socket?.destroy();
  }

  private async exchange(exchange: Exchange, signal: AbortSignal): Promise<RawResponse> {
    const { method, path, headers, body, freshConnection, createUpgradeRequest } = exchange;
    if (freshConnection) this.dropIdleConnections();
    const ofBody = body !== undefined && {
      "content-type": "application/json",
      "content-length": Buffer.byteLength(body),
    };
    const options = {
      ...addressOf(this.url),
      method,
      path: this.url.pathname.replace(/\/+$/, "") + path,
      headers: { host: this.url.host, "user-agent": "kube-cluster", "accept-encoding": "gzip", ...ofBody, ...headers },
      agent: this.agent,
      signal,
      dialSignal: signal,
    };
    const request = (createUpgradeRequest ?? http.request)(options);
    request.on("error", () => undefined); // After the headers, an error reaches us through the response.
    const events = createUpgradeRequest ? ["response", "upgrade"] : ["response"];
    const answers = events.map((event) => once(request, event));
    request.end(body);
    const [response, upgraded] = (await Promise.race(answers)) as [http.IncomingMessage, Duplex?];
    const receivedAt = Date.now();
    const status = response.statusCode ?? 0;
    if (upgraded) return { status, headers: response.headers, bytes: Buffer.alloc(0), text: "", receivedAt };
    // Behind a load balancer, reusing this connection would send the next request to the same failing server.
    if (status >= 500) request.shouldKeepAlive = false;
    const bytes = await readBody(response);
    return { status, headers: response.headers, bytes, text: bytes.toString(), receivedAt };
  }

  private trusting(ca: string | string[] | undefined): tls.SecureContext {
    const cert = this.credential.clientCertificate || undefined;
    const key = this.credential.clientKey || undefined;
    // Go trusts any certificate that is configured as a CA, even an intermediate one. We do the same.
    return tls.createSecureContext({ ca, cert, key, allowPartialTrustChain: true });
  }

  /** The system's CAs take a while to read, so they are tried only when Node's own do not verify the server. */
  private async dial(signal: AbortSignal): Promise<Socket> {
    try {
      return await this.connect(this.secureContext, signal);
    } catch (error) {
      const { kind, code } = networkError(error, "");
      const isUnknownCa = kind === "untrusted" && code !== "ERR_TLS_CERT_ALTNAME_INVALID";
      if (this.target.caCertificate || !isUnknownCa) throw error;
      const context = (this.systemContext ??= this.trusting(systemCas()));
      const socket = await this.connect(context, signal);
      this.secureContext = context;
      return socket;
    }
  }

  private async connect(secureContext: tls.SecureContext, signal: AbortSignal): Promise<Socket> {
    const { tlsServerName, otherServerName, insecure } = this.target;
    const proxyUrl = this.target.proxyUrl || environmentProxy(this.url);
    const address = addressOf(this.url);
    const tunnel = proxyUrl ? await openTunnel(new URL(proxyUrl), address, signal) : undefined;
    if (this.url.protocol === "http:") return tunnel ?? connectTcp(address);

    const name = tlsServerName || address.host;
    const socket = tls.connect({
      ...address,
      socket: tunnel,
      secureContext,
      servername: isIP(name) ? undefined : name,
      rejectUnauthorized: !insecure,
      checkServerIdentity: (_host, certificate) =>
        otherServerName && !tls.checkServerIdentity(otherServerName, certificate)
          ? undefined
          : tls.checkServerIdentity(name, certificate),
    });
    try {
      await once(socket, "secureConnect", { signal });
    } catch (error) {
      socket.destroy();
      throw error;
    }
    const certificate = socket.getPeerCertificate();
    this.servingCertificate = { validFrom: certificate.valid_from, validTo: certificate.valid_to };
    return socket.setNoDelay();
  }
}

async function readBody(response: http.IncomingMessage): Promise<Buffer> {
  const isCompressed = response.headers["content-encoding"] === "gzip";
  const body: Readable = isCompressed ? pipeline(response, createGunzip(), () => undefined) : response;
  return buffer(body);
}
