// Workers fail in a cluster with `autoRepair`. Each test builds on the ones before.
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../../../dev/lab/until";
import { busyboxPod, claim, create } from "../support/claims";
import { activity, events, killController, NAMESPACE, untilEvent } from "../support/controller";
import { LabApp, type Overrides } from "../support/lab-app";
import { bootIds, hasStatus } from "../support/servers";

const [FIRST, SECOND, THIRD] = ["test-web-1", "test-web-2", "test-web-3"];
let app: LabApp;

const synth = (more: Overrides = {}) =>
  app.synth({ nodePools: [{ name: "web", count: 3 }], autoRepair: { after: "30s" }, ...more });
const on = async (node: string, script: string) =>
  (await (await app.project.server(node)).exec("sh", ["-ec", script])).stdout;
const inKeeper = async (script: string) =>
  (await app.kubectl(["exec", "deployment/keeper", "--", "sh", "-ec", script], { check: false })).stdout;
const nodeOfKeeper = async (): Promise<string> => (await app.get("pods", "-l", "app=keeper")).items[0].spec.nodeName;
const eventsOf = async (node: string) =>
  (await events(app)).flatMap((event) => (event.startsWith(`${node} `) ? [event.slice(node.length + 1)] : []));

beforeAll(async () => {
  app = await LabApp.create("repair");
  await app.use("controller");
  await synth().apply();
  const { metadata, spec } = busyboxPod("keeper", { claim: "data" });
  const template = { metadata: { labels: metadata.labels }, spec };
  const selector = { matchLabels: metadata.labels };
  await create(app, claim("data"), {
    apiVersion: "apps/v1",
    kind: "Deployment",
    metadata,
    spec: { selector, template },
  });
  await app.kubectl(["rollout", "status", "deployment/keeper", "--timeout=4m"]);
  await inKeeper("echo kept >/data/file; sync");
});
afterAll(() => app.dispose());

test("while most workers are cut off, none is touched", async () => {
  const before = await bootIds(app);
  const rules = `table inet cut { chain out { type filter hook output priority -500; oifname != lo drop; }; }`;
  await Promise.all([FIRST, SECOND].map((node) => on(node, `nft '${rules}'`)));
  await until(
    "the pause",
    240_000,
    async () => (await events(app)).some((event) => event.endsWith("RepairsPaused")),
    2000,
  );
  await sleep(20_000);
  expect((await app.program("status")).stdout).toContain(
    "2 of 3 workers are unready, and autoRepair.maxUnready allows 1",
  );

  await Promise.all([FIRST, SECOND].map((node) => on(node, "nft delete table inet cut")));
  await app.kubectl(["wait", "--for=condition=Ready", "nodes", "--all", "--timeout=3m"]);
  expect(await bootIds(app)).toEqual(before);
});

test("a worker whose kubelet has stopped is rebooted, and its claim moves on, although the controller is killed", async () => {
  const [node, ids] = [await nodeOfKeeper(), await app.serverIds()];
  await on(node, "touch /var/lib/local-data; systemctl stop kubelet");
  await until("the power-off", 240_000, () => hasStatus(app, node, "SHUTOFF"), 1000);
  await killController(app, "test-control-plane-1");
  await untilEvent(app, `${node} Repaired`, 400_000);

  await until("the claim's data", 180_000, async () => (await inKeeper("cat /data/file")) === "kept\n", 2000);
  expect(await nodeOfKeeper()).not.toBe(node);
  expect(await on(node, "ls /var/lib")).toContain("local-data");
  expect((await eventsOf(node)).slice(-2)).toEqual(["Rebooting", "Repaired"]);
  expect([await app.serverIds(), (await app.get("node", node)).spec.taints]).toEqual([ids, undefined]);
});

test("a worker that a reboot does not mend is rebuilt, and Terraform sees nothing of it", async () => {
  const repaired = (await events(app))
    .map((event) => event.split(" "))
    .findLast(([, reason]) => reason === "Repaired")?.[0];
  const [node, ids] = [repaired === THIRD ? SECOND : THIRD, await app.serverIds()];
  await on(node, "touch /var/lib/local-data; rm /etc/kubernetes/kubelet.conf; sync; systemctl restart kubelet");
  await untilEvent(app, `${node} Rebuilding`, 600_000);
  expect((await activity(app))?.nodes[node]).toContain("is being repaired by a rebuild");
  await untilEvent(app, `${node} Repaired`, 400_000);

  expect(await on(node, "ls /var/lib")).not.toContain("local-data");
  expect(await app.serverIds()).toEqual(ids);
  await until("health", 180_000, async () => (await app.status()).phase === "Running", 2000);
  expect((await synth().plan()).empty).toBe(true);
});

test("turning it off removes the controller and what it has left", async () => {
  await synth({ autoRepair: false }).apply();
  await app.kubectl(["wait", "--for=delete", `namespace/${NAMESPACE}`, "--timeout=2m"]);
  const left = await app.kubectl([
    "get",
    "nodes,roles,rolebindings,clusterroles,clusterrolebindings",
    "-A",
    "--output=json",
  ]);
  expect(left.stdout).not.toMatch(/kube-cluster-controller|kube-cluster\/repair/);
  expect(await activity(app)).toBeUndefined();
});
