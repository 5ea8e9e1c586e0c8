// One HA cluster with Flannel and the cloud provider goes from 1.34 to 1.37, while a client writes. The tests run in order.
import type { KubeObject, Node } from "../../../lib/kube";
import { askEtcd } from "../support/etcd";
import { LabApp } from "../support/lab-app";
import { startTraffic, WEB_LOAD_BALANCER } from "../support/traffic";
import type { Traffic } from "../support/traffic-client";

const BUILD_MS = 3600_000;
const UPGRADE_MS = 1500_000;

let app: LabApp;
let serverIds: Record<string, string>;
let stopTraffic: (() => Promise<Traffic>) | undefined;

const synth = (version: string) =>
  app.synth({
    version,
    highAvailability: true,
    nodePools: [{ name: "web", count: 2 }],
    loadBalancer: WEB_LOAD_BALANCER,
    timeouts: { create: "15m", update: "20m" },
  });

beforeAll(async () => {
  app = await LabApp.create("versions");
  await app.use("flannel", "kubernetes-1.35", "kubernetes-1.36", "kubernetes-1.37");
  const stack = synth("1.34.3");
  await stack.apply();
  serverIds = await app.serverIds();
  stopTraffic = await startTraffic(app, stack);
}, BUILD_MS);

afterAll(async () => {
  await stopTraffic?.();
  await app.dispose();
});

test.each([
  ["1.35.4", "3.6."],
  ["1.36.3", "3.6."],
  ["1.37.2", "3.7."],
])(
  "it goes to %s, with etcd %s, on the same servers",
  async (version, etcd) => {
    expect((await synth(version).apply()).output).toContain("pod-network: passed, 5 of 5");
    const nodes: Node[] = (await app.get("nodes")).items;
    expect(nodes.map(({ status }) => status?.nodeInfo?.kubeletVersion)).toEqual(Array(5).fill(`v${version}`));
    for (const index of [1, 2, 3]) {
      const member = await app.project.server(`test-control-plane-${index}`);
      expect((await askEtcd<{ version: string }>(member, "maintenance/status")).version).toContain(etcd);
    }
    expect(await app.serverIds()).toEqual(serverIds);
  },
  UPGRADE_MS,
);

test("no acknowledged write was lost", async () => {
  const { written = [], failedWrites, pages, failedPages } = (await stopTraffic?.()) ?? {};
  stopTraffic = undefined;
  console.log(JSON.stringify({ written: written.length, failedWrites, pages: pages?.length, failedPages }, null, 1));
  const stored = new Set((await app.get("configmaps")).items.map(({ metadata }: KubeObject) => metadata.name));
  expect(written.length).toBeGreaterThan(100);
  expect(written.filter((name) => !stored.has(name))).toEqual([]);
});
