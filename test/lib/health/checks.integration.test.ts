import { type HealthReport, inspect, summarize } from "../../../lib/health";
import { ApiClient } from "../../../lib/kube";
import type { HealthRequest } from "../../../lib/model/health-request";
import { issuerOf } from "../../../lib/pki/certificate";
import { ClusterObjects, type NodeOptions } from "../../support/cluster-objects";
import { startRelay } from "../../support/relay";
import { useApiServer } from "../../support/use-api-server";

const HOUR_MS = 3600_000;
const OWN_CLUSTER = { controlPlanePods: true, etcdPods: true, reachableKubelets: true };

const ago = (ms: number): string => new Date(Date.now() - ms).toISOString();
const named = (...ids: string[]): { id: string }[] => ids.map((id) => ({ id }));
const namesWith = ({ checks }: HealthReport, wanted: string): string[] =>
  checks.filter(({ status }) => status === wanted).map(({ name }) => name);
const statesOf = ({ nodes }: HealthReport): Record<string, string> =>
  Object.fromEntries(nodes.map(({ name, state }) => [name, state]));

const server = useApiServer();

const objects = (): ClusterObjects => new ClusterObjects(server().client);
const look = (request: HealthRequest = {}, client = server().client): Promise<HealthReport> =>
  inspect(client, request, { requestTimeoutMs: 20_000 });
const failing = async (request: HealthRequest = {}, client?: ApiClient): Promise<string[]> => {
  const report = await look(request, client);
  return [...namesWith(report, "failed"), ...namesWith(report, "pending")];
};

test("passes a whole cluster with dedicated etcd, and notices one unhealthy member", async () => {
  await Promise.all([
    objects().controlPlane("cp1", "192.0.2.1", { etcd: false }),
    objects().controlPlane("cp2", "192.0.2.2", { etcd: false }),
    objects().node("e1", { role: "etcd", addresses: ["192.0.2.3"] }),
    objects().staticPod("etcd", "e1", "192.0.2.3", "--listen-metrics-urls=http://192.0.2.3:2381"),
    objects().node("w1"),
    objects().daemonSet("kube-proxy", 4),
    objects().daemonSet("canal", 4),
    objects().deployment("coredns", 2),
  ]);
  const request = { version: "1.34", expects: { ...OWN_CLUSTER, kubeProxy: true, dns: true } };
  const report = await look(request);
  expect([report.healthy, namesWith(report, "skipped")]).toEqual([true, ["add-ons", "wait-for"]]);

  server().nodeNetwork.states.set("192.0.2.3:2381", "refuse").set("192.0.2.2:6443", "sick");
  expect(summarize(await look(request))).toMatchObject({
    health: "degraded",
    etcd: { ready: 0, expected: 1 },
    apiServers: { ready: 1, expected: 2 },
    components: { schedulers: "ready", etcd: "not-ready" },
  });
});

test("the first advice for a control plane that never registered is about its server, not its pods", async () => {
  await objects().controlPlane("cp1", "192.0.2.1");
  const firstAdvice = async (...names: string[]) =>
    (await look({ expects: OWN_CLUSTER, controlPlaneNodes: named(...names) })).checks.find(({ advice }) => advice)
      ?.advice;
  expect(await firstAdvice("cp1", "cp2")).toMatch(/^Check that the server is running/);
  server().nodeNetwork.states.set("192.0.2.1:6443", "sick");
  expect(await firstAdvice("cp1")).toMatch(/^Read its log: .* kube-apiserver-/);
});

test("fails a control plane that lost power while its Node, lease and pods still look healthy", async () => {
  await objects().controlPlane("cp1", "192.0.2.1");
  server().nodeNetwork.states.set("192.0.2.1", "refuse");
  expect(await failing({ expects: OWN_CLUSTER })).toEqual([
    "etcd",
    "api-servers",
    "controller-managers",
    "schedulers",
    "control-plane-nodes",
  ]);
});

test("checks members bound to loopback through their pod and their node's lease", async () => {
  await objects().controlPlane("cp1", "192.0.2.1", { bindAddress: "127.0.0.1" });
  for (const port of [2381, 10257, 10259]) server().nodeNetwork.states.set(`192.0.2.1:${port}`, "refuse");
  expect(await failing()).toEqual([]);
  await objects().renewLease("cp1", HOUR_MS);
  expect(await failing()).toEqual(["etcd", "controller-managers", "schedulers", "control-plane-nodes"]);
});

