// An HA cluster of the first release has all its keys rotated under load. Each test builds on the ones before.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ConfigMapV1 } from "@cdktf/provider-kubernetes/lib/config-map-v1";
import { KubernetesProvider } from "@cdktf/provider-kubernetes/lib/provider";
import { TerraformOutput, TerraformStack } from "cdktf";
import * as today from "cdktf-kube-cluster";
import { until } from "../../../dev/lab/until";
import { loadKubeconfig } from "../../../lib/kube";
import type { RotationStage } from "../../../lib/model/rotation";
import { leaks, secretsIn, synthesizedText } from "../../support/secrets";
import baselines from "../baselines.json";
import { busyboxPod, create } from "../support/claims";
import { adminFromFirstCa, answerTo, exportedLogin, type Login } from "../support/credentials";
import { encryptionKeysInUse } from "../support/etcd";
import { helloRelease } from "../support/hello";
import { killAt } from "../support/kill";
import { LabApp, type Overrides, STACK } from "../support/lab-app";
import { buildAt, type Library } from "../support/released";
import { lostWrites, startTraffic, WEB_LOAD_BALANCER } from "../support/traffic";
import type { Traffic } from "../support/traffic-client";

const FIRST = "test-control-plane-1";

let app: LabApp;
let stopTraffic: (() => Promise<Traffic>) | undefined;
let oldLogins: Login[];
let oldCredentials: string[];
let servers: Record<string, string>;
let snapshot: { url: string; sha256: string };
const secrets: string[] = [];

/** The second stack has a pool, and a resource in the cluster. */
function synth(more: Overrides, { library = today, batch = 1 }: { library?: Library; batch?: number } = {}) {
  const project = app.terraform.synth((root) => {
    const [home, team] = [new TerraformStack(root, STACK), new TerraformStack(root, "team")];
    for (const stack of [home, team]) new library.OpenstackProvider(stack, "openstack");
    const props = { highAvailability: true, nodePools: [{ name: "web", count: 1 }], loadBalancer: WEB_LOAD_BALANCER };
    const cluster = new library.OpenStackCluster(home, "cluster", app.props({ ...props, ...more }));
    new TerraformOutput(home, "address", { value: cluster.address });
    helloRelease({ nodePort: 30090 })(home, cluster);
    cluster.addNodePool(team, { name: "batch", count: batch });
    new KubernetesProvider(team, "kubernetes", cluster.connection);
    new ConfigMapV1(team, "of-team", { metadata: { name: "of-team" } });
  });
  return { home: project.stack(STACK), team: project.stack("team") };
}

const at = (stage: RotationStage, more: Overrides = {}): Overrides => ({ rotation: { id: "2027-01", stage }, ...more });
const flat = (text: string) => text.replace(/\s+/g, " ");
const refusalOf = async (props: Overrides) => {
  const { exitCode, output } = await synth(props).home.tryRun("plan", "-no-color");
  expect({ exitCode, output }).toMatchObject({ exitCode: 1 });
  return flat(output);
};
const credentials = async () =>
  (await app.project.inventory()).flatMap(({ kind, id }) => (kind === "application_credential" ? [id] : []));
const answers = async () => {
  const all = [];
  for (const login of oldLogins) all.push(await answerTo(app, login));
  return all;
};
const keysInUse = async () => encryptionKeysInUse(await app.project.server(FIRST));
const clientCas = async () => (await app.get("-n", "kube-system", "cm", "extension-apiserver-authentication")).data;
/** This needs the scheduler, and CoreDNS and kube-proxy to be watching the API. */
const expectNewServiceToWork = async (name: string) => {
  await app.kubectl(["expose", "deployment/web", "--port=80", `--name=${name}`]);
  const fetch = ["exec", "deployment/hello", "--", "wget", "-T2", "-qO-", `http://${name}.default.svc.cluster.local`];
  await until(name, 90_000, async () => (await app.kubectl(fetch, { check: false })).stdout === "ok\n", 2000);
};

beforeAll(async () => {
  app = await LabApp.create("rotation");
  app.useReleasedProps();
  const { home, team } = synth(
    {},
    { library: await buildAt(baselines[0] ?? "", join(app.terraform.directory, "old")) },
  );
  await home.apply();
  await team.apply();
  stopTraffic = await startTraffic(app, home);

  await app.kubectl(["create", "secret", "generic", "kept", "--from-literal=answer=42"]);
  await app.kubectl(["create", "serviceaccount", "robot"]);
  await app.kubectl(["create", "clusterrolebinding", "robot", "--clusterrole=admin", "--serviceaccount=default:robot"]);
  const annotations = { "kubernetes.io/service-account.name": "robot" };
  const type = "kubernetes.io/service-account-token";
  await create(app, busyboxPod("bare"), {
    apiVersion: "v1",
    kind: "Secret",
    metadata: { name: "robot", annotations },
    type,
  });
  const token = (await app.kubectl(["create", "token", "robot", "--duration=24h"])).stdout.trim();
  oldLogins = [exportedLogin(app), adminFromFirstCa(app), { token }];
  [oldCredentials, servers] = [await credentials(), await app.serverIds()];
  secrets.push(...secretsIn(app.terraform.statePath(STACK)));

  const file = join(app.terraform.directory, "etcd.db");
  expect(await app.program("backup", "--output", file)).toMatchObject({ code: 0 });
  snapshot = await app.lab.publish(`${app.project.name}.example/etcd.db`, readFileSync(file));
});
afterAll(async () => {
  await stopTraffic?.();
  await app.dispose();
});

