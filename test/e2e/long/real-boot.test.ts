// A worker boots in qemu from the user data that Nova received. The tests run in order.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { build } from "esbuild";
import { BUSYBOX_IMAGE } from "../../../dev/lab";
import { source } from "../../../dev/lab/paths";
import { until } from "../../../dev/lab/until";
import { run } from "../../../dev/tools";
import { create, shellIn } from "../support/claims";
import { LabApp } from "../support/lab-app";

const WORKER = "test-vm-1";
const SLOW_MS = 2400_000;

let app: LabApp;

const nodeInfo = async () => (await app.get("node", WORKER)).status.nodeInfo;
const onWorker = (script: string) =>
  shellIn(app, "admin", `nsenter -t 1 -m -u -i -n -p systemd-run -qP --wait sh -ec '${script}'`);

function pod(name: string, container: object, spec: object = {}): object {
  const containers = [{ name, image: BUSYBOX_IMAGE, command: ["sleep", "inf"], ...container }];
  // An emulated reboot can take longer than the five minutes after which pods are evicted.
  const placement = { nodeName: WORKER, tolerations: [{ operator: "Exists" }] };
  return { apiVersion: "v1", kind: "Pod", metadata: { name }, spec: { ...placement, containers, ...spec } };
}

beforeAll(async () => {
  app = await LabApp.create("real-boot");
  await app.use("flannel", "virtual-machine");
  await app.project.configure({ inQemu: [WORKER] });
}, SLOW_MS);
afterAll(() => app.dispose());

test(
  "it joins, with its own kernel and after Ignition ran in its initramfs",
  async () => {
    const props = { nodePools: [{ name: "vm", count: 1 }], cloudProvider: false, timeouts: { create: "30m" } };
    expect((await app.synth(props).apply()).output).toContain("pod-network: passed, 2 of 2");
    expect((await nodeInfo()).kernelVersion).toMatch(/-cloud-amd64$/);
    expect(await (await app.project.server(WORKER)).console()).toMatch(/Finished .*ignition-files[^]*Switch Root/);
  },
  SLOW_MS,
);

test("it runs a pod under cgroup v2, and has udev", async () => {
  await create(
    app,
    pod("limited", { resources: { limits: { memory: "64Mi" } } }),
    pod("admin", { securityContext: { privileged: true } }, { hostPID: true }),
  );
  await app.kubectl(["wait", "--for=condition=Ready", "pods", "--all", "--timeout=10m"]);
  expect(await shellIn(app, "limited", "cat /sys/fs/cgroup/memory.max")).toBe(`${64 * 2 ** 20}\n`);
  expect(await onWorker("systemctl is-active systemd-udevd; ls /sys/module/br_netfilter/initstate")).toMatch(
    /^active\n/,
  );
});

test(
  "the lab's own code for cgroup v2 powers a server on and off inside it",
  async () => {
    const entryPoints = [join(__dirname, "../support/nested-server.ts")];
    await build({ entryPoints, bundle: true, platform: "node", outfile: join(app.terraform.directory, "main.js") });
    const archive = join(app.terraform.directory, "nested.tar");
    await run("tar", ["-cf", archive, "-C", app.terraform.directory, "main.js", "-C", source(), "node"]);
    const { url } = await app.lab.publish("lab.example/nested.tar", await readFile(archive));
    const output = await onWorker(`mkdir /root/lab; cd /root/lab; curl -sSf ${url} | tar -x; node main.js`);
    expect(JSON.parse(output)).toEqual({
      version: 2,
      controllers: expect.arrayContaining(["cpu", "cpuset", "memory", "pids"]),
      memoryMax: `${64 * 2 ** 20}`,
      left: [],
    });
  },
  SLOW_MS,
);

test(
  "it survives a power cycle, and its pod runs again",
  async () => {
    const before = (await nodeInfo()).bootID;
    await (await app.project.server(WORKER)).reboot();
    await until("a new boot", SLOW_MS, async () => (await nodeInfo()).bootID !== before, 5000);
    const podRuns = async () => (await app.kubectl(["exec", "limited", "--", "true"], { check: false })).code === 0;
    await until("the pod to run", SLOW_MS, podRuns, 10_000);
    expect((await app.program("health", "--timeout", "10m")).code).toBe(0);
  },
  SLOW_MS,
);
