import { repairNodes } from "../../../lib/controller/repair";
import { OUT_OF_SERVICE } from "../../../lib/model/maintenance";
import type { ManagedNodes } from "../../../lib/model/managed-nodes";
import { CloudRefusalError } from "../../../lib/model/node-servers";
import { holdController } from "../../../lib/operations/controller/hold";
import { recordDeleting } from "../../../lib/operations/objects/record";
import { managedNodes, nodeProps } from "../../support/cluster-model";
import { ControlledCluster } from "../../support/controller";
import { PLENTY_MS } from "../../support/simulated-cluster";
import { useApiServer } from "../../support/use-api-server";

const MINUTE = 60_000;
const autoRepair = { after: 10 * MINUTE, maxUnready: "50%" as const };
const server = useApiServer();
let cluster: ControlledCluster;
let managed: ManagedNodes;

/** Runs passes this many minutes from now. Each starts from what the cluster stores, as after a kill. */
async function at(minutes: number, passes = 8) {
  for (let pass = 0; pass < passes; pass++)
    await repairNodes(cluster.context, await cluster.view(minutes * MINUTE), autoRepair);
  return cluster.servers.calls.splice(0);
}
const taintsOf = async (name: string) => (await cluster.node(name))?.spec?.taints?.map(({ key }) => key) ?? [];
const hold = <T>(work: () => Promise<T>) =>
  holdController(server().client, { deadline: Date.now() + PLENTY_MS, log: cluster.log }, work);

beforeEach(async () => {
  cluster = new ControlledCluster(server());
  managed = await cluster.install(managedNodes(nodeProps(1, 4)), { autoRepair });
  await cluster.setReady("w1", false);
});

test("reboots, rebuilds once, reports, and tries again ever later", async () => {
  expect(await at(9)).toEqual([]);
  expect(await at(11)).toEqual(["stop w1", "start w1"]);
  expect(await at(20)).toEqual([]);
  expect(await at(22)).toEqual(["stop w1", "rebuild w1", "start w1"]);
  expect(cluster.servers.payloads).toMatchObject([{ ignition: expect.stringContaining('"ignition"') }]);
  expect([await at(33), (await cluster.activity()).nodes]).toEqual([
    [],
    { w1: expect.stringContaining("still unready after a rebuild") },
  ]);
  expect(await cluster.events()).toEqual(["w1 Rebooting", "w1 Rebuilding", "w1 RepairFailed"]);

  expect([await at(52), await at(54)]).toEqual([[], ["stop w1", "start w1"]]);
  await cluster.setReady("w1", true);
  await at(55);
  expect((await cluster.activity()).nodes).toEqual({});
  await cluster.setReady("w1", false);
  expect([await at(94), await at(96)]).toEqual([[], ["stop w1", "start w1"]]);
});

test("lets volumes go only while the server is off", async () => {
  await cluster.setStatus("w1", { volumesAttached: [{ name: "data", devicePath: "" }] });
  await at(11, 2);
  expect(await taintsOf("w1")).not.toContain(OUT_OF_SERVICE.key);
  expect([await at(11), await taintsOf("w1")]).toEqual([[], expect.arrayContaining([OUT_OF_SERVICE.key])]);
  await cluster.setStatus("w1", { volumesAttached: null });
  expect(await at(11)).toEqual(["start w1"]);
  expect(await taintsOf("w1")).not.toContain(OUT_OF_SERVICE.key);
});

test("keeps the volumes on a server that does not stop, and goes on to the next node", async () => {
  cluster.servers.servers = [];
  cluster.servers.add("w1", { state: "busy", status: "ACTIVE (powering-off)" });
  cluster.servers.add("w2");
  await at(11);
  await cluster.setReady("w2", false);
  expect([await at(15), await at(17)]).toEqual([[], ["stop w2", "start w2"]]);
  expect((await cluster.activity()).nodes.w1).toContain("ACTIVE (powering-off) and does not stop");
  expect(await taintsOf("w1")).not.toContain(OUT_OF_SERVICE.key);
});