test("trust is killed in an update; switch is refused until it has been resumed, in both stacks", async () => {
  await killAt(app, synth(at("trust")).home, /test-control-plane-2: (starting|waiting for (?!the other))/);
  expect(await refusalOf(at("switch"))).toContain('The deploy of stage "trust" has not ended');

  const { output } = await synth(at("trust")).home.apply();
  expect(output).toMatch(/these pods were not restarted.*: default\/bare\./);
  expect(output).toMatch(/stage "trust" has ended in the cluster's stack.*: test-batch-1\. Deploy their stack/);
  expect(await refusalOf(at("switch"))).toContain('These nodes have not reached stage "trust": test-batch-1');

  expect((await synth(at("trust")).team.apply()).output).toContain('Then deploy with stage "switch"');
  expect((await app.program("status")).stdout).toMatch(/rotation +2027-01, at stage trust/);
  expect(await refusalOf(at("finish"))).toContain('has not had stage "switch"');
});

test("switch is killed while it restarts pods, and resumed", async () => {
  const { home, team } = synth(at("switch"));
  await killAt(app, home, /restarting pods[^]*restarting pods/);
  const { output } = await home.apply();
  await team.apply();

  expect(output).not.toContain(": updating");
  expect(output).toContain('the tokens in these Secrets end at stage "finish": default/robot.');
  expect(await keysInUse()).toEqual(["key2"]);
  expect([await answers(), await credentials()]).toEqual([["allowed", "allowed", "allowed"], oldCredentials]);
});

test("finish is killed between two control planes, and resumed; then every old credential is refused", async () => {
  const { home, team } = synth(at("finish"));
  await killAt(app, home, /test-control-plane-1: updated/);
  await home.apply();
  expect((await team.apply()).output).toContain('stage "finish" has ended. The old keys are refused');

  expect(await answers()).toEqual(["Unauthorized", "Unauthorized", "Unauthorized"]);
  expect((await credentials()).map((id) => oldCredentials.includes(id))).toEqual([false]);
  const { clusterCaCertificate } = loadKubeconfig({ path: app.kubeconfigPath });
  const trusted = await clientCas();
  expect(trusted["client-ca-file"]).toBe(clusterCaCertificate);
  expect(trusted["requestheader-client-ca-file"].match(/BEGIN/g)).toHaveLength(1);
  expect([await keysInUse(), await app.serverIds()]).toEqual([["key2"], servers]);
  expect(await app.status()).toMatchObject({ phase: "Running", rotationStage: "finish", warnings: [] });
  await expectNewServiceToWork("after-finish");
  for (const stack of [home, team]) {
    const { empty, output } = await stack.plan();
    expect({ empty, output }).toEqual({ empty: true, output: expect.not.stringContaining("Warning") });
  }
  secrets.push(...secretsIn(app.terraform.statePath(STACK)));
});

test("no write was lost, and no page failed", async () => {
  const traffic = (await stopTraffic?.()) as Traffic;
  stopTraffic = undefined;
  const { written, failedWrites, pages, failedPages } = traffic;
  console.log({ written: written.length, failedWrites, pages: pages.length, failedPages });
  expect([await lostWrites(app, traffic), failedPages]).toEqual([[], []]);
  expect(failedWrites.filter((failure) => !failure.includes("429"))).toEqual([]);
});

test("a snapshot from before the rotation restores, and brings no old key back", async () => {
  await synth(at("finish", { restore: { id: 1, ...snapshot } })).home.apply();

  expect(await app.get("secret", "kept")).toMatchObject({ data: { answer: btoa("42") } });
  expect((await app.kubectl(["get", "service", "after-finish", "--ignore-not-found"])).stdout).toBe("");
  expect([await answers(), await keysInUse()]).toEqual([["Unauthorized", "Unauthorized", "Unauthorized"], ["key2"]]);
  expect((await clientCas())["client-ca-file"].match(/BEGIN/g)).toHaveLength(1);
  await expectNewServiceToWork("after-restore");
});

test("the drains that the release made still work, in both stacks", async () => {
  const { home, team } = synth(at("finish", { replace: { servers: { "test-web-1": 1 } } }), { batch: 0 });
  expect((await home.apply()).output).toContain("test-web-1: removed from the cluster");
  expect((await team.apply()).output).toContain("test-batch-1: removed from the cluster");
  expect(await app.status()).toMatchObject({ phase: "Running", workers: { ready: 1 }, warnings: [] });
});

test("a destroy leaves nothing, and no key was ever shown or synthesized", async () => {
  await app.terraform.stack("team").destroy();
  expect((await app.terraform.stack(STACK).destroy()).output).toContain("no node is drained in a destroy");
  expect(await app.project.inventory()).toEqual([]);
  expect(leaks(secrets, app.terraform.transcript + synthesizedText(app.terraform.outdir))).toEqual([]);
  expect(app.terraform.transcript).not.toContain("PRIVATE KEY");
});
