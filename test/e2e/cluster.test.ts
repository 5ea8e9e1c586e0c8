// One cluster through its ordinary life. Each test builds on the ones before.
import { statSync } from "node:fs";
import { until } from "../../dev/lab/until";
import { tool } from "../../dev/tools";
import { script as nodeScript } from "../../lib/node/scripts";
import { leaks, secretsIn, synthesizedText } from "../support/secrets";
import { claim, create, mountOn, shellIn } from "./support/claims";
import { answerTo, exportedLogin } from "./support/credentials";
import { HELLO_PORT, helloRelease } from "./support/hello";
import { LabApp, type Overrides, STACK } from "./support/lab-app";

const CONTROL_PLANE = "test-control-plane-1";
const YEAR_MS = 365 * 24 * 3600_000;
let app: LabApp;
let secrets: string[];

const props = (count: number, more: Overrides = {}): Overrides => ({
  version: "v1.34.3",
  nodePools: [{ name: "web", count, labels: { tier: "web", "node-role.kubernetes.io/ingress": "" } }],
  loadBalancer: { listeners: [{ port: 80, targetPort: HELLO_PORT, pool: "web" }] },
  files: [{ path: "/etc/motd.d/note", contents: "${not} %{expanded} $HOME\n", mode: "0640" }],
  ...more,
});
const consoleOf = async (name: string) => (await app.project.server(name)).console();
const uidOfKubeSystem = async () => (await app.get("namespace", "kube-system")).metadata.uid;

beforeAll(async () => {
  app = await LabApp.create("cluster");
  await app.use("flannel");
});
afterAll(() => app.dispose());

test("one deploy brings up the cluster and then the release, though etcd's blank volume appears late", async () => {
  await app.project.configure({ delayVolumes: true });
  const stack = app.synth(props(2), helloRelease());
  const deploy = stack.apply();
  const waiting = until(
    "the node to wait for its volume",
    300_000,
    async () => (await consoleOf(CONTROL_PLANE).catch(() => "")).includes("waiting for etcd's volume"),
    1000,
  );
  await Promise.race([waiting, deploy]);
  const server = await app.project.server(CONTROL_PLANE);
  expect((await server.exec("ls", ["-A", "/etc/kubernetes/manifests", "/var/lib/etcd"])).stdout).not.toMatch(
    /json|data$/m,
  );
  await app.project.configure({ delayVolumes: false });

  const { output } = await deploy;
  expect(output).toMatch(/\] healthy\n[^]*helm_release\.hello: Creating/);
  expect(output).toContain("pod-network: passed, 3 of 3 nodes carry traffic and DNS");
  expect(output).toContain(`:6443, and its kubeconfig is the file "${app.kubeconfigPath}"`);
  expect(await consoleOf(CONTROL_PLANE)).toContain("formatting etcd's blank volume");
  const { address } = await stack.outputs<{ address: string }>();
  expect(await app.page(`http://${address}`)).toMatch(/^Hello from test-web-[12]\n$/);
  expect(statSync(app.kubeconfigPath).mode & 0o777).toBe(0o600);
  secrets = secretsIn(app.terraform.statePath(STACK));
});

test("logs, exec and DNS work", async () => {
  expect((await app.kubectl(["logs", "deployment/hello"])).stdout).toContain("serving");
  const fetched = await app.kubectl([
    "exec",
    "deployment/hello",
    "--",
    "wget",
    "-qO-",
    "http://hello.default.svc.cluster.local",
  ]);
  expect(fetched.stdout).toContain("Hello from");
});

test("a claim is bound, and a pod writes to it", async () => {
  await create(app, claim("data"));
  await mountOn(app, "test-web-2", "data");
  expect(await shellIn(app, "data", "echo kept >/data/file; cat /data/file; grep -c ' /data ext4' /proc/mounts")).toBe(
    "kept\n1\n",
  );
});

