import type { Server } from "@grpc/grpc-js";
import { Root } from "protobufjs";
import { buildController } from "../../../dev/scripts/bundle";
import { serveAutoscaler } from "../../../lib/controller/grpc-server";
import { NodeGroups } from "../../../lib/controller/node-groups";
import { runPass } from "../../../lib/controller/pass";
import type { Node } from "../../../lib/kube";
import { CONTROLLER } from "../../../lib/model/controller";
import type { ManagedNodes } from "../../../lib/model/managed-nodes";
import { CloudRefusalError } from "../../../lib/model/node-servers";
import { revisionOf } from "../../../lib/model/revision";
import { SCALED_LABEL, scaledNodesOf, type ScaledPool } from "../../../lib/model/scaled-pool";
import type { ServerUpdater } from "../../../lib/model/server-updates";
import { holdController } from "../../../lib/operations/controller/hold";
import { installController } from "../../../lib/operations/controller/install";
import { publishPools } from "../../../lib/operations/controller/publish-pools";
import { NAMESPACE_PATH, readPayload } from "../../../lib/operations/controller/read-pools";
import { managedNodes, nodeProps } from "../../support/cluster-model";
import { ControlledCluster } from "../../support/controller";
import { GrpcClient } from "../../support/grpc-client";
import { PLENTY_MS } from "../../support/simulated-cluster";
import { useApiServer } from "../../support/use-api-server";

const autoscaler = { extraArgs: {} };
const TAINT = { key: "batch", value: "only", effect: "NoSchedule" as const };
const labels = { [SCALED_LABEL]: "true", "node-role.kubernetes.io/batch": "" };
const POOL: ScaledPool = {
  common: { role: "worker", pool: "batch", labels, taints: [TAINT], files: [], units: [] },
  members: [1, 2, 3].map((n) => ({
    name: `a${n}`,
    address: `192.0.2.5${n}`,
    port: `port-${n}`,
    zone: n === 2 ? "b" : "a",
  })),
  template: {},
};
const server = useApiServer();
let cluster: ControlledCluster;
let managed: ManagedNodes;
let grpc: { server: Server; client: GrpcClient } | undefined;

const deadline = () => Date.now() + PLENTY_MS;
function stop() {
  grpc?.client.close();
  grpc?.server.forceShutdown();
}
/** A controller that remembers nothing. */
async function restart() {
  stop();
  const served = await serveAutoscaler(new NodeGroups(cluster.context), "127.0.0.1:0", cluster.log);
  grpc = { server: served.server, client: new GrpcClient(`127.0.0.1:${served.port}`) };
}
const call: GrpcClient["call"] = async (...args) => grpc?.client.call(...args);
const increase = (delta: number) => call("NodeGroupIncreaseSize", { id: "batch/a", delta });
const remove = (name: string, id = `server-of-${name}`) =>
  call("NodeGroupDeleteNodes", { id: "batch/a", nodes: [{ name, providerId: `cloud:///${id}` }] });

beforeEach(async () => {
  cluster = new ControlledCluster(server());
  const stack = managedNodes(nodeProps(1, 1), { kubelet: { config: { maxPods: 50 } } }, { defaults: 2 });
  managed = await cluster.install({ ...stack, scaledPools: [POOL] }, { autoscaler });
  await restart();
});
afterAll(stop);

test("the API server takes the real program, and admits its pod as restricted", async () => {
  const { client } = server();
  await installController(client, { autoscaler }, managed.model.shared, await buildController(), deadline());
  const { spec } = await client.get<{ spec: { template: { spec: object } } }>(
    `/apis/apps/v1/namespaces/${CONTROLLER}/daemonsets/${CONTROLLER}`,
  );
  const body = { metadata: { name: "controller" }, spec: spec.template.spec };
  expect((await client.request("POST", `${NAMESPACE_PATH}/pods`, { body, query: { dryRun: "All" } })).status).toBe(201);
});