test("skips what a managed cluster hides, unless it is expected", async () => {
  await objects().node("w1");
  const report = await look();
  expect([report.healthy, namesWith(report, "passed")]).toEqual([true, ["endpoints", "worker-nodes"]]);
  const expects = {
    etcdPods: true,
    kubeProxy: true,
    dns: true,
    cni: [{ kind: "DaemonSet", name: "canal" }],
  } as const;
  expect(await failing({ expects })).toEqual(["etcd", "kube-proxy", "cni", "dns"]);
});

test("fails a cluster with no nodes, but not its API", async () => {
  expect(await failing()).toEqual(["worker-nodes"]);
  expect(await failing({ minReadyWorkers: 0 })).toEqual(["worker-nodes"]);
  expect(await failing({ until: "api" })).toEqual([]);
  expect(await failing({ skip: ["worker-nodes"] })).toEqual([]);
});

test("tells the states of nodes apart", async () => {
  const taints = [{ key: "node.cloudprovider.kubernetes.io/uninitialized", effect: "NoSchedule" }];
  const cases: Record<string, NodeOptions> = {
    ready: {},
    unresponsive: { leaseAgeMs: HOUR_MS },
    stale: { leaseAgeMs: 8000 },
    "not-ready": { ready: "False" },
    "wrong-version": { version: "v1.33.4" },
    cordoned: { spec: { unschedulable: true } },
    uninitialized: { spec: { taints } },
  };
  await Promise.all(Object.entries(cases).map(([name, options]) => objects().node(name, options)));
  const states = [...Object.keys(cases), "missing"];
  const workerNodes = states.map((id) => ({ id, since: ago(id === "stale" ? 0 : 2 * HOUR_MS) }));
  const report = await look({ workerNodes, version: "v1.34.3", expects: { cloudProvider: true } });
  expect(statesOf(report)).toEqual(Object.fromEntries(states.map((state) => [state, state])));
});

test.each([HOUR_MS, -HOUR_MS])("allows for a caller whose clock is off by %d ms", async (offset) => {
  await Promise.all([objects().node("new"), objects().node("old", { leaseAgeMs: 60_000 })]);
  const realNow = Date.now.bind(Date);
  const clock = jest.spyOn(Date, "now").mockImplementation(() => realNow() + offset);
  const workerNodes = ["new", "old"].map((id) => ({ id, since: ago(45_000) }));
  const report = await look({ workerNodes }, new ApiClient(server().connection)).finally(() => clock.mockRestore());
  expect(statesOf(report)).toEqual({ new: "ready", old: "stale" });
});

test("matches a node by any address, and only reports an unlisted one", async () => {
  await objects().node("w1", { addresses: ["192.0.2.8", "2001:db8::8"] });
  await objects().node("w2", { addresses: ["192.0.2.8"], leaseAgeMs: HOUR_MS });
  for (const id of ["W1", "192.0.2.8", "2001:DB8:0::8"]) {
    expect(await look({ workerNodes: named(id) })).toMatchObject({
      healthy: true,
      warnings: ["node w2 is not among the expected nodes (unresponsive)"],
    });
  }
});

test("needs no readiness while there is no CNI, but still a live node", async () => {
  await Promise.all([objects().node("w1", { ready: "False" }), objects().deployment("coredns", 0, 2)]);
  expect(await failing()).toEqual(["worker-nodes", "dns"]);
  expect(await failing({ expects: { cni: "none", dns: true } })).toEqual([]);
  await objects().renewLease("w1", HOUR_MS);
  expect(await failing({ expects: { cni: "none" } })).toEqual(["worker-nodes"]);
});

test("names an image that a workload's node cannot pull", async () => {
  await Promise.all([objects().node("w1"), objects().deployment("coredns", 0, 1)]);
  await objects().pod("coredns-1", "w1", { labels: { app: "coredns" }, ready: false });
  const waiting = { name: "main", image: "example.invalid/dns:1", state: { waiting: { reason: "ImagePullBackOff" } } };
  const status = { phase: "Pending", containerStatuses: [waiting] };
  await server().client.mergePatch("/api/v1/namespaces/kube-system/pods/coredns-1/status", { status });
  expect((await look()).components.dns[0]?.detail).toBe(
    "0 of 1 pods available; a node cannot pull example.invalid/dns:1",
  );
});

