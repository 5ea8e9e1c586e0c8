import { updateSystems } from "../../../lib/controller/os-updates";
import type { ManagedNodes } from "../../../lib/model/managed-nodes";
import { managedNodes, nodeProps } from "../../support/cluster-model";
import { ControlledCluster } from "../../support/controller";
import { useApiServer } from "../../support/use-api-server";

const MINUTE = 60_000;
const ALWAYS = { window: "00:00-24:00", timeZone: "UTC" };
const server = useApiServer();
let cluster: ControlledCluster;
let managed: ManagedNodes;

async function at(minutes: number, window = ALWAYS) {
  for (let pass = 0; pass < 4; pass++)
    await updateSystems(cluster.context, await cluster.view(minutes * MINUTE), window);
  return cluster.events();
}
const boot = (name: string, bootID: string) => cluster.setStatus(name, { nodeInfo: { bootID } });
const stage = (...names: string[]) =>
  Promise.all(names.flatMap((name) => [boot(name, "old"), cluster.annotate(name, { "awaits-reboot": "old" })]));
const isCordoned = async (name: string) => (await cluster.node(name))?.spec?.unschedulable ?? false;

beforeEach(async () => {
  cluster = new ControlledCluster(server());
  managed = await cluster.install(managedNodes(nodeProps(3, 2), { osUpdates: ALWAYS }), { osUpdates: ALWAYS });
});

test("drains and reboots one node at a time, workers first", async () => {
  await Promise.all([stage("cp1", "w2"), cluster.pod("app", "w2")]);
  expect(await at(0)).toEqual(["w2 Draining", "w2 Rebooting"]);
  expect([await cluster.pods(), await isCordoned("w2")]).toEqual([expect.not.arrayContaining(["app"]), true]);
  await boot("w2", "new");
  expect((await at(1)).slice(2)).toEqual(["w2 OsUpdated", "cp1 Draining", "cp1 Rebooting"]);
  expect([await isCordoned("w2"), cluster.servers.calls]).toEqual([false, ["disable w2", "enable w2"]]);
});

test("does nothing outside the window", async () => {
  await stage("w1");
  const clock = (hours: number) => new Date(Date.now() + hours * 60 * MINUTE).toISOString().slice(11, 16);
  expect(await at(0, { ...ALWAYS, window: `${clock(2)}-${clock(3)}` })).toEqual([]);
});

test("reboots no control plane while another etcd member fails", async () => {
  await stage("cp1");
  await server().client.request("DELETE", "/api/v1/namespaces/kube-system/pods/etcd-cp2");
  expect([await at(0), await isCordoned("cp1")]).toEqual([["cp1 OsUpdatesPaused"], false]);
});

test("puts a node whose budget allows no eviction back into service, and goes on with the next", async () => {
  await Promise.all([stage("w1", "w2"), cluster.pod("app", "w1"), cluster.budget("app", 0)]);
  expect(await at(0)).toEqual(["w1 Draining"]);
  expect((await at(16)).slice(1)).toEqual(["w1 OsUpdateFailed", "w2 Draining", "w2 Rebooting"]);
  expect([await cluster.pods(), await isCordoned("w1")]).toEqual([expect.arrayContaining(["app"]), false]);
});

test("an update that does not boot costs one node", async () => {
  await stage("w1", "w2");
  await at(0);
  await cluster.setReady("w1", false);
  expect((await at(120)).slice(2)).toEqual(["w1 OsUpdateFailed"]);
  expect((await cluster.activity()).nodes).toEqual({ w1: expect.stringContaining("no other node is rebooted") });
});

test("a worker that cannot return to the load balancer is uncordoned, and holds the others back", async () => {
  await stage("w1", "w2");
  await at(0);
  cluster.servers.errors = { enable: new Error("Octavia is down") };
  await boot("w1", "new");
  expect([(await at(1)).slice(2), await isCordoned("w1")]).toEqual([["w1 OsUpdateFailed"], false]);
  cluster.servers.errors = {};
  expect((await at(2)).slice(3, 5)).toEqual(["w1 OsUpdated", "w2 Draining"]);
});

test("leaves a node cordoned that Terraform has begun to drain", async () => {
  await Promise.all([stage("w1"), cluster.pod("app", "w1"), cluster.budget("app", 0)]);
  await at(0);
  await cluster.annotate("w1", { leaving: `${Date.now()} removed` });
  expect([await at(0), await isCordoned("w1")]).toEqual([["w1 Draining", "w1 OsUpdateCancelled"], true]);
});

test("Terraform replaces no control plane while another is not back from its reboot", async () => {
  await cluster.reconcile(managed, { until: "api" });
  await stage("cp1");
  await at(0);
  const members = ["cp1", "cp2", "cp3"];
  const drain = cluster.drain("cp2", { named: ["cp2"], controlPlanes: members, etcdMembers: members, timeoutMs: 2000 });
  await expect(drain).rejects.toThrow("cp1 is not back from an OS update");
  expect(await isCordoned("cp2")).toBe(false);
});

test("a deploy leaves the controller's cordon alone, until it turns the window off", async () => {
  await stage("w1");
  await at(0);
  await cluster.reconcile(managed, { until: "api" });
  expect(await isCordoned("w1")).toBe(true);

  await cluster.setReady("w1", false);
  await at(16);
  const autoRepair = { after: MINUTE, maxUnready: 1 };
  await cluster.reconcile({ ...managed, controller: { autoRepair } }, { until: "api" });
  expect([await isCordoned("w1"), (await cluster.activity()).nodes]).toEqual([false, {}]);
});
