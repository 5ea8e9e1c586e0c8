// A pool goes from no node to three and back. cluster-autoscaler itself does not run: the tests make its calls. Each
// test builds on the ones before.
import { once } from "node:events";
import { AUTOSCALER_STAND_IN, BUSYBOX_IMAGE, KUBERNETES_VERSIONS } from "../../../dev/lab";
import { until } from "../../../dev/lab/until";
import { tool } from "../../../dev/tools";
import { messageType } from "../../../lib/controller/protocol";
import { parseQuantity } from "../../../lib/util/quantity";
import { create } from "../support/claims";
import { activity, AutoscalerCalls, events, killController, NAMESPACE } from "../support/controller";
import { LabApp, type Overrides } from "../support/lab-app";
import { imageNamed, novaServers } from "../support/servers";

const CONTROL_PLANE = "test-control-plane-1";
const [A1, A2, A3] = ["test-batch-a1", "test-batch-a2", "test-batch-a3"];
const [NEW, OLD] = KUBERNETES_VERSIONS;
const TAINT = { key: "batch", value: "only", effect: "NoSchedule" as const };
const LABELS = { tier: "batch", "node-role.kubernetes.io/batch": "" };
const batch = { name: "batch", count: 0, maxCount: 3, zones: ["az1", "az2"], labels: LABELS, taints: [TAINT] };
// The lab has one host in each zone.
const apart = {
  name: "apart",
  count: 0,
  maxCount: 2,
  zones: ["az3"],
  antiAffinity: "hard" as const,
  image: "flatcar-beta",
};

let app: LabApp;
let autoscaler: AutoscalerCalls;
let props: Overrides = {
  version: OLD,
  cloudProvider: { csi: false },
  autoscaler: { image: AUTOSCALER_STAND_IN },
  serverUpdates: "roll",
  nodePools: [batch, apart],
};
const synth = (more: Overrides = {}) => app.synth((props = { ...props, ...more }));
const flat = (text: string) => text.replace(/\s+/g, " ");
const scaledServers = async () => (await novaServers(app)).filter(({ name }) => name !== CONTROL_PLANE);
const scaledNames = async () => (await scaledServers()).map(({ name }) => name);
const untilServers = (names: string[]) =>
  until(`the servers ${names.join()}`, 60_000, async () => (await scaledNames()).join() === names.join(), 1000);
const increase = (id: string, delta: number) => autoscaler.try("NodeGroupIncreaseSize", { id, delta });

function jobs(replicas: number) {
  const selector = { matchLabels: { app: "job" } };
  const spec = {
    nodeSelector: LABELS,
    tolerations: [TAINT],
    terminationGracePeriodSeconds: 1,
    affinity: {
      podAntiAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: [
          { labelSelector: selector, topologyKey: "kubernetes.io/hostname" },
        ],
      },
    },
    containers: [{ name: "job", image: BUSYBOX_IMAGE, command: ["sleep", "inf"] }],
  };
  const template = { metadata: { labels: selector.matchLabels }, spec };
  return {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata: { name: "job" },
    spec: { replicas, selector, template },
  };
}

beforeAll(async () => {
  app = await LabApp.create("autoscaling");
  autoscaler = await AutoscalerCalls.create(app);
  await app.use("controller");
  await app.project.configure({ unbootableImages: [await imageNamed(app, "flatcar-beta")] });
  await synth().apply();
});
afterAll(() => app.dispose());

test("the gate opens without the scaled nodes, and each pool and zone is a group", async () => {
  expect(await scaledNames()).toEqual([]);
  expect(await autoscaler.loop()).toMatchObject({
    "batch/az1": { maxSize: 2, targetSize: 0, nodes: [] },
    "batch/az2": { maxSize: 1, targetSize: 0, nodes: [] },
    "apart/az3": { maxSize: 2, targetSize: 0, nodes: [] },
  });
});

test("a full quota fails the call", async () => {
  const admin = await app.lab.admin();
  const allow = (instances: number) =>
    admin.request("compute", "PUT", `/os-quota-sets/${app.project.id}`, { quota_set: { instances } });
  await allow(1);
  const { output } = await increase("batch/az1", 1);
  expect(flat((await synth().plan()).output)).toContain("the quota of instances is 5 short");
  await allow(100);
  expect(output).toMatch(/Quota exceeded for instances/);
  expect([await scaledNames(), await events(app)]).toEqual([[], [`${A1} ScaleUpFailed`]]);
});