test("minReadyWorkers tolerates an old unhealthy worker and its pods, and never a new one", async () => {
  const proxyPod = (node: string, ready: boolean): Promise<void> =>
    objects().pod(`kube-proxy-${node}`, node, { labels: { app: "kube-proxy" }, ready });
  await Promise.all([objects().node("w1"), objects().node("w2"), objects().node("sick", { ready: "Unknown" })]);
  await Promise.all([
    objects().daemonSet("kube-proxy", 2, 3),
    proxyPod("w1", true),
    proxyPod("w2", true),
    proxyPod("sick", false),
  ]);
  expect(await failing({ minReadyWorkers: "66%" })).toEqual([]);
  expect(await failing({ minReadyWorkers: 3 })).toContain("worker-nodes");

  const workerNodes = [...named("w1", "w2"), { id: "sick", since: ago(60_000) }];
  expect(await failing({ minReadyWorkers: 1, workerNodes, deployStartedAt: ago(0) })).toEqual([]);
  expect(await failing({ minReadyWorkers: 1, workerNodes, deployStartedAt: ago(HOUR_MS) })).toContain("worker-nodes");
  expect(await failing({ minReadyWorkers: 1, workerNodes: named("w1", "absent") })).toContain("worker-nodes");

  await Promise.all([proxyPod("w2", false), proxyPod("sick", true)]);
  expect(await failing({ minReadyWorkers: 2 })).toEqual(["kube-proxy"]);
  await objects().node("never-ready", {
    ready: "False",
    status: { conditions: [{ type: "Ready", status: "False" }] },
  });
  expect(await failing({ minReadyWorkers: 1 })).toContain("worker-nodes");
});

test("kube-proxy passes when each node has a ready pod, although the DaemonSet's status misses one", async () => {
  const proxyPod = (node: string): Promise<void> =>
    objects().pod(`kube-proxy-${node}`, node, { labels: { app: "kube-proxy" }, ready: true });
  await Promise.all([objects().node("w1"), objects().node("w2"), objects().daemonSet("kube-proxy", 1)]);
  await Promise.all([proxyPod("w1"), proxyPod("removed")]);
  expect(await failing({ expects: { kubeProxy: true } })).toEqual(["kube-proxy"]);
  await proxyPod("w2");
  expect(await failing({ expects: { kubeProxy: true } })).toEqual([]);
});

test("a DaemonSet that still counts a deleted node passes once the other nodes have a ready pod", async () => {
  const proxyPod = (node: string, ready: boolean): Promise<void> =>
    objects().pod(`kube-proxy-${node}`, node, { labels: { app: "kube-proxy" }, ready });
  await Promise.all([objects().node("w1"), objects().node("w2"), objects().daemonSet("kube-proxy", 1, 3)]);
  await Promise.all([proxyPod("w1", true), proxyPod("w2", false), proxyPod("deleted", false)]);
  expect(await failing()).toEqual(["kube-proxy"]);
  await Promise.all([proxyPod("w2", true), objects().daemonSet("kube-proxy", 2, 3)]);
  expect(await failing()).toEqual([]);
});

test("waits for a Deployment's rollout", async () => {
  const request: HealthRequest = {
    until: "api",
    waitFor: [{ kind: "Deployment", name: "web", namespace: "kube-system" }],
  };
  const problem = async (): Promise<string | undefined> => (await look(request)).checks.at(-1)?.problems?.[0];
  expect(await problem()).toBe("Deployment kube-system/web: does not exist");
  await objects().deployment("web", 2, 2, 1);
  expect(await problem()).toContain("rolling out");
  await objects().deployment("web", 2);
  expect(await failing(request)).toEqual([]);
  await server().client.mergePatch("/apis/apps/v1/namespaces/kube-system/deployments/web", {
    spec: { minReadySeconds: 1 },
  });
  expect(await problem()).toContain("not yet seen by its controller");
});

test("credentials that may read nothing show only that the API answers", async () => {
  const client = new ApiClient(server().connectionFor("jo"));
  expect(await failing({}, client)).toEqual(["control-plane-nodes", "worker-nodes"]);
  expect(await failing({ until: "api" }, client)).toEqual([]);
});

test("skips what limited credentials cannot read, unless it was named", async () => {
  const client = new ApiClient(server().connectionFor("al"));
  const rbac = "/apis/rbac.authorization.k8s.io/v1/namespaces/kube-system";
  const metadata = { name: "al" };
  const rules = [{ apiGroups: ["apps"], resources: ["deployments"], resourceNames: ["web"], verbs: ["get"] }];
  await server().client.request("POST", `${rbac}/roles`, { body: { metadata, rules } });
  const binding = { metadata, roleRef: { kind: "Role", name: "al" }, subjects: [{ kind: "User", name: "al" }] };
  await server().client.request("POST", `${rbac}/rolebindings`, { body: binding });
  await objects().deployment("web", 2);
  const report = await look({ waitFor: [{ kind: "Deployment", namespace: "kube-system", name: "web" }] }, client);
  expect([report.healthy, namesWith(report, "passed")]).toEqual([true, ["endpoints", "wait-for"]]);
  expect(report.checks).toContainEqual(expect.objectContaining({ summary: "these credentials may not read nodes" }));
  expect(report.warnings).toEqual([expect.stringContaining("these credentials may not list nodes")]);
  expect(await failing({ workerNodes: named("w1"), expects: { dns: true } }, client)).toEqual(["worker-nodes", "dns"]);
});