test("the controller may read no Secret elsewhere, and change neither its program nor a payload", async () => {
  const own = cluster.context.client();
  const attempts = [
    own.get("/api/v1/namespaces/kube-system/secrets/any"),
    own.get("/api/v1/nodes/w1/proxy/healthz"),
    own.request("DELETE", "/api/v1/nodes/w1"),
    own.mergePatch(`${NAMESPACE_PATH}/configmaps/program`, {}),
    own.mergePatch(`${NAMESPACE_PATH}/secrets/payload-a1`, {}),
  ];
  expect(await Promise.allSettled(attempts)).toMatchObject(attempts.map(() => ({ reason: { status: 403 } })));
});

test("Kubernetes decodes the template as a Node with the pool's labels, taints, zone and size", async () => {
  const { asMessage, asBytes } = await call("NodeGroupTemplateNodeInfo", { id: "batch/b" });
  expect(asMessage).toEqual(asBytes);
  const envelope = Root.fromJSON({ nested: { Unknown: { fields: { raw: { id: 2, type: "bytes" } } } } }).lookupType(
    "Unknown",
  );
  const body = Buffer.concat([Buffer.from("k8s\0"), envelope.encode({ raw: asBytes }).finish()]);
  const options = { body, contentType: "application/vnd.kubernetes.protobuf", query: { dryRun: "All" } };
  expect(await server().client.json<Node>("POST", "/api/v1/nodes", options)).toMatchObject({
    metadata: { labels: { ...labels, "node.kubernetes.io/pool": "batch", "topology.kubernetes.io/zone": "b" } },
    spec: { taints: expect.arrayContaining([TAINT]) },
    status: {
      capacity: { cpu: "4", memory: "7782Mi", pods: "50" },
      allocatable: { cpu: "3910m", memory: "7015Mi", "ephemeral-storage": "36Gi", pods: "50" },
      conditions: [{ type: "Ready", status: "True" }],
    },
  });
});

test("concurrent calls fill each port once, with the payload of its node", async () => {
  const outcomes = await Promise.allSettled([increase(1), increase(1), increase(1)]);
  expect(outcomes.filter(({ status }) => status === "rejected")).toMatchObject([
    { reason: { details: expect.stringContaining("room for 0") } },
  ]);
  expect(cluster.servers.calls).toEqual(["create a1", "create a3"]);
  const revisions = scaledNodesOf([POOL]).map((node) => revisionOf(managed.model, node));
  expect(cluster.servers.payloads.map(({ revision }) => revision)).toEqual([revisions[0], revisions[2]]);
  await restart();
  expect(await call("NodeGroupTargetSize", { id: "batch/a" })).toEqual({ size: 2 });
});

test.each([
  ["a refusal frees its port at once", new CloudRefusalError("quota exceeded"), "create a1"],
  ["a lost answer blocks its port, even for a new controller", new Error("connection reset"), "create a3"],
])("%s", async (_, error, next) => {
  cluster.servers.errors = { create: error };
  await expect(increase(1)).rejects.toThrow(error.message);
  cluster.servers.errors = {};
  await restart();
  await increase(1);
  expect(cluster.servers.calls).toEqual([next]);
});

test("of two servers for one port, the one without it is deleted", async () => {
  for (const id of ["first", "second"]) cluster.servers.add("a1", { id, port: "port-1" });
  await call("Refresh");
  expect((await cluster.servers.listScaled()).map(({ id }) => id)).toEqual(["first"]);
});

test("deletes only a scaled server that the Node names, and none during a deploy", async () => {
  await increase(1);
  await expect(remove("w1")).rejects.toThrow("is not a scaled node");
  await expect(remove("a1", "an-earlier-server")).rejects.toThrow("is not a scaled node");
  await holdController(server().client, { deadline: deadline(), log: cluster.log }, async () => {
    await expect(remove("a1")).rejects.toThrow("a deploy is updating nodes");
    await increase(1);
    await call("Refresh");
    expect((await call("NodeGroups")).groups[0]).toMatchObject({ minSize: 2, maxSize: 2 });
  });
  await remove("a1");
  expect(cluster.servers.calls).toEqual(["create a1", "create a3", "delete a1"]);
  expect(await call("NodeGroupTargetSize", { id: "batch/a" })).toEqual({ size: 1 });
});

test("passes over a node whose port another server has", async () => {
  cluster.servers.serverOn = (port) => Promise.resolve(port === "port-1" ? "soft-deleted" : "");
  await increase(1);
  expect([cluster.servers.calls, await cluster.events()]).toEqual([
    ["create a3"],
    ["a1 ScaleUpFailed", "a3 ServerCreated"],
  ]);
});