test("a server without a host is reported as out of resources, and can be deleted by its id", async () => {
  const id = "apart/az3";
  await increase(id, 1);
  await until("the first server", 60_000, async () => (await scaledServers())[0]?.status === "ACTIVE", 1000);
  await increase(id, 1);
  const failed = await until("the error", 60_000, async () =>
    (await autoscaler.loop())[id]?.instances.find(({ status }) => status.errorInfo),
  );
  expect(failed.status).toMatchObject({
    instanceState: "instanceCreating",
    errorInfo: { instanceErrorClass: 1, errorMessage: expect.stringContaining("No valid host") },
  });
  await autoscaler.call("NodeGroupDeleteNodes", { id, nodes: [{ name: failed.id, providerID: failed.id }] });
  await untilServers(["test-apart-a1"]);
});

test("removing a pool deletes a server whose node has never registered", async () => {
  await synth({ nodePools: [batch] }).apply();
  await app.project.configure({ unbootableImages: [] });
  expect([await scaledNames(), Object.keys(await autoscaler.loop())]).toEqual([[], ["batch/az1", "batch/az2"]]);
});

test("a controller that is killed while it asks for servers makes no second one", async () => {
  await create(app, jobs(3));
  await autoscaler.loop();
  const watch = [
    "get",
    "leases",
    "-n",
    NAMESPACE,
    "--watch-only",
    "--output=name",
    `--field-selector=metadata.name=create-${A1}`,
  ];
  const watcher = app.project.spawn(await tool("kubectl"), ["--kubeconfig", app.kubeconfigPath, ...watch]);
  const killed = once(watcher.stdout, "data").then(() => killController(app, CONTROL_PLANE));
  await autoscaler.loop();
  const { code } = await increase("batch/az1", 2);
  await killed.finally(() => watcher.kill());
  expect(code).not.toBe(0);

  // The autoscaler's next loops ask for what is still missing.
  const askForTheRest = async () => {
    const groups = Object.values((await autoscaler.loop().catch(() => undefined)) ?? {});
    const short = groups.filter(({ maxSize, targetSize }) => targetSize < maxSize);
    for (const { id, maxSize, targetSize } of short) await increase(id, maxSize - targetSize);
    return groups.length > 0 && short.length === 0;
  };
  await until("three servers", 240_000, askForTheRest, 5000);
  await app.kubectl(["rollout", "status", "deployment/job", "--timeout=5m"]);
  expect(await scaledNames()).toEqual([A1, A2, A3]);
  expect(await autoscaler.loop()).toMatchObject({ "batch/az1": { nodes: [A1, A3] }, "batch/az2": { nodes: [A2] } });
});

test("a new node is what its template promised", async () => {
  const { nodeBytes } = await autoscaler.call<{ nodeBytes: string }>("NodeGroupTemplateNodeInfo", { id: "batch/az2" });
  const template = JSON.parse(JSON.stringify(messageType("Node").decode(Buffer.from(nodeBytes, "base64"))));
  const node = await app.get("node", A2);
  expect(template.metadata.labels).toMatchObject({ ...LABELS, "topology.kubernetes.io/zone": "az2" });
  expect(node.metadata.labels).toMatchObject({ ...template.metadata.labels, "kubernetes.io/hostname": A2 });
  expect([template.spec.taints, node.spec.taints]).toEqual([[TAINT], [TAINT]]);
  // A server of the lab sees the whole machine, so only its flavor can be compared.
  const { flavors } = await app.project.request<{ flavors: { name: string; vcpus: number }[] }>(
    "compute",
    "GET",
    "/flavors/detail",
  );
  expect(parseQuantity(template.status.capacity.cpu.text)).toBe(
    flavors.find(({ name }) => name === app.lab.props.flavor)?.vcpus,
  );
});