test("starts the server again if the cloud refuses the rebuild", async () => {
  cluster.servers.errors = { rebuild: new CloudRefusalError("the image is gone") };
  await at(11);
  expect(await at(22)).toEqual(["stop w1", "start w1"]);
  await at(33);
  expect((await cluster.activity()).nodes.w1).toContain("the image is gone");
});

test("does not rebuild a node with a local volume", async () => {
  await cluster.localVolume("w1");
  await at(11);
  expect([await at(22), (await cluster.activity()).nodes.w1]).toEqual([
    [],
    expect.stringContaining("claim default/db"),
  ]);
});

test.each<[string, () => Promise<unknown>]>([
  ["most workers are unready", () => Promise.all(["w2", "w3"].map((name) => cluster.setReady(name, false)))],
  [
    "only a control plane is unready",
    () => Promise.all([cluster.setReady("w1", true), cluster.setReady("cp1", false)]),
  ],
  ["somebody has cordoned the node", () => cluster.patch("w1", { spec: { unschedulable: true } })],
  ["an update has stopped at the node", () => cluster.annotate("w1", { rolling: "1" })],
  ["Terraform drains another node", () => cluster.annotate("w2", { leaving: `${Date.now()} replaced` })],
  ["a destroy has begun", () => recordDeleting(server().client)],
  [
    "the server is not the one that Terraform made",
    () => Promise.resolve((cluster.servers.servers = [cluster.servers.add("w1", { id: "other" })])),
  ],
])("touches no server if %s", async (_, arrange) => {
  await arrange();
  expect(await at(11)).toEqual([]);
});

test("gives the last nodes of an outage time to come back too", async () => {
  const lastTransitionTime = new Date(Date.now() + 60 * MINUTE).toISOString();
  for (const name of ["w2", "w3"])
    await cluster.setStatus(name, { conditions: [{ type: "Ready", status: "True", lastTransitionTime }] });
  expect([await at(61), await at(71)]).toEqual([[], ["stop w1", "start w1"]]);
});

test.each([0, 1, 3])("a cordon after %i passes of the rebuild keeps the disk, and the server runs", async (passes) => {
  await at(11);
  await at(22, passes);
  await cluster.patch("w1", { spec: { unschedulable: true } });
  expect(await at(22)).not.toContain("rebuild w1");
  expect(await cluster.servers.find("w1", "server-of-w1")).toMatchObject({ state: "running" });
});

test("a deploy that turns it off lets it start the server first", async () => {
  await cluster.reconcile(managed, { until: "api" });
  expect(await at(11, 2)).toEqual(["stop w1"]);
  const osUpdates = { window: "02:00-05:00", timeZone: "UTC" };
  const deploy = cluster.reconcile(
    { ...managed, repairsNodes: undefined, controller: { osUpdates } },
    { until: "api" },
  );
  await cluster.untilLogged("w1: waiting for the controller");
  expect(await at(11, 4)).toEqual(["start w1"]);
  await deploy;
  expect((await cluster.view()).pools).toEqual([]);
});

test("ignores an annotation that is not its own", async () => {
  await cluster.annotate("w2", { repair: '{"step":"stop"' });
  expect(await at(11)).toEqual(["stop w1", "start w1"]);
});

test("gives way to a deploy that begins after it has chosen a node", async () => {
  await at(11, 1);
  const deploy = hold(() => at(11));
  await cluster.untilLogged("w1: waiting for the controller");
  expect([await at(11), await deploy]).toEqual([[], []]);
  expect(await cluster.events()).toEqual(["w1 Rebooting", "w1 RepairCancelled"]);
});

test("a drain takes its node away from the controller", async () => {
  await cluster.reconcile(managed, { until: "api" });
  await cluster.drain("w2");
  expect((await cluster.view()).pools[0]?.fixed.map(({ name }) => name)).toEqual(["w1", "w3", "w4"]);
});