test("a worker has its server's name and id, its role label and the user's file, and no key but its own", async () => {
  const server = await app.project.server("test-web-1");
  const node = await app.get("node", "test-web-1");
  expect(node.spec.providerID).toBe(`openstack:///${server.id}`);
  expect(node.metadata.labels).toMatchObject({ tier: "web", "node-role.kubernetes.io/ingress": "" });
  const seen = await server.exec("bash", ["-c", "uname -n; stat -c %a /etc/motd.d/note; cat /etc/motd.d/note"]);
  expect(seen.stdout).toBe("test-web-1\n640\n${not} %{expanded} $HOME\n");
  const keys = await server.exec("grep", ["-rl", "PRIVATE KEY", "/etc/kubernetes", "/etc/kube-cluster"]);
  expect(keys.stdout.trim().split("\n").sort()).toEqual([
    "/etc/kubernetes/pki/kubelet-client.key",
    "/etc/kubernetes/pki/kubelet.key",
  ]);
});

test("an update may name etcd's disk in another way, but may not name another disk or none", async () => {
  const server = await app.project.server("test-control-plane-1");
  const script = `mkdir -p /run/staged && ln -sf "$(jq -r '.etcd.devices[0]' /etc/kube-cluster/node.json)" /run/same-disk &&
    jq --argjson devices "$0" '.etcd.devices = $devices' /etc/kube-cluster/node.json >/run/staged/node.json &&
    cp /opt/kube-cluster/common.sh /run/staged && cat >/run/staged/prepare.sh &&
    CONFIGURATION_DIRECTORY=/run/staged bash /run/staged/prepare.sh; echo "exit $?"`;
  const prepare = async (devices: string[]) =>
    (await server.exec("bash", ["-c", script, JSON.stringify(devices)], { input: nodeScript("prepare.sh").contents }))
      .stdout;
  expect(await prepare(["/run/same-disk"])).toBe("exit 0\n");
  for (const devices of [["/dev/sdz"], []])
    expect(await prepare(devices)).toMatch(/^etcdDevice is not the disk.*\nexit 1/);
});

test("everything is named and tagged for its cluster, and the ports carry the security groups", async () => {
  type Listed = Record<string, { name: string; tags: string[]; security_groups?: string[] }[]>;
  const list = async (kind: string) =>
    Object.values(await app.project.request<Listed>("network", "GET", `/v2.0/${kind}?tags=kube-cluster=test`))[0] ?? [];
  const names = async (kind: string) => (await list(kind)).map(({ name }) => name).sort();
  expect(await names("security-groups")).toEqual(["test-control-plane", "test-nodes", "test-pool-web"]);
  expect(await names("ports")).toEqual([CONTROL_PLANE, "test-vip", "test-web-1", "test-web-2"]);
  expect([await names("networks"), await names("subnets"), await names("routers")]).toEqual([
    ["test"],
    ["test"],
    ["test"],
  ]);
  expect(await list("floatingips")).toHaveLength(1);
  expect((await list("ports")).find(({ name }) => name === "test-web-1")?.security_groups).toHaveLength(2);
});

test("a second plan from a clean folder is empty", async () => {
  const plan = await app.synth(props(2), helloRelease()).plan();
  expect(plan.changes).toEqual([]);
  expect(plan.empty).toBe(true);
});

test("so is the plan of another member of the project", async () => {
  const colleague = await app.lab.newColleague(app.project);
  const args = ["plan", "-no-color", "-detailed-exitcode"];
  const { output } = await colleague.run(await tool("terraform"), args, { cwd: app.terraform.stack().directory });
  expect(output).toContain("No changes.");
  expect(output).not.toContain("Warning");
});

test("a new adminId revokes the earlier kubeconfig with no restart, even after somebody has deleted the binding", async () => {
  const first = exportedLogin(app);
  expect(await answerTo(app, first)).toBe("allowed");
  const deploy = async (adminId: string) => {
    const { output } = await app.synth(props(2, { certificates: { adminId } }), helloRelease()).apply();
    expect(output).not.toContain(": updating");
    return exportedLogin(app);
  };

  const second = await deploy("a");
  expect([await answerTo(app, first), await answerTo(app, second)]).toEqual(["Forbidden", "allowed"]);

  await app.kubectl(["delete", "clusterrolebinding", "kube-cluster:admins", "--wait=false"]);
  const third = await deploy("b");
  expect([await answerTo(app, second), await answerTo(app, third)]).toEqual(["Forbidden", "allowed"]);
});