test("keeps a server with a claimed local volume from the autoscaler and from a deploy", async () => {
  await Promise.all([increase(1), cluster.objects.node("a1")]);
  await cluster.localVolume("a1");
  await expect(remove("a1")).rejects.toThrow("of the claim default/db");
  const routes = { scaledServers: { nodeServers: () => Promise.resolve(cluster.servers) } };
  await expect(cluster.drain("a1", { order: { serverId: "port/port-1" }, routes })).rejects.toThrow("was not removed");
  expect([cluster.servers.calls, (await cluster.node("a1"))?.metadata.annotations]).toEqual([
    ["create a1"],
    { "cluster-autoscaler.kubernetes.io/scale-down-disabled": "true" },
  ]);
});

test("a local volume on a scaled node stops a new image before any fixed node is drained", async () => {
  await Promise.all([increase(1), cluster.objects.node("a1")]);
  await cluster.localVolume("a1");
  const unused = () => Promise.reject(new Error("a server was changed"));
  const updater: ServerUpdater = {
    findChanges: (wanted) =>
      Promise.resolve(wanted.map((each) => ({ ...each, needsRebuild: true, needsResize: false, isUnfinished: false }))),
    refuseImpossible: () => Promise.resolve(),
    refuseWithoutHost: unused,
    apply: unused,
    finish: unused,
    setReceivesTraffic: unused,
  };
  const servers = {
    serverUpdater: () => Promise.resolve(updater),
    nodeServers: () => Promise.resolve(cluster.servers),
    describeServer: unused,
  };
  const settings = { image: "new", flavor: "same" };
  const deploy = cluster.reconcile(
    { ...managed, rolledPools: { web: settings, batch: settings } },
    {},
    undefined,
    servers,
  );
  await expect(deploy).rejects.toThrow(/no node was drained:\n- a1: /);
  expect((await cluster.node("w1"))?.spec?.unschedulable).toBeUndefined();
});

test("only the leader acts, and it gives a new node the labels that its kubelet may not set", async () => {
  await runPass(cluster.context, { autoscaler });
  await cluster.objects.node("a1");
  await runPass({ ...cluster.context, ownNode: "cp2" }, { autoscaler });
  expect((await cluster.node("a1"))?.metadata.labels).toBeUndefined();
  await runPass(cluster.context, { autoscaler });
  expect((await cluster.node("a1"))?.metadata.labels).toMatchObject(labels);
});

test("the status names a scaled node that no pool lists", async () => {
  for (const name of ["a1", "lost"])
    await cluster.objects.node(name).then(() => cluster.patch(name, { metadata: { labels } }));
  const { scaled, nodes } = await cluster.activity();
  expect([scaled, nodes]).toEqual([
    { batch: { nodes: 1, max: 3 } },
    { lost: expect.stringContaining("is in no pool") },
  ]);
});

test("a stored payload is replaced when its inputs change, and only then", async () => {
  const { client } = server();
  const first = await readPayload(client, "a1");
  await publishPools(client, managed, deadline());
  expect(await readPayload(client, "a1")).toEqual(first);
  for (const change of [{ renewalPeriod: 1 }, { rotation: { id: "a", stage: "trust" as const } }]) {
    await publishPools(
      client,
      { ...managed, model: { ...managed.model, shared: { ...managed.model.shared, ...change } } },
      deadline(),
    );
    expect((await readPayload(client, "a1"))?.revision).not.toBe(first?.revision);
  }
});

test("the drain of a scaled node withdraws it, evicts its pods and deletes its server", async () => {
  await increase(1);
  await Promise.all([cluster.objects.node("a1"), cluster.pod("app", "a1")]);
  const routes = { scaledServers: { nodeServers: () => Promise.resolve(cluster.servers) } };
  await cluster.drain("a1", { order: { serverId: "port/port-1" }, routes });
  expect([await cluster.node("a1"), await cluster.pods()]).toEqual([undefined, expect.not.arrayContaining(["app"])]);
  await restart();
  await increase(1);
  expect(cluster.servers.calls).toEqual(["create a1", "delete a1", "create a3"]);
});
