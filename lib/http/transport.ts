import { once } from "node:events";
import * as http from "node:http";
import { connect as connectTcp, isIP, type Socket } from "node:net";
import { type Duplex, pipeline, type Readable } from "node:stream";
import * as tls from "node:tls";
import { createGunzip } from "node:zlib";
import { environmentProxy } from "./environment-proxy";
import { networkError } from "./errors";
import { addressOf, openTunnel } from "./proxy";
import { systemCas } from "./system-cas";

/** The server to talk to, and how to trust it. */
export interface Target {
  readonly url: string;
  /** PEM. Without it, Node's CAs are trusted, and then the system's. */
  readonly caCertificate?: string;
  /** The name to verify the server's certificate against, if it is not the URL's. */
  readonly tlsServerName?: string;
  readonly insecure?: boolean;
  /** Without it, HTTPS_PROXY and NO_PROXY apply. */
  readonly proxyUrl?: string;
}

/** Both are PEM. */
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
  readonly signal: AbortSignal;
}

export interface RawResponse {
  readonly status: number;
  readonly headers: http.IncomingHttpHeaders;
  readonly text: string;
  /** When the headers arrived. */
  readonly receivedAt: number;
  /** The connection, if the server agreed to an upgrade. The caller then owns it. */
  readonly socket?: Duplex;
}

export interface Validity {
  readonly notBefore: Date;
  readonly notAfter: Date;
}

/** HTTP with one server as one identity, over kept-alive connections. */
export class Transport {
  /** Of the certificate that the server presented last. */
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
    // An agent is not given a request's signal, so that travels as an option of our own.
    const createConnection = (options: object, done: (error: unknown, socket?: Duplex) => void): void => {
      this.dial((options as { dialSignal: AbortSignal }).dialSignal).then((socket) => {
        done(null, socket);
      }, done);
    };
    Object.assign(this.agent, { createConnection });
  }

  async send({ method, path, headers, body, freshConnection, signal }: Exchange): Promise<RawResponse> {
    if (freshConnection) this.dropIdleConnections();
    const options = {
      ...addressOf(this.url),
      method,
      path: this.url.pathname.replace(/\/+$/, "") + path,
      headers: { host: this.url.host, "accept-encoding": "gzip", ...headers },
      agent: this.agent,
      signal,
      dialSignal: signal,
    };
    const request = http.request(options);
    request.on("error", () => undefined); // After the headers, an error reaches us through the response.
    const answers = (headers.upgrade ? ["response", "upgrade"] : ["response"]).map((event) => once(request, event));
    request.end(body);
    const [response, socket, head] = (await Promise.race(answers)) as [http.IncomingMessage, Duplex?, Buffer?];
    const receivedAt = Date.now();
    const status = response.statusCode ?? 0;
    if (socket) {
      socket.on("error", () => undefined).unshift(head);
      return { status, headers: response.headers, text: "", receivedAt, socket };
    }
    // Behind a balancer, a kept connection would lead the next request to the same sick server.
    if (status >= 500) request.shouldKeepAlive = false;
    return { status, headers: response.headers, text: await readBody(response), receivedAt };
  }

  dropIdleConnections(): void {
    for (const socket of Object.values(this.agent.freeSockets).flat()) socket?.destroy();
  }

  private trusting(ca: string | string[] | undefined): tls.SecureContext {
    const { clientCertificate, clientKey } = this.credential;
    // Go also accepts a given certificate that is not a root, such as an intermediate CA's.
    const options = {
      ca,
      cert: clientCertificate || undefined,
      key: clientKey || undefined,
      allowPartialTrustChain: true,
    };
    return tls.createSecureContext(options);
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
    const { tlsServerName, insecure } = this.target;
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
      checkServerIdentity: (_host, certificate) => tls.checkServerIdentity(name, certificate),
    });
    try {
      await once(socket, "secureConnect", { signal });
    } catch (error) {
      socket.destroy();
      throw error;
    }
    const certificate = socket.getPeerCertificate();
    this.servingCertificate = { notBefore: new Date(certificate.valid_from), notAfter: new Date(certificate.valid_to) };
    return socket.setNoDelay();
  }
}

async function readBody(response: http.IncomingMessage): Promise<string> {
  const isCompressed = response.headers["content-encoding"] === "gzip";
  const body: Readable = isCompressed ? pipeline(response, createGunzip(), () => undefined) : response;
  const chunks: Buffer[] = [];
  for await (const chunk of body) chunks.push(chunk as Buffer);
  return Buffer.concat(chunks).toString();
}
