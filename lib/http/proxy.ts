import { once } from "node:events";
import { request as httpRequest } from "node:http";
import { connect, type Socket } from "node:net";
import { ApiError, networkError } from "./errors";

export interface Address {
  readonly host: string;
  readonly port: number;
}

const DEFAULT_PORTS: Readonly<Record<string, number>> = { "http:": 80, "https:": 443 };
const SOCKS_PORT = 1080;

export function addressOf(url: URL): Address {
  const port = Number(url.port) || (DEFAULT_PORTS[url.protocol] ?? SOCKS_PORT);
  return { host: url.hostname.replace(/^\[|\]$/g, ""), port };
}

/** Opens a TCP stream to `target` through an http, https or socks5 proxy. Each proxy library loads on first use. */
export async function openTunnel(proxy: URL, target: Address, signal: AbortSignal): Promise<Socket> {
  // The tunnel is reused by later requests, so this request's signal may close it only while it is being opened.
  const opening = new AbortController();
  const abort = (): void => {
    opening.abort();
  };
  signal.addEventListener("abort", abort);
  try {
    signal.throwIfAborted();
    return await (proxy.protocol.startsWith("socks") ? socksTunnel : connectTunnel)(proxy, target, opening.signal);
  } catch (error) {
    const { kind, reason, code } = networkError(error, "");
    throw new ApiError(kind, `proxy ${proxy.host}: ${reason}`, { code, viaProxy: true });
  } finally {
    signal.removeEventListener("abort", abort);
  }
}

async function connectTunnel(proxy: URL, target: Address, signal: AbortSignal): Promise<Socket> {
  const { HttpsProxyAgent } = await import("https-proxy-agent");
  // The password travels in a header, because the library logs the proxy's URL when DEBUG is set.
  const login = Buffer.from(credentialsOf(proxy).join(":")).toString("base64");
  const headers = proxy.username ? { "Proxy-Authorization": `Basic ${login}` } : {};
  const agent = new HttpsProxyAgent(proxy.origin, { headers, signal });
  // The agent needs a request on which to emit events. This request is never sent, and Transport adds TLS itself.
  const request = httpRequest({ createConnection: () => undefined });
  const answer = once(request, "proxyConnect") as Promise<[{ statusCode: number }]>;
  const socket = await agent.connect(request, { ...target, secureEndpoint: false });
  const [{ statusCode }] = await answer;
  if (statusCode === 200) return socket.resume();
  throw new ApiError(statusCode === 407 ? "unauthorized" : "retryable", `HTTP ${statusCode}`);
}

async function socksTunnel(proxy: URL, destination: Address, signal: AbortSignal): Promise<Socket> {
  const { SocksClient } = await import("socks");
  const [userId, password] = credentialsOf(proxy);
  const socket = connect({ ...addressOf(proxy), signal });
  await once(socket, "connect");
  const server = { ...addressOf(proxy), type: 5 as const, userId, password };
  await SocksClient.createConnection({ command: "connect", proxy: server, destination, existing_socket: socket });
  return socket;
}

function credentialsOf(proxy: URL): string[] {
  return [proxy.username, proxy.password].map(decodeURIComponent);
}
