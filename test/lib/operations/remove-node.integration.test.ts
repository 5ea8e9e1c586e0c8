import { ApiClient } from "../../../lib/kube";
import { recordDeleting } from "../../../lib/operations/objects/record";
import { startRelay } from "../../support/relay";
import { PLENTY_MS, SimulatedCluster } from "../../support/simulated-cluster";
import { useApiServer } from "../../support/use-api-server";

const EXCLUDED = "node.kubernetes.io/exclude-from-external-load-balancers";

const server = useApiServer();

let cluster: SimulatedCluster;
const drain = (timeoutMs = PLENTY_MS, client = server().client): Promise<void> =>
  cluster.drain("w1", { timeoutMs, routes: { client } });

beforeEach(async () => {
  cluster = new SimulatedCluster(server());
  await Promise.all([cluster.objects.node("w1", { addresses: ["192.0.2.101"] }), cluster.objects.node("w2")]);
  await Promise.all([cluster.pod("web", "w1"), cluster.budget("web", 0)]);
});

test("waits for a budget and for volumes, and spares DaemonSet and mirror pods", async () => {
  const ownerReferences = [{ apiVersion: "apps/v1", kind: "DaemonSet", name: "d", uid: "1" }];
  await cluster.pod("daemon", "w1", { ownerReferences });
  await cluster.pod("mirror", "w1", { annotations: { "kubernetes.io/config.mirror": "1" } });
  await cluster.pod("elsewhere", "w2");
  const attach = (volumesAttached: object[] | null): Promise<unknown> =>
    server().client.mergePatch("/api/v1/nodes/w1/status", { status: { volumesAttached } });
  await attach([{ name: "disk", devicePath: "" }]);

  const drained = drain();
  await cluster.untilLogged("held by PodDisruptionBudget kube-system/web-budget");
  expect(await cluster.node("w1")).toMatchObject({
    metadata: { labels: { [EXCLUDED]: "" } },
    spec: { unschedulable: true },
  });
  await cluster.budget("web", 1);
  await cluster.untilLogged("waiting for 1 volume(s) to detach");
  await attach(null);
  await drained;
  expect([await cluster.node("w1"), await cluster.pods()]).toEqual([undefined, ["daemon", "elsewhere", "mirror"]]);
});

test("names the budget at the deadline, and puts the node back into service", async () => {
  await expect(drain(0)).rejects.toThrow(
    /Node w1 was not drained.*\n.*kube-system\/web is held by PodDisruptionBudget kube-system\/web-budget/,
  );
  const node = await cluster.node("w1");
  expect([node?.spec?.unschedulable, node?.metadata.labels, await cluster.pods()]).toEqual([
    undefined,
    undefined,
    ["web"],
  ]);
});

test("leaves somebody else's cordon in place", async () => {
  await cluster.patch("w1", { spec: { unschedulable: true } });
  await expect(drain(0)).rejects.toThrow("was not drained");
  expect((await cluster.node("w1"))?.spec?.unschedulable).toBe(true);
});

test("is not blocked by a dead node, but a lapsed lease alone does not make one", async () => {
  await cluster.objects.renewLease("w1", 3600_000);
  await expect(drain(0)).rejects.toThrow("was not drained");
  server().nodeNetwork.states.set("192.0.2.101", "refuse");
  await drain(0);
  expect(await cluster.node("w1")).toBeUndefined();
});

test("is not blocked by a budget when no other node could run the pod", async () => {
  await cluster.patch("w2", {
    spec: { taints: [{ key: "node-role.kubernetes.io/control-plane", effect: "NoSchedule" }] },
  });
  await drain();
  expect([await cluster.node("w1"), await cluster.pods()]).toEqual([undefined, []]);
});

test("does nothing in a cluster that is being destroyed, or for a node that is not there", async () => {
  await cluster.drain("absent", { timeoutMs: 0 });
  await recordDeleting(server().client);
  await cluster.drain("w1", { timeoutMs: 0, nodes: ["w1", "w2"] });
  expect((await cluster.node("w1"))?.spec?.unschedulable).toBeUndefined();
  expect(cluster.lines).toEqual(["w1: not drained, since the cluster is being destroyed"]);
});

test("drains what the deploy after a targeted destroy removes or replaces", async () => {
  await recordDeleting(server().client);
  await expect(drain(0)).rejects.toThrow("was not drained in time");
  await expect(cluster.drain("w1", { timeoutMs: 0, named: ["w1"] })).rejects.toThrow("was not drained in time");
  await cluster.drain("w1", { timeoutMs: 0, named: ["w1"], order: { madeWith: { "replace.servers": "new" } } });
  expect(await cluster.pods()).toEqual(["web"]);
});

test("gives up on a dead API, but not at its first refusals", async () => {
  const relay = await startRelay(server().url);
  const client = new ApiClient({ ...server().connection, host: relay.url });
  relay.behave("reset");
  await drain(0, client);
  expect(cluster.lines.at(-1)).toBe("w1: not drained, since the API is down (connection reset)");
  const ahead = relay.connections;
  relay.behave(...Array.from({ length: 100 }, (_, index) => (index < ahead + 3 ? "reset" : "forward")));
  await expect(drain(0, client)).rejects.toThrow("was not drained in time");
  await relay.close();
});
