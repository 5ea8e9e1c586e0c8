// A cluster whose etcd has a server of its own. The tests run in order.
import type { Node } from "../../../lib/kube";
import { LabApp, type Overrides } from "../support/lab-app";

const PROPS: Overrides = {
  etcd: { dedicated: true },
  cloudProvider: { csi: false },
  nodePools: [{ name: "pool", count: 2 }],
  maxUnavailable: 2,
};

let app: LabApp;

const nodes = async (): Promise<Node[]> => (await app.get("nodes")).items;

beforeAll(async () => {
  app = await LabApp.create("dedicated");
  await app.synth(PROPS).apply();
});
afterAll(() => app.dispose());

test("etcd runs on its own server and nowhere else", async () => {
  const { items } = await app.get("pods", "-n", "kube-system", "-l", "component=etcd");
  expect(items).toMatchObject([{ spec: { nodeName: "test-etcd-1" } }]);
});

test("a roll takes etcd, then the control plane, then both workers at once", async () => {
  const { output } = await app.synth({ ...PROPS, kubelet: { extraArgs: { "max-pods": 42 } } }).apply();
  const steps = [...output.matchAll(/test-([a-z-]+)-\d: (updating|updated)/g)].map(
    ([, pool, step]) => `${pool} ${step}`,
  );
  expect(steps).toEqual([
    "etcd updating",
    "etcd updated",
    "control-plane updating",
    "control-plane updated",
    "pool updating",
    "pool updating",
    "pool updated",
    "pool updated",
  ]);
  expect(await nodes()).toMatchObject(Array(4).fill({ status: { capacity: { pods: "42" } } }));
});

test("when every server is lost, new ones keep the data, and each gets a Node of its own", async () => {
  await app.kubectl(["create", "configmap", "kept"]);
  const names = Object.keys(await app.serverIds());
  await Promise.all(names.map(async (name) => (await app.project.server(name)).powerOff()));

  const servers = Object.fromEntries(names.map((name) => [name, "lost"]));
  await app.synth({ ...PROPS, replace: { servers, recovery: true } }).apply();

  expect(await app.get("configmap", "kept")).toMatchObject({ metadata: { name: "kept" } });
  const { items } = await app.get("nodes");
  const ids = Object.entries(await app.serverIds()).sort();
  expect(items).toMatchObject(
    ids.map(([name, id]) => ({ metadata: { name }, spec: { providerID: `openstack:///${id}` } })),
  );
});
