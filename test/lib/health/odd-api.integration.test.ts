// A real API server behind a gateway that delays or damages its answers, and one whose CA is an intermediate.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import type { ServerResponse } from "node:http";
import { createServer } from "node:https";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { inspect, waitUntilHealthy } from "../../../lib/health";
import type { ApiError } from "../../../lib/http/errors";
import { ApiClient } from "../../../lib/kube";
import { readStatus } from "../../../lib/operations/status/status";
import { createCa, issuerOf, type KeyPair } from "../../../lib/pki/certificate";
import { ClusterObjects } from "../../support/cluster-objects";
import { listen, type Listener } from "../../support/loopback";
import { useApiServer } from "../../support/use-api-server";

const server = useApiServer();
let listener: Listener;

type Edit = (path: string, text: string) => string | Promise<string>;

/** Returns a function that makes new clients, which have learnt nothing of the API yet. */
async function gateway(edit: Edit, ca: KeyPair = server().ca): Promise<() => ApiClient> {
  const { certificate: cert, key } = issuerOf(ca)({
    commonName: "gateway",
    usages: ["server"],
    hosts: ["127.0.0.1"],
    validityMs: 3600_000,
  });
  const serve = async (path: string, response: ServerResponse) => {
    const real = await server()
      .client.request("GET", path.replace("&continue=again", ""))
      .catch(({ status }: ApiError) => ({ status, text: "" }));
    const text = await edit(path, real.text);
    response.writeHead(real.status ?? 502).end(text);
  };
  listener = await listen(createServer({ cert, key }, ({ url = "" }, response) => void serve(url, response)));
  return () => new ApiClient({ host: `https://127.0.0.1:${listener.port}`, clusterCaCertificate: ca.certificate });
}

const forNodes =
  (text: string): Edit =>
  (path, real) =>
    path.startsWith("/api/v1/nodes?") ? text : real;

beforeEach(() => new ClusterObjects(server().client).node("w1"));
afterEach(() => listener.close());

test("an API that takes 2 to 4 s for each answer is healthy", async () => {
  let answers = 0;
  const client = await gateway((_, text) => sleep([4000, 3500, 2200][answers++ % 3], text));
  const [waited, status] = await Promise.all([
    waitUntilHealthy(client(), {}, { timeoutMs: 90_000 }),
    readStatus(client(), {}),
  ]);
  expect([waited.healthy, status.health]).toEqual([true, "healthy"]);
});

test.each([0, 2])("a pass reports each retry when %i answers are cut short", async (damaged) => {
  let left = damaged;
  const client = await gateway((path, real) => (path.startsWith("/api/v1/nodes?") && left-- > 0 ? "{" : real));
  const onRetry = jest.fn();
  const report = await inspect(client(), {}, { requestTimeoutMs: 60_000, onRetry });
  expect([report.healthy, onRetry.mock.calls.length]).toEqual([true, damaged]);
});

test("a list that repeats its continue token fails its check, and the wait ends", async () => {
  const client = await gateway((path, real) =>
    path.startsWith("/api/v1/nodes?") ? '{"metadata": {"continue": "again"}, "items": []}' : real,
  );
  await expect(waitUntilHealthy(client(), {}, { timeoutMs: 500 })).rejects.toThrow("its pages never end");
});

test.each([
  "null",
  "[]",
  '{"items": 7}',
  '{"items": [null]}',
  '{"items": [{}]}',
  '{"items": [{"metadata": {"name": "w1"}, "status": {"addresses": 7}}]}',
])("the answer %s is called malformed", async (text) => {
  const { healthy, checks } = await inspect((await gateway(forNodes(text)))(), {}, { requestTimeoutMs: 20_000 });
  expect([healthy, checks.find(({ name }) => name === "worker-nodes")?.summary]).toEqual([
    false,
    expect.stringContaining("the API's answer is malformed"),
  ]);
});

test("a CA that a root signed is trusted by itself, as kubectl trusts it", async () => {
  const [root, own] = [createCa("root", 3600_000), createCa("intermediate", 3600_000)];
  const save = (name: string, text: string): string => {
    writeFileSync(join(server().directory, name), text);
    return join(server().directory, name);
  };
  const signed = join(server().directory, "signed.crt");
  const issuer = ["-CA", save("root.crt", root.certificate), "-CAkey", save("root.key", root.key)];
  execFileSync("openssl", ["x509", "-in", save("own.crt", own.certificate), ...issuer, "-days", "1", "-out", signed]);
  const client = await gateway((_, text) => text, { certificate: readFileSync(signed, "utf8"), key: own.key });
  expect((await inspect(client(), { until: "api" }, { requestTimeoutMs: 20_000 })).healthy).toBe(true);
});
