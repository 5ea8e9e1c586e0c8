import { type HealthReport, inspect, type WaitOptions, waitUntilHealthy } from "../../../lib/health";
import { ApiClient, type Connection } from "../../../lib/kube";
import type { HealthRequest } from "../../../lib/model/health-request";
import { createCa, issuerOf } from "../../../lib/pki/certificate";
import { ClusterObjects } from "../../support/cluster-objects";
import { freePorts } from "../../support/loopback";
import { type Relay, startRelay } from "../../support/relay";
import { useApiServer } from "../../support/use-api-server";

const HOUR_MS = 3600_000;
const otherCa = createCa("otherCa", 3600_000);

/** Runs the next step after each failed pass, and asserts that the wait does not succeed before the last step. */
async function succeedsOnlyAfter(
  client: ApiClient,
  request: HealthRequest,
  steps: (() => unknown)[],
  options?: WaitOptions,
): Promise<HealthReport[]> {
  const reports: HealthReport[] = [];
  let isStepping = false;
  const update = ({ report }: { report: HealthReport }): void => {
    reports.push(report);
    if (report.healthy || isStepping) return;
    isStepping = true;
    void Promise.resolve(steps.shift()?.()).then(() => (isStepping = false));
  };
  await waitUntilHealthy(client, request, { timeoutMs: 60_000, reporter: { update }, ...options });
  expect(steps).toEqual([]);
  return reports;
}

const server = useApiServer();

const objects = (): ClusterObjects => new ClusterObjects(server().client);
const clientWith = (changes: Partial<Connection>): ApiClient => new ApiClient({ ...server().connection, ...changes });
const idle = (): void => undefined;

test("waits for an API that comes late, hangs and flaps, and then for its node", async () => {
  const [port] = await freePorts(1);
  let relay: Relay | undefined;
  const reports = await succeedsOnlyAfter(
    clientWith({ host: `https://127.0.0.1:${port}` }),
    {},
    [
      async () => (relay = await startRelay(server().url, port)).behave("hang"),
      () => relay?.behave("forward"),
      () => relay?.behave("reset"),
      () => relay?.behave("forward", "reset"),
      () => relay?.behave("forward"),
      () => objects().node("w1", { ready: "False" }),
      () => objects().node("w1"),
    ],
    { requestTimeoutMs: 1000 },
  );
  const seen = reports.map(({ endpoints }) => endpoints[0]?.detail);
  expect(seen).toEqual(expect.arrayContaining(["connection refused", "no answer in 1s", "connection reset", "ready"]));
  await relay?.close();
});

test("succeeds only when all checks pass in the same pass", async () => {
  await Promise.all([objects().node("w1"), objects().deployment("coredns", 0, 1)]);
  await succeedsOnlyAfter(server().client, {}, [
    () => objects().node("w1", { ready: "False" }),
    idle,
    () => objects().deployment("coredns", 1),
    idle,
    () => objects().node("w1"),
  ]);
});

test("presumes a silent kubelet dead until its lease is renewed", async () => {
  await objects().node("w1", { addresses: ["192.0.2.9"] });
  server().nodeNetwork.states.set("192.0.2.9", "refuse");
  await succeedsOnlyAfter(server().client, {}, [idle, idle, () => objects().renewLease("w1")]);
});

test("waits for a CRD", async () => {
  const name = "widgets.example.com";
  const version = { name: "v1", served: true, storage: true, schema: { openAPIV3Schema: { type: "object" } } };
  const spec = {
    group: "example.com",
    scope: "Cluster",
    names: { plural: "widgets", kind: "Widget" },
    versions: [version],
  };
  const path = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
  await succeedsOnlyAfter(server().client, { until: "api", waitFor: [{ kind: "CustomResourceDefinition", name }] }, [
    () => server().client.json("POST", path, { body: { metadata: { name }, spec } }),
  ]);
});

test("a timeout names the check, the node, what was seen and what to try", async () => {
  await objects().node("w1", { leaseAgeMs: 3600_000 });
  await expect(waitUntilHealthy(server().client, {}, { timeoutMs: 500, hint: "Read the console." })).rejects.toThrow(
    /not healthy after .*worker-nodes: 0 of 1 ready\n +w1: no heartbeat \(lease last renewed .*What to try:.*kubelet.*Read the console\.$/s,
  );
});

test("a timeout gives the whole time of the waits that it ends", async () => {
  const options = { startedAt: Date.now() - HOUR_MS, timeoutMs: HOUR_MS };
  await expect(waitUntilHealthy(server().client, {}, options)).rejects.toThrow("not healthy after 1h");
});

const foreign = issuerOf(otherCa)({ commonName: "admin", usages: ["client"], validityMs: 3600_000 });
const noCertificate = { clientCertificate: undefined, clientKey: undefined };
test.each<[string, Partial<Connection>, string]>([
  ["a wrong CA", { clusterCaCertificate: otherCa.certificate }, "untrusted"],
  [
    "another cluster's client certificate",
    { clientCertificate: foreign.certificate, clientKey: foreign.key },
    "unauthorized",
  ],
  ["a wrong token", { ...noCertificate, token: "wrong" }, "unauthorized"],
  ["no credentials", noCertificate, "unauthorized"],
  ["a missing plugin", { ...noCertificate, exec: { apiVersion: "v1", command: "no-such-plugin" } }, "unauthorized"],
])("gives up early on %s", async (_case, changes, failure) => {
  const wait = waitUntilHealthy(clientWith(changes), { until: "api" }, { timeoutMs: 3600_000, rejectionGraceMs: 100 });
  await expect(wait).rejects.toMatchObject({ failure });
});

test("awaits afterPass after every pass, including the last", async () => {
  const seen: boolean[] = [];
  const afterPass = async ({ healthy }: HealthReport): Promise<void> => {
    await objects().node("w1");
    seen.push(healthy);
  };
  await waitUntilHealthy(server().client, {}, { afterPass });
  expect(seen).toEqual([false, true]);
});

test("can be cancelled", async () => {
  await expect(waitUntilHealthy(server().client, {}, { signal: AbortSignal.timeout(300) })).rejects.toMatchObject({
    failure: "aborted",
  });
});

test("keeps waiting while etcd is stopped", async () => {
  await objects().node("w1");
  await server().stopEtcd();
  expect(await inspect(server().client)).toMatchObject({ healthy: false });
  let restarted: Promise<void> | undefined;
  await succeedsOnlyAfter(server().client, {}, [() => (restarted = server().startEtcd())]);
  await restarted;
});
