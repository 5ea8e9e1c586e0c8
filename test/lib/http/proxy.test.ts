import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { createServer, type Socket } from "node:net";
import { openTunnel } from "../../../lib/http/proxy";
import { Transport } from "../../../lib/http/transport";
import { freePorts, listen } from "../../support/loopback";
import { PROXY_LOGIN, startConnectProxy, startSocksProxy } from "../../support/proxies";

const target = { host: "127.0.0.1", port: 1 };

describe.each([
  ["http", startConnectProxy],
  ["socks5", startSocksProxy],
])("a %s proxy", (scheme, start) => {
  test("keeps a tunnel open for the next request", async () => {
    const server = await listen(createHttpServer(({ socket }, response) => response.end(String(socket.remotePort))));
    const proxy = await start();
    const proxyUrl = `${scheme}://${PROXY_LOGIN.user}:${encodeURIComponent(PROXY_LOGIN.password)}@127.0.0.1:${proxy.port}`;
    const transport = new Transport({ url: `http://127.0.0.1:${server.port}`, proxyUrl }, {});
    const clientPort = async (): Promise<string> => {
      const controller = new AbortController();
      const { text } = await transport.send({
        method: "GET",
        path: "/",
        headers: {},
        signals: [controller.signal],
        timeoutMs: 10_000,
      });
      controller.abort();
      return text;
    };
    expect(await clientPort()).toBe(await clientPort());
    await Promise.all([server.close(), proxy.close()]);
  });

  test("is named as the cause when it refuses the connection", async () => {
    const [port] = await freePorts(1);
    const opening = openTunnel(new URL(`${scheme}://127.0.0.1:${port}`), target, new AbortController().signal);
    await expect(opening).rejects.toMatchObject({ viaProxy: true, code: "ECONNREFUSED" });
  });

  test("is disconnected when it does not answer before the request is aborted", async () => {
    const server = createServer();
    const proxy = await listen(server);
    const controller = new AbortController();
    const opening = openTunnel(new URL(`${scheme}://127.0.0.1:${proxy.port}`), target, controller.signal);
    const [socket] = (await once(server, "connection")) as [Socket];
    await once(socket, "data");
    controller.abort();
    await Promise.all([expect(opening).rejects.toMatchObject({ viaProxy: true }), once(socket, "close")]);
    await proxy.close();
  });
});
