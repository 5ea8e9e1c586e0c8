import { once } from "node:events";
import { type IncomingMessage, request as httpRequest } from "node:http";
import { request as httpsRequest } from "node:https";
import { connect, isIP, type Socket } from "node:net";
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

/** Opens a TCP stream to `target` through an http, https or socks5 proxy. */
export async function openTunnel(proxy: URL, target: Address, signal: AbortSignal): Promise<Socket> {
  try {
    return await (proxy.protocol.startsWith("socks") ? socksTunnel : connectTunnel)(proxy, target, signal);
  } catch (error) {
    const { kind, reason, code } = networkError(error, "");
    throw new ApiError(kind, `proxy ${proxy.host}: ${reason}`, { code, viaProxy: true });
  }
}

async function connectTunnel(proxy: URL, target: Address, signal: AbortSignal): Promise<Socket> {
  const { host, port } = addressOf(proxy);
  const authority = `${isIP(target.host) === 6 ? `[${target.host}]` : target.host}:${target.port}`;
  const login = Buffer.from(loginOf(proxy).join(":")).toString("base64");
  const request = (proxy.protocol === "https:" ? httpsRequest : httpRequest)({
    host,
    port,
    signal,
    agent: false,
    // Node would otherwise verify the proxy's certificate against the Host header.
    servername: isIP(host) ? "" : host,
    method: "CONNECT",
    path: authority,
    headers: { host: authority, ...(proxy.username && { "proxy-authorization": `Basic ${login}` }) },
  });
  const [{ statusCode }, socket] = (await once(request.end(), "connect")) as [IncomingMessage, Socket];
  if (statusCode === 200) return socket;
  socket.destroy();
  throw new ApiError(statusCode === 407 ? "unauthorized" : "retryable", `HTTP ${statusCode}`);
}

async function socksTunnel(proxy: URL, destination: Address, signal: AbortSignal): Promise<Socket> {
  const { SocksClient } = await import("socks");
  signal.throwIfAborted();
  const [userId, password] = loginOf(proxy);
  const socket = connect(addressOf(proxy));
  const abandon = (): void => void socket.destroy(new Error("abandoned"));
  signal.addEventListener("abort", abandon);
  try {
    await once(socket, "connect");
    const server = { ...addressOf(proxy), type: 5 as const, userId, password };
    await SocksClient.createConnection({ command: "connect", proxy: server, destination, existing_socket: socket });
    return socket;
  } finally {
    signal.removeEventListener("abort", abandon);
  }
}

function loginOf(proxy: URL): string[] {
  return [proxy.username, proxy.password].map(decodeURIComponent);
}