test("the plan stays empty, and the status shows the pool and what was done", async () => {
  await autoscaler.remove("batch/az2", A2);
  await app.kubectl(["scale", "deployment/job", "--replicas=1"]);
  await untilServers([A1, A3]);
  const { empty, output } = await synth().plan();
  expect([empty, output]).toEqual([true, expect.not.stringContaining("Warning")]);
  await app.kubectl(["wait", "--for=delete", `node/${A2}`, "--timeout=3m"]);

  await until("health", 120_000, async () => (await app.status()).phase === "Running", 2000);
  expect((await app.status()).warnings).toEqual([]);
  expect(await activity(app)).toMatchObject({ state: "active", scaled: { batch: { nodes: 2, max: 3 } } });
  expect((await app.program("status")).stdout).toMatch(/ServerDeleted +test-batch-a2/);
});

test("a fixed node is not the autoscaler's to delete", async () => {
  const nodes = (await autoscaler.nodes()).filter(({ name }) => name === CONTROL_PLANE);
  expect((await autoscaler.try("NodeGroupDeleteNodes", { id: "batch/az1", nodes })).output).toContain(
    "is not a scaled node",
  );
});

test("an upgrade and a new image reach the scaled nodes, and none is removed meanwhile", async () => {
  const ids = await app.serverIds();
  const nodes = (await autoscaler.nodes()).filter(({ name }) => name === A3);
  const stack = synth({ version: NEW, nodePools: [{ ...batch, image: "flatcar-beta" }] });
  expect(flat((await stack.plan()).output)).toMatch(/Drained, with a restart of [^.]*test-batch-a1/);
  const isRolled = async () =>
    (await app.kubectl(["get", "node", A1], { check: false })).stdout.includes("SchedulingDisabled");
  const refusal = until("the first drain", 600_000, isRolled, 2000).then(() =>
    autoscaler.try("NodeGroupDeleteNodes", { id: "batch/az1", nodes }),
  );
  await stack.apply();

  expect((await refusal).output).toContain("a deploy is updating nodes");
  const beta = await imageNamed(app, "flatcar-beta");
  expect(await scaledServers()).toMatchObject([{ image: beta }, { image: beta }]);
  expect(await app.serverIds()).toEqual(ids);
  const ready = { state: "ready", version: `v${NEW}` };
  expect((await app.status()).nodes).toMatchObject({ [A1]: ready, [A3]: ready });
  expect((await synth().plan()).empty).toBe(true);
});

test("a lower maxCount drains the nodes above it, and deletes their servers", async () => {
  const { output } = await synth({ nodePools: [{ ...batch, image: "flatcar-beta", maxCount: 2 }] }).apply();
  expect(flat(output)).toContain(`Drained and removed: ${A3}.`);
  expect(await scaledNames()).toEqual([A1]);
  expect((await autoscaler.nodes()).map(({ name }) => name)).toEqual([A1, CONTROL_PLANE]);
});

test("the pool goes back to zero, and its next node has the new version", async () => {
  await autoscaler.remove("batch/az1", A1);
  await untilServers([]);
  expect((await increase("batch/az2", 1)).code).toBe(0);
  await app.kubectl(["wait", "--for=create", `node/${A2}`, "--timeout=3m"]);
  expect((await app.get("node", A2)).status.nodeInfo.kubeletVersion).toBe(`v${NEW}`);
});

test("a rotation reaches the scaled node, and the controller gets the new keys and the new credential", async () => {
  for (const stage of ["trust", "switch", "finish"] as const) await synth({ rotation: { id: "new", stage } }).apply();
  expect((await app.get("node", A2)).metadata.annotations["kube-cluster/rotation"]).toMatch(/finish/);
  expect((await increase("batch/az1", 1)).code).toBe(0);
  await app.kubectl(["wait", "--for=create", `node/${A1}`, "--timeout=3m"]);
  await app.kubectl(["wait", "--for=condition=Ready", `node/${A1}`, "--timeout=3m"]);
}, 1_800_000);

test("a destroy of the dead cluster leaves nothing", async () => {
  await (await app.project.server(CONTROL_PLANE)).powerOff();
  expect(await scaledNames()).toEqual([A1, A2]);
  await synth().destroy();
  expect(await app.project.inventory()).toEqual([]);
});
