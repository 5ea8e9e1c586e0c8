// Deploys that must not take nodes out. Each test builds on the ones before.
import { BUSYBOX_IMAGE } from "../../../dev/lab";
import { LabApp, type Overrides } from "../support/lab-app";

const WORKERS = ["test-web-1", "test-web-2"];
let app: LabApp;
let serverIds: Record<string, string>;

const synth = (count: number, more: Overrides = {}) =>
  app.synth({ cloudProvider: false, loadBalancer: { provider: "none" }, nodePools: [{ name: "web", count }], ...more });
const tryDeploy = (count: number, more: Overrides) =>
  synth(count, more).tryRun("apply", "-no-color", "-auto-approve", "-refresh=false");
const pods = async () => (await app.kubectl(["get", "pods", "-o", "name"])).stdout;

beforeAll(async () => {
  app = await LabApp.create("drains");
  await synth(2).apply();
  serverIds = await app.serverIds();
});
afterAll(() => app.dispose());

test("replacing every worker at once evicts nothing, and names the safe way", async () => {
  await app.kubectl(["create", "deployment", "shop", `--image=${BUSYBOX_IMAGE}`, "--replicas=2", "--", "sleep", "inf"]);
  await app.kubectl(["create", "poddisruptionbudget", "shop", "--selector=app=shop", "--min-available=1"]);
  await app.kubectl(["wait", "--for=jsonpath={.status.disruptionsAllowed}=1", "pdb/shop", "--timeout=120s"]);
  const before = await pods();

  const servers = Object.fromEntries(WORKERS.map((name) => [name, "all"]));
  const { exitCode, output } = await tryDeploy(2, { replace: { servers } });

  expect(output).toContain("This deploy takes out test-web-1, test-web-2 at once");
  expect([exitCode, await pods(), await app.serverIds()]).toEqual([1, before, serverIds]);
  expect((await app.kubectl(["get", "nodes"])).stdout).not.toContain("SchedulingDisabled");
});

test("a node whose drain alone is replaced comes back", async () => {
  const stack = synth(2);
  const addresses = (await stack.run("state", "list")).stdout.split("\n");
  const { output } = await stack.apply(
    "-refresh=false",
    `-replace=${addresses.find((a) => a.endsWith('["test-web-2"]'))}`,
  );
  expect(output).toMatch(/test-web-2: removed from the cluster[^]*registered it again[^]*\] healthy/);
  expect(await app.serverIds()).toEqual(serverIds);
  expect((await app.kubectl(["get", "nodes"])).stdout).toMatch(/test-web-2 +Ready /);
});

describe("from outside apiAllowedCidrs", () => {
  const outside: Overrides = {
    network: { apiAllowedCidrs: ["192.0.2.1/32"] },
    timeouts: { update: "1s", delete: "1s" },
  };

  test("a live node is not deleted", async () => {
    await synth(2, { ...outside, health: { enabled: false } }).apply("-refresh=false");
    const { exitCode, output } = await tryDeploy(1, outside);
    expect(output).toContain("Node test-web-2 was not drained, and its server stays");
    expect(output).not.toContain("could not be asked");
    expect([exitCode, await app.serverIds()]).toEqual([1, serverIds]);
  });

  test("but one that Nova reports as switched off is", async () => {
    await (await app.project.server("test-web-2")).powerOff();
    const { output } = await tryDeploy(1, outside);
    expect(output).toContain("test-web-2: not drained, since the API does not answer and its server is not running");
    expect(await app.serverIds()).toEqual({ ...serverIds, "test-web-2": undefined });
  });
});
