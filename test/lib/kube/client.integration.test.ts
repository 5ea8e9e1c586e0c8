import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { stringify } from "yaml";
import { ApiClient, type KubeObject, loadKubeconfig } from "../../../lib/kube";
import { API_SERVER_NAME } from "../../support/api-server";
import { PROXY_LOGIN, startConnectProxy, startSocksProxy } from "../../support/proxies";
import { startRelay } from "../../support/relay";
import { useApiServer } from "../../support/use-api-server";

const CONFIG_MAPS = "/api/v1/namespaces/default/configmaps";

const server = useApiServer();

function clientOf(user: object, cluster: object = {}): ApiClient {
  const path = join(server().directory, "variant");
  const document = {
    clusters: [{ name: "a", cluster: { server: server().url, "certificate-authority": "ca.crt", ...cluster } }],
    users: [{ name: "a", user }],
    contexts: [{ name: "a", context: { cluster: "a", user: "a" } }],
  };
  writeFileSync(path, stringify(document));
  return new ApiClient(loadKubeconfig({ path }));
}

async function whoIs(client: ApiClient): Promise<string> {
  const path = "/apis/authentication.k8s.io/v1/selfsubjectreviews";
  return (await client.json<{ status: { userInfo: { username: string } } }>("POST", path, { body: {} })).status.userInfo
    .username;
}

function plugin(script: string, env: Record<string, string> = {}): object {
  const variables = Object.entries(env).map(([name, value]) => ({ name, value }));
  return {
    exec: {
      apiVersion: "client.authentication.k8s.io/v1",
      command: process.execPath,
      args: ["-e", script],
      env: variables,
    },
  };
}

test("writes, patches, pages and classifies refusals", async () => {
  const { client } = server();
  const create = (name: string, data = {}): Promise<unknown> =>
    client.json("POST", CONFIG_MAPS, { body: { metadata: { name, labels: { paged: "yes" } }, data } });
  await Promise.all(["a", "b"].map((name) => create(name)));
  await create("large", { text: "é".repeat(200_000) });

  const pages = [];
  for await (const page of client.pages<KubeObject>(CONFIG_MAPS, {
    query: { limit: 2, labelSelector: "paged in (yes)" },
  })) {
    pages.push(page.map(({ metadata }) => metadata.name));
  }
  expect(pages).toEqual([["a", "b"], ["large"]]);
  expect(await client.get(`${CONFIG_MAPS}/large`)).toMatchObject({ data: { text: "é".repeat(200_000) } });
  expect(await client.mergePatch(`${CONFIG_MAPS}/a`, { data: { k: "v" } })).toMatchObject({ data: { k: "v" } });
  expect(await client.find(`${CONFIG_MAPS}/absent`)).toBeUndefined();
  await expect(create("a")).rejects.toMatchObject({ kind: "conflict" });
  await expect(new ApiClient(server().connectionFor("jo")).get(CONFIG_MAPS)).rejects.toMatchObject({
    kind: "forbidden",
  });
});

test("does not quote the values of a refused object", async () => {
  const { client } = server();
  await client.json("POST", CONFIG_MAPS, { body: { metadata: { name: "patched" } } });
  for (const patch of [{ metadata: { labels: { k: "s3cr3t !" } } }, { data: { k: "s3cr3t", n: 1 } }]) {
    await expect(client.mergePatch(`${CONFIG_MAPS}/patched`, patch)).rejects.toMatchObject({
      kind: "invalid",
      message: expect.not.stringContaining("s3cr3t") as unknown,
    });
  }
});

test("gives up on a hung server at the timeout, or at the signal", async () => {
  const relay = await startRelay(server().url);
  relay.behave("hang");
  const client = new ApiClient({ ...server().connection, host: relay.url });
  await expect(client.get("/api", { timeoutMs: 50 })).rejects.toMatchObject({ kind: "retryable", code: "ETIMEDOUT" });
  await expect(client.get("/api", { signal: AbortSignal.timeout(50) })).rejects.toMatchObject({ kind: "aborted" });
  await relay.close();
});

