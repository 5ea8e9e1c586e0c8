import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { connect, createServer as createTcpServer, type Socket } from "node:net";
import type { Duplex } from "node:stream";
import type { KeyPair } from "../../lib/pki/certificate";
import { listen, type Listener, splice } from "./loopback";

/** Both proxies require these credentials. They connect to loopback, whatever host is requested. */
export const PROXY_LOGIN = { user: "jo", password: "p@ss:word" };

export function startConnectProxy(tls?: KeyPair): Promise<Listener> {
  const login = `Basic ${Buffer.from(`${PROXY_LOGIN.user}:${PROXY_LOGIN.password}`).toString("base64")}`;
  const server = tls ? createTlsServer({ cert: tls.certificate, key: tls.key }) : createServer();
  server.on("connect", ({ url = "", headers }: IncomingMessage, socket: Duplex) => {
    if (headers["proxy-authorization"] !== login) return void socket.end("HTTP/1.1 407 Login needed\r\n\r\n");
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    splice(socket, connect(Number(url.split(":").at(-1)), "127.0.0.1"));
  });
  return listen(server);
}

export function startSocksProxy(): Promise<Listener> {
  return listen(createTcpServer((socket) => void serveSocks(socket).catch(() => socket.destroy())));
}

async function serveSocks(socket: Socket): Promise<void> {
  const receive = async (): Promise<Buffer> => ((await once(socket, "data")) as [Buffer])[0];
  await receive();
  socket.write(Buffer.of(5, 2));
  if (!(await receive()).includes(PROXY_LOGIN.password)) return void socket.end(Buffer.of(1, 1));
  socket.write(Buffer.of(1, 0));
  const request = await receive();
  socket.write(Buffer.of(5, 0, 0, 1, 0, 0, 0, 0, 0, 0));
  splice(socket, connect(request.readUInt16BE(request.length - 2), "127.0.0.1"));
}
