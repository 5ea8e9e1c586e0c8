// One HA cluster goes through the changes of its life, while a client writes and an app serves. The tests run in order.
import { X509Certificate } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { BUSYBOX_IMAGE, KUBERNETES_VERSIONS } from "../../../dev/lab";
import { until } from "../../../dev/lab/until";
import { type KubeList, type KubeObject, loadKubeconfig, type Node } from "../../../lib/kube";
import { rewriteStored } from "../../support/bare-cluster";
import { LabApp, type Overrides, STACK } from "../support/lab-app";
import { startTraffic, WEB_LOAD_BALANCER } from "../support/traffic";
import type { Traffic } from "../support/traffic-client";

const [NEW_VERSION, OLD_VERSION] = KUBERNETES_VERSIONS;
const VALIDITY_MS = 3600_000;

/** Everything that a deploy can add or take away, all under one name. */
function extras(name: string): Overrides {
  const unit = `[Service]\nExecStart=/usr/bin/sleep infinity\n[Install]\nWantedBy=multi-user.target\n`;
  const manifest = { apiVersion: "v1", kind: "ConfigMap", metadata: { name, namespace: "kube-public" } };
  return {
    files: [{ path: `/etc/extras/${name}`, contents: name }],
    units: [{ name: `extra-${name}.service`, contents: unit }],
    sshKeys: [`ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIA== ${name}`],
    storageClasses: [{ name, provisioner: "example.org/disks" }],
    manifests: [{ name, inline: JSON.stringify(manifest) }],
    nodePools: [{ name: "pool", count: 2, labels: { [name]: "yes" }, taints: [`${name}:PreferNoSchedule`] }],
  };
}

let app: LabApp;
let props: Overrides;
let serverIds: Record<string, string>;
let stopTraffic: (() => Promise<Traffic>) | undefined;

const synth = (changes: Overrides = {}): ReturnType<LabApp["synth"]> => app.synth((props = { ...props, ...changes }));
const nodes = async (): Promise<readonly Node[]> => ((await app.get("nodes")) as KubeList<Node>).items ?? [];
const names = async (...what: string[]): Promise<string[]> =>
  (((await app.get(...what)) as KubeList<KubeObject>).items ?? []).map(({ metadata }) => metadata.name);

async function onEach(script: string, servers = Object.keys(serverIds)): Promise<string[]> {
  return Promise.all(
    servers.map(async (name) => (await (await app.project.server(name)).exec("bash", ["-c", script])).stdout),
  );
}

beforeAll(async () => {
  app = await LabApp.create("day-two");
  const stack = synth({
    version: OLD_VERSION,
    highAvailability: true,
    cloudProvider: false,
    loadBalancer: WEB_LOAD_BALANCER,
    timeouts: { update: "12m" },
    certificates: { validity: `${VALIDITY_MS}ms`, nodeValidity: `${VALIDITY_MS}ms` },
    ...extras("before"),
  });
  await stack.apply();
  serverIds = await app.serverIds();
  stopTraffic = await startTraffic(app, stack);
});

afterAll(async () => {
  await stopTraffic?.();
  await app.dispose();
});

test("files, units, keys, labels, taints, storage classes and manifests arrive and go, and nothing restarts", async () => {
  const processes = "pgrep -x 'etcd|kube-apiserver|kubelet|containerd'";
  const running = await onEach(processes);
  await synth(extras("after")).apply();

  const onNode =
    "ls /etc/extras; systemctl list-units --plain --no-legend 'extra-*' | cut -d' ' -f1; cut -d' ' -f3 ~core/.ssh/authorized_keys.d/*";
  expect(await onEach(onNode)).toEqual(Array(5).fill("after\nextra-after.service\nafter\n"));
  expect(await names("storageclasses")).toEqual(["after"]);
  expect(await names("configmaps", "-n", "kube-public")).toEqual(["after", "kube-root-ca.crt"]);
  const worker = (await nodes()).find(({ metadata }) => metadata.name === "test-pool-1");
  expect([worker?.metadata.labels?.before, worker?.metadata.labels?.after]).toEqual([undefined, "yes"]);
  expect(worker?.spec?.taints).toEqual([{ key: "after", effect: "PreferNoSchedule" }]);
  expect(await onEach(processes)).toEqual(running);
});