test("keeps its connection unless asked for a fresh one", async () => {
  const relay = await startRelay(server().url);
  const client = new ApiClient({ ...server().connection, host: relay.url });
  for (const freshConnection of [false, false, false, true]) await client.get("/api", { freshConnection });
  expect(relay.connections).toBe(2);
  await relay.close();
});

test("uses a token, impersonation, tls-server-name and insecure-skip-tls-verify", async () => {
  const { token } = server();
  expect(await whoIs(clientOf({ token }, { "tls-server-name": API_SERVER_NAME }))).toBe("token-admin");
  expect(await whoIs(clientOf({ token, as: "jo" }))).toBe("jo");
  const unverified = { "certificate-authority": null, "insecure-skip-tls-verify": true };
  expect(await whoIs(clientOf({ token }, unverified))).toBe("token-admin");
  await expect(whoIs(clientOf({ token }, { "tls-server-name": "other.invalid" }))).rejects.toMatchObject({
    kind: "untrusted",
  });
});

test("runs an exec plugin once for many requests", async () => {
  const runs = join(server().directory, "plugin-runs");
  const script = `const { RUNS, TOKEN, KUBERNETES_EXEC_INFO } = process.env;
      fs.appendFileSync(RUNS, JSON.parse(KUBERNETES_EXEC_INFO).kind);
      console.log(JSON.stringify({ status: { token: TOKEN } }))`;
  const client = clientOf(plugin(script, { RUNS: runs, TOKEN: server().token }));
  await Promise.all([whoIs(client), whoIs(client)]);
  expect(await whoIs(client)).toBe("token-admin");
  expect(readFileSync(runs, "utf8")).toBe("ExecCredential");
});

test("gives an exec plugin the cluster's exec extension, with its types", async () => {
  const script = `const { config } = JSON.parse(process.env.KUBERNETES_EXEC_INFO).spec.cluster;
      console.log(JSON.stringify({ status: { token: config.port === 443 && config.token } }))`;
  const { exec } = plugin(script) as { exec: object };
  const extensions = [{ name: "client.authentication.k8s.io/exec", extension: { token: server().token, port: 443 } }];
  expect(await whoIs(clientOf({ exec: { ...exec, provideClusterInfo: true } }, { extensions }))).toBe("token-admin");
});

test("takes a client certificate from an exec plugin", async () => {
  const { clientCertificate, clientKey } = server().connectionFor("jo");
  const output = JSON.stringify({ status: { clientCertificateData: clientCertificate, clientKeyData: clientKey } });
  expect(await whoIs(clientOf(plugin("console.log(process.env.OUTPUT)", { OUTPUT: output })))).toBe("jo");
});

test.each([
  ["console.log('s3cr3t'); console.error('log in first'); process.exit(3)", /failed \(3\): log in first$/],
  ["console.log('s3cr3t')", /printed no ExecCredential with a token or a client certificate$/],
])("explains a failing exec plugin without its output (%#)", async (script, explanation) => {
  await expect(whoIs(clientOf(plugin(script)))).rejects.toThrow(explanation);
});

test.each([
  ["http", startConnectProxy],
  ["socks5", startSocksProxy],
])("goes through a %s proxy", async (scheme, start) => {
  const proxy = await start();
  const through = (password: string): ApiClient => {
    const proxyUrl = `${scheme}://${PROXY_LOGIN.user}:${encodeURIComponent(password)}@127.0.0.1:${proxy.port}`;
    return clientOf(
      { token: server().token },
      { server: server().url.replace("127.0.0.1", API_SERVER_NAME), "proxy-url": proxyUrl },
    );
  };
  expect(await whoIs(through(PROXY_LOGIN.password))).toBe("token-admin");
  await expect(whoIs(through("wrong"))).rejects.toThrow(
    /proxy 127\.0\.0\.1:\d+: (HTTP 407|Socks5 Authentication failed)$/,
  );
  await proxy.close();
});
