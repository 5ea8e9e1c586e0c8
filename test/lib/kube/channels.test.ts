import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { createServer as createTlsServer } from "node:https";
import type { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type WebSocket, WebSocketServer } from "ws";
import { ApiClient } from "../../../lib/kube";
import { type Channels, openChannels } from "../../../lib/kube/channels";
import { createCa, issuerOf } from "../../../lib/pki/certificate";
import { listen, type Listener } from "../../support/loopback";
import { PROXY_LOGIN, startConnectProxy } from "../../support/proxies";

const listeners: Listener[] = [];
afterEach(() => Promise.all(listeners.splice(0).map((listener) => listener.close())));

async function portOf(starting: Promise<Listener>): Promise<number> {
  listeners.push(await starting);
  return (await starting).port;
}

async function clientOf(server: Server): Promise<ApiClient> {
  return new ApiClient({ host: `http://127.0.0.1:${await portOf(listen(server))}` });
}

function serving(serve: (peer: WebSocket, request: IncomingMessage) => void, server: Server = createServer()): Server {
  new WebSocketServer({ server }).on("connection", serve);
  return server;
}

async function readAll(channels: Channels): Promise<string[]> {
  const messages: string[] = [];
  for await (const { channel, data } of channels) messages.push(`${channel}:${data.toString()}`);
  return messages;
}

test("exchanges messages through the client's proxy, TLS and credentials", async () => {
  const ca = createCa("test", 3600_000);
  const { certificate, key } = issuerOf(ca)({ commonName: "localhost", usages: ["server"], validityMs: 3600_000 });
  const server = serving(
    (peer, { url, headers }) => {
      peer.send(Buffer.alloc(0));
      peer.send(Buffer.from(`\x01${url} ${headers.authorization} ${peer.protocol}`));
      peer.on("message", (message: Buffer) => {
        peer.send(message, { fin: false });
        peer.send(Buffer.from("!"));
        peer.close();
      });
    },
    createTlsServer({ cert: certificate, key }),
  );
  const login = `${PROXY_LOGIN.user}:${encodeURIComponent(PROXY_LOGIN.password)}`;
  const client = new ApiClient({
    host: `https://localhost:${await portOf(listen(server))}/prefix`,
    clusterCaCertificate: ca.certificate,
    token: "t",
    proxyUrl: `http://${login}@127.0.0.1:${await portOf(startConnectProxy())}`,
  });
  const channels = await openChannels(client, "/exec?command=a%20b");
  channels.send(2, "hello");
  expect(await readAll(channels)).toEqual(["1:/prefix/exec?command=a%20b Bearer t v4.channel.k8s.io", "2:hello!"]);
});

test("stops reading while the consumer is behind, and loses nothing", async () => {
  let sender: WebSocket | undefined;
  const server = serving((peer) => {
    sender = peer;
    for (let count = 0; count < 2000; count++) peer.send(Buffer.alloc(32_768));
    peer.close();
  });
  const channels = await openChannels(await clientOf(server), "/");
  await sleep(500);
  expect(sender?.bufferedAmount).toBeGreaterThan(0);
  let bytes = 0;
  for await (const { data } of channels) bytes += data.length;
  expect(bytes).toBe(2000 * 32_767);
});

test("closes the connection when the consumer leaves early", async () => {
  let closed: Promise<unknown> | undefined;
  const server = serving((peer) => {
    closed = once(peer, "close");
    peer.send(Buffer.of(1));
  });
  for await (const { channel } of await openChannels(await clientOf(server), "/")) if (channel === 1) break;
  await expect(closed).resolves.toBeDefined();
});

test("fails when the server sends nothing for too long", async () => {
  const channels = await openChannels(await clientOf(serving(() => undefined)), "/", 50);
  await expect(readAll(channels)).rejects.toThrow("the node has gone silent");
});

test("fails when the connection is reset", async () => {
  const server = serving((peer, { socket }) => peer.on("message", () => socket.resetAndDestroy()));
  const channels = await openChannels(await clientOf(server), "/");
  channels.send(0, "");
  await expect(readAll(channels)).rejects.toThrow("ECONNRESET");
});

test("reports a refusal as an ApiError", async () => {
  const server = createServer((_request, response) => response.writeHead(403).end('{"kind":"Status","message":"no"}'));
  const opening = openChannels(await clientOf(server), "/");
  await expect(opening).rejects.toMatchObject({ kind: "forbidden", reason: "HTTP 403: no" });
});

test.each(["200 OK\r\nContent-Length: 0", "101 Switching\r\nConnection: Upgrade\r\nUpgrade: websocket"])(
  "does not take %j for a WebSocket",
  async (answer) => {
    const server = createServer().on("upgrade", (_request, socket: Socket) =>
      socket.write(`HTTP/1.1 ${answer}\r\n\r\n`),
    );
    await expect(openChannels(await clientOf(server), "/")).rejects.toThrow("did not open a WebSocket");
  },
);