test("takes no finished pod for a member, whatever its labels", async () => {
  await Promise.all([objects().controlPlane("cp1", "192.0.2.1"), objects().node("w1")]);
  await objects().pod("etcd-backup", "w1", { labels: { component: "etcd" }, ready: false });
  expect(await failing()).toEqual(["etcd"]);
  await server().client.mergePatch("/api/v1/namespaces/kube-system/pods/etcd-backup/status", {
    status: { phase: "Succeeded" },
  });
  expect(await failing()).toEqual([]);
});

test("judges a node without a lease by its own heartbeat, unless it is one of ours", async () => {
  const withHeartbeat = async (ageMs: number): Promise<void> => {
    await objects().node("w1", {
      status: { conditions: [{ type: "Ready", status: "True", lastHeartbeatTime: ago(ageMs) }] },
    });
    await server().client.request("DELETE", "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases/w1");
  };
  await withHeartbeat(0);
  expect([await failing(), await failing({ expects: { reachableKubelets: true } })]).toEqual([[], ["worker-nodes"]]);
  await withHeartbeat(HOUR_MS);
  expect(await failing()).toEqual(["worker-nodes"]);
});

test("warns of a node whose disk is full", async () => {
  const conditions = ["Ready", "DiskPressure"].map((type) => ({ type, status: "True" }));
  await objects().node("w1", { status: { conditions } });
  expect((await look()).warnings).toEqual([expect.stringContaining("the disk of node w1 is nearly full")]);
});

test("checks every endpoint", async () => {
  const relay = await startRelay(server().url);
  const request: HealthRequest = { until: "api", endpoints: [relay.url] };
  expect((await look(request)).certificates.map(({ name }) => name)).toEqual([server().url, relay.url, "admin"]);
  await relay.close();
  expect(await failing(request)).toEqual(["endpoints"]);
});

test("retries past a load balancer's dead servers", async () => {
  await objects().controlPlane("cp1", "192.0.2.1");
  const relay = await startRelay(server().url);
  relay.behave("hang", "reset", ...Array<"forward">(20).fill("forward"));
  const client = new ApiClient({ ...server().connection, host: relay.url });
  expect((await inspect(client, { expects: OWN_CLUSTER }, { requestTimeoutMs: 6000 })).healthy).toBe(true);
  await relay.close();
});

test("reports a server that never answers, even with the endpoints check skipped", async () => {
  const relay = await startRelay(server().url);
  relay.behave("hang");
  const client = new ApiClient({ ...server().connection, host: relay.url });
  const report = await inspect(client, { until: "api", skip: ["endpoints"] }, { requestTimeoutMs: 200 });
  expect(summarize(report)).toMatchObject({
    health: "unreachable",
    reason: `endpoints: ${relay.url}: no answer in 200ms`,
  });
  await relay.close();
});

test("warns of a certificate in the last third of its life", async () => {
  const issue = issuerOf(server().ca, Date.now() - 90 * HOUR_MS);
  const { certificate, key } = issue({ commonName: "jo", usages: ["client"], validityMs: 100 * HOUR_MS });
  const client = new ApiClient({ ...server().connection, clientCertificate: certificate, clientKey: key });
  expect((await look({ until: "api" }, client)).warnings).toEqual([
    expect.stringContaining("client certificate of jo expires"),
  ]);
});

test("gives extra checks the nodes, and fails one that throws", async () => {
  await objects().node("w1");
  const { checks } = await inspect(
    server().client,
    { until: "api" },
    {
      extraChecks: [
        { name: "names", run: ({ nodes }) => ({ status: "passed", summary: nodes[0]?.metadata.name ?? "" }) },
        { name: "broken", run: () => Promise.reject(new Error("no luck")) },
      ],
    },
  );
  expect(checks.slice(-2)).toMatchObject([{ summary: "w1" }, { name: "broken", status: "failed", summary: "no luck" }]);
});

test("sends no request for each worker of a large cluster", async () => {
  await Promise.all(Array.from({ length: 21 }, (_, index) => objects().node(`w${index}`)));
  server().nodeNetwork.requests.length = 0;
  expect(await failing({ expects: { reachableKubelets: true } })).toEqual([]);
  expect(server().nodeNetwork.requests).toEqual([]);
});
