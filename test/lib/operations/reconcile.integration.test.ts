import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { tryRun } from "../../../dev/tools";
import type { Reporter } from "../../../lib/health/reporter";
import { ApiClient } from "../../../lib/kube";
import { readRecord, recordDeleting } from "../../../lib/operations/objects/record";
import { reconcile } from "../../../lib/operations/reconcile/reconcile";
import { readStatus } from "../../../lib/operations/status/status";
import { CREATED_AT, managedNodes, nodeProps, type NodeProps } from "../../support/cluster-model";
import { startRelay } from "../../support/relay";
import { PLENTY_MS, requestFor, SimulatedCluster } from "../../support/simulated-cluster";
import { useApiServer } from "../../support/use-api-server";

const CLI = join(__dirname, "../../../dist/kube-cluster.cjs");

const server = useApiServer();

const ha = managedNodes(nodeProps(3, 1));
const small = managedNodes(nodeProps(1, 2));
let cluster: SimulatedCluster;
beforeEach(() => (cluster = new SimulatedCluster(server())));

test("writes the record once, and writes nothing the second time", async () => {
  const { client } = server();
  await Promise.all([cluster.boot(ha), recordDeleting(client)]);
  await cluster.reconcile(ha);
  const [record, node] = [await readRecord(client), await cluster.node("w1")];
  await cluster.reconcile({ ...ha, record: ha.record && { ...ha.record, createdAt: "2030-01-01T00:00:00Z" } });
  expect([await readRecord(client), await cluster.node("w1")]).toEqual([record, node]);
  expect(await readStatus(client, {})).toMatchObject({
    phase: "Running",
    haPhase: "ha-healthy",
    createdAt: CREATED_AT,
    displayName: "Test",
    etag: record?.etag,
    haEnabledAt: expect.stringMatching(/^20/) as unknown,
    limits: { cpu: "16", memory: "", storage: "" },
  });
});

test("sets and removes labels and taints, and keeps those of others", async () => {
  const withWorker = (props: Partial<NodeProps>): typeof small =>
    managedNodes(nodeProps(1, 1).map((node) => (node.role === "worker" ? { ...node, ...props } : node)));
  const labelled = withWorker({ labels: { "node-role.kubernetes.io/ingress": "" }, taints: ["ours:NoSchedule"] });
  await cluster.boot(labelled);
  const theirs = { key: "theirs", effect: "NoSchedule" };
  await cluster.patch("w1", { metadata: { labels: { theirs: "1" } }, spec: { taints: [theirs] } });
  await cluster.reconcile(labelled);
  expect(await cluster.node("w1")).toMatchObject({
    metadata: { labels: { "node-role.kubernetes.io/ingress": "" } },
    spec: { taints: [theirs, { key: "ours" }] },
  });
  await cluster.reconcile(withWorker({}));
  const node = await cluster.node("w1");
  expect([node?.metadata.labels, node?.spec?.taints]).toEqual([
    { theirs: "1", "node-role.kubernetes.io/worker": "" },
    [theirs],
  ]);
});

test("labels a node that it does not wait for, and succeeds in one pass when time has run out", async () => {
  await cluster.boot(small);
  await cluster.reconcile(small, { until: "control-plane" }, 0);
  expect((await cluster.node("w2"))?.metadata.labels).toEqual({ "node-role.kubernetes.io/worker": "" });
});

test("labels a node that registers while it waits", async () => {
  await cluster.boot({ ...small, nodes: small.nodes.slice(0, 2) });
  let booted: Promise<void> | undefined;
  const reporter: Reporter = {
    update({ report }) {
      if (report.checks.some(({ problems }) => problems?.includes("w2: not registered")))
        booted ??= cluster.boot({ ...small, nodes: small.nodes.slice(2) });
    },
  };
  await reconcile(server().client, small, requestFor(small), {
    deadline: Date.now() + PLENTY_MS,
    log: cluster.log,
    reporter,
  });
  await booted;
  expect((await cluster.node("w2"))?.metadata.labels).toEqual({ "node-role.kubernetes.io/worker": "" });
});