test("no certificate that a control plane needs ends within two years", async () => {
  const script =
    "for file in $(find /etc/kubernetes/pki -name '*.crt'); do openssl x509 -noout -enddate <$file; done; " +
    // The API server makes this one when it starts, for its calls to itself.
    "openssl s_client -connect 127.0.0.1:6443 -servername apiserver-loopback-client </dev/null | openssl x509 -noout -enddate";
  const { stdout } = await (await app.project.server(CONTROL_PLANE)).exec("bash", ["-c", script]);
  const years = [...stdout.matchAll(/notAfter=(.*)/g)].map(([, end = ""]) => (Date.parse(end) - Date.now()) / YEAR_MS);
  expect(years.length).toBeGreaterThan(12);
  expect(Math.min(...years)).toBeGreaterThan(2.9);
});

test("a third worker comes with its port and membership, touches no other server, and is waited for", async () => {
  const before = await app.serverIds();
  const stack = app.synth(props(3), helloRelease({ replicas: 3 }));
  const plan = await stack.plan();
  expect(plan.output).not.toMatch(/local-exec|localhost/);
  const cloudChanges = plan.changes.filter(({ address }) => address.startsWith("openstack_"));
  expect(cloudChanges.map(({ address, actions }) => `${actions.join()} ${address.replace(/_\w{8}$/, "")}`)).toEqual([
    "create openstack_compute_instance_v2.cluster_pools_web_3_server",
    "create openstack_lb_member_v2.cluster_pools_web_3_port_member-tcp-80",
    "create openstack_networking_port_v2.cluster_pools_web_3_port",
  ]);

  const { output } = await stack.apply();
  expect(output).toMatch(/worker-nodes: passed, 3 of 3[^]*helm_release\.hello: Modifying/);
  expect(await app.serverIds()).toEqual({ ...before, "test-web-3": expect.any(String) });
});

test("rebooted nodes come back", async () => {
  const names = [CONTROL_PLANE, "test-web-1"];
  const bootIds = async () =>
    (await app.get("nodes", ...names)).items.map(
      (node: { status: { nodeInfo: { bootID: string } } }) => node.status.nodeInfo.bootID,
    ) as string[];
  const before = await bootIds();
  await Promise.all(names.map(async (name) => (await app.project.server(name)).reboot()));
  await until(
    "both to report a new boot",
    180_000,
    async () => (await bootIds().catch(() => before)).every((id) => !before.includes(id)),
    1000,
  );
  const health = await app.program("health", "--timeout", "3m");
  expect(health.output).toMatch(/\] healthy/);
  expect(health.code).toBe(0);
});

test("a new control plane takes over a volume that holds data", async () => {
  const [uid, before] = [await uidOfKubeSystem(), await app.serverIds()];
  await app
    .synth(props(3, { replace: { servers: { [CONTROL_PLANE]: "once" } } }), helloRelease({ replicas: 3 }))
    .apply();
  expect((await app.serverIds())[CONTROL_PLANE]).not.toBe(before[CONTROL_PLANE]);
  expect(await consoleOf(CONTROL_PLANE)).not.toContain("formatting");
  expect(await uidOfKubeSystem()).toBe(uid);
});

test("taking the request out again replaces nothing", async () => {
  expect((await app.synth(props(3), helloRelease({ replicas: 3 })).plan()).changes).toEqual([]);
});

test("destroy leaves nothing, and no secret was ever shown or synthesized", async () => {
  await app.terraform.stack().destroy();
  expect(await app.project.inventory()).toEqual([]);
  expect(leaks(secrets, app.terraform.transcript + synthesizedText(app.terraform.outdir))).toEqual([]);
  expect(app.terraform.transcript).not.toContain("PRIVATE KEY");
});