test("an upgrade that is killed midway resumes, and replaces no server", async () => {
  const stack = synth({ version: NEW_VERSION });
  await stack.init();

  const deploy = app.project.spawn("terraform", ["apply", "-auto-approve", "-no-color"], {
    cwd: stack.directory,
    detached: true,
  });
  const closed = once(deploy, "close");
  let output = "";
  for (const stream of [deploy.stdout, deploy.stderr])
    stream.on("data", (chunk: Buffer) => (output += chunk.toString()));
  await until("the second control plane's turn", 300_000, () => {
    if (deploy.exitCode !== null) throw new Error(`The deploy ended early:\n${output}`);
    return /: updated[^]*: updating/.test(output);
  });
  // By then the node has its new config.
  await sleep(3000);
  process.kill(-Number(deploy.pid), "SIGKILL");
  await closed;
  expect((await app.status()).phase).toBe("Upgrading");

  await stack.apply();
  expect((await nodes()).map(({ status, spec }) => [status?.nodeInfo?.kubeletVersion, spec?.unschedulable])).toEqual(
    Array(5).fill([`v${NEW_VERSION}`, undefined]),
  );
  const images = (
    await app.kubectl(["get", "pods", "-n", "kube-system", "-o", "jsonpath={..spec.containers[*].image}"])
  ).stdout;
  expect(images).toContain("etcd:3.6.");
  expect(images).not.toMatch(/etcd:3\.5\.|:v1\.33\./);
  expect(await app.serverIds()).toEqual(serverIds);
  expect(await app.status()).toMatchObject({ phase: "Running", haPhase: "ha-healthy" });
});

test("a deploy renews leaves that are due, and every program starts on the new ones", async () => {
  // The calendar of renewals starts at this time. renewal.test.ts waits for the real clock.
  rewriteStored(app.terraform.statePath(STACK), /^cluster_state_secrets/, ({ triggers }) => {
    triggers.createdAt = new Date(Date.now() - 0.7 * VALIDITY_MS).toISOString();
  });
  const renewalDueAt = Date.now();
  await synth().apply();

  const renewedExpiry = renewalDueAt + VALIDITY_MS - 1000;
  const { clientCertificate = "" } = loadKubeconfig({ text: readFileSync(app.kubeconfigPath) });
  const served = await onEach(
    `for port in 10250 6443 2379; do openssl s_client -connect 127.0.0.1:$port </dev/null 2>/dev/null | openssl x509 -noout -enddate 2>/dev/null; done; true`,
  );
  const expiries = [
    new X509Certificate(clientCertificate).validTo,
    ...served.join("").trim().replaceAll("notAfter=", "").split("\n"),
  ];
  expect(expiries.filter((time) => Date.parse(time) >= renewedExpiry)).toHaveLength(1 + 5 + 3 + 3);

  // These two read their client certificates only when they start.
  const controlPlanes = Object.keys(serverIds).filter((name) => !name.includes("pool"));
  const starts = (await onEach("ps -o lstart= -p $(pgrep -d, -x 'kube-controller|kube-scheduler')", controlPlanes))
    .join("")
    .trim()
    .split("\n");
  expect(starts.filter((time) => Date.parse(`${time} UTC`) >= renewalDueAt - 1000)).toHaveLength(6);
  expect(await app.status()).toMatchObject({ phase: "Running", warnings: [] });
});

test("shrinking names the budget that blocks it, and then drains the node and deletes its Node", async () => {
  const pod = { spec: { nodeName: "test-pool-2", terminationGracePeriodSeconds: 0 } };
  await app.kubectl([
    "run",
    "lone",
    `--image=${BUSYBOX_IMAGE}`,
    `--overrides=${JSON.stringify(pod)}`,
    "--",
    "sleep",
    "inf",
  ]);
  await app.kubectl(["create", "poddisruptionbudget", "strict", "--selector=run=lone", "--min-available=1"]);
  await app.kubectl(["wait", "--for=condition=Ready", "pod/lone"]);

  const stack = synth({ nodePools: props.nodePools?.map((pool) => ({ ...pool, count: 1 })) });
  await stack.init();
  let output = "";
  const onOutput = (more: string): void => void (output += more);
  const shrunk = app.project.run("terraform", ["apply", "-auto-approve", "-no-color"], {
    cwd: stack.directory,
    onOutput,
    check: false,
  });
  await until("the budget to be named", 120_000, () =>
    output.includes("default/lone is held by PodDisruptionBudget default/strict"),
  );
  expect(await app.serverIds()).toEqual(serverIds);
  await app.kubectl(["delete", "poddisruptionbudget", "strict"]);

  expect(await shrunk).toMatchObject({ code: 0 });
  expect(await names("nodes")).not.toContain("test-pool-2");
  expect(await app.serverIds()).toEqual({ ...serverIds, "test-pool-2": undefined });
  expect(await app.status()).toMatchObject({ phase: "Running", workers: { ready: 1, expected: 1 } });
});

test("through all of it, no acknowledged write was lost and the app stayed reachable", async () => {
  const { written, failedWrites, pages, failedPages } = (await stopTraffic?.()) as Traffic;
  const counts = `${failedWrites.length} of ${written.length + failedWrites.length} writes and ${failedPages.length} of ${pages.length + failedPages.length} app requests failed`;
  console.log([counts, ...failedWrites, ...failedPages].join("\n"));
  expect(await names("configmaps")).toEqual(expect.arrayContaining(written));
  expect(failedWrites.length).toBeLessThan(written.length / 20);
  expect(failedPages.length).toBeLessThan(pages.length / 20);
});