test("reports a patch that the API refuses", async () => {
  const nodes = small.nodes.map((node) => (node.name === "w1" ? { ...node, labels: { tier: "not valid" } } : node));
  await cluster.boot({ ...small, nodes });
  await expect(cluster.reconcile({ ...small, nodes }, {}, 0)).rejects.toThrow(
    "w1: cannot set its labels and taints: HTTP 422",
  );
});

test("names a node that has not finished and a failing add-on, but only where it is to wait for them", async () => {
  await cluster.boot(small);
  await cluster.annotate("w2", { revision: null });
  await cluster.annotate("cp1", { addons: null, "addons-error": "cni: 404" });
  await expect(cluster.reconcile(small, {}, 0)).rejects.toThrow(/w2: has not finished starting\n.*add-ons: cni: 404/);
  expect((await readStatus(server().client, {})).phase).toBe("Provisioning");
  await cluster.reconcile(small, { until: "control-plane" });
  await server().client.request("DELETE", "/api/v1/nodes");
  await cluster.reconcile(small, { until: "api" });
});

test("expects the nodes of every stack, by the record alone", async () => {
  const pool = { ...small, record: undefined, nodes: small.nodes.slice(2) };
  await cluster.boot(small);
  await cluster.reconcile({ ...small, nodes: small.nodes.slice(0, 2) });
  await cluster.reconcile(pool, { controlPlaneNodes: undefined });
  await server().client.request("DELETE", "/api/v1/nodes/w2");
  expect(await readStatus(server().client, {})).toMatchObject({
    phase: "Degraded",
    workers: { ready: 1, expected: 2 },
  });
});

test("lets observers read the health and nothing secret, until they are dropped", async () => {
  const observer = new ApiClient(server().connectionFor("alice"));
  await cluster.boot(small);
  await cluster.reconcile({ ...small, observers: ["alice"] });
  expect(await readStatus(observer, {})).toMatchObject({
    phase: "Running",
    displayName: "Test",
    workers: { ready: 2 },
  });
  const hidden = [
    "secrets",
    "pods",
    "nodes/w1/proxy/pods",
    "namespaces/kube-system/pods/etcd-cp1/proxy/",
    "namespaces/kube-system/configmaps",
  ];
  for (const path of hidden) await expect(observer.get(`/api/v1/${path}`)).rejects.toMatchObject({ kind: "forbidden" });
  await cluster.reconcile(small);
  expect(
    await server().client.find("/apis/rbac.authorization.k8s.io/v1/clusterrolebindings/kube-cluster:observer"),
  ).toBeUndefined();
});

test("says 2 of 3 through a balancer with a dead member, and remembers haEnabledAt when all is down", async () => {
  const { client, directory, kubeconfig, nodeNetwork, url } = server();
  await cluster.boot(ha);
  await cluster.reconcile(ha);
  const haEnabledAt = (await readRecord(client))?.haEnabledAt;
  const balancer = await startRelay(url);
  const path = join(directory, "exported");
  const extensions = JSON.stringify([
    { name: "kube-cluster", extension: { highAvailability: true, createdAt: CREATED_AT } },
  ]);
  writeFileSync(path, kubeconfig.replace(/^( +)server: .*/m, `$1server: ${balancer.url}\n$1extensions: ${extensions}`));
  const status = async (): Promise<unknown> => {
    const args = [CLI, "status", "--json", "--kubeconfig", path];
    return JSON.parse((await tryRun(process.execPath, args, { env: { XDG_CACHE_HOME: directory } })).stdout);
  };

  nodeNetwork.states.set("192.0.2.13", "hang");
  balancer.behave("hang", "forward", "forward");
  expect(await status()).toMatchObject({ haPhase: "ha-degraded", haReplicasReady: 2, haEtcdReplicasReady: 2 });
  balancer.behave("reset");
  expect(await status()).toMatchObject({
    phase: "Degraded",
    haPhase: "ha-unavailable",
    haConfigured: true,
    haEnabledAt,
  });
  await balancer.close();
});
