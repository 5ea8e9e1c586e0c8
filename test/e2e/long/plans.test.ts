// What needs a real cloud but no running node. The servers here never boot.
import { TerraformOutput, TerraformStack } from "cdktf";
import { OpenStackNetwork, OpenStackNodePool, OpenstackProvider } from "cdktf-kube-cluster";
import { type Extend, LabApp, type Overrides } from "../support/lab-app";

let app: LabApp;

beforeEach(async () => {
  app = await LabApp.create("plans");
  await app.project.configure({ unbooted: true });
});
afterEach(async () => {
  await app.lab.setSchedulingRace(false);
  await app.dispose();
});

test("hard anti-affine servers are all placed, every time, though Nova races", async () => {
  await app.lab.setSchedulingRace(true);
  const pools = ["a", "b", "c", "d", "e"];
  app.terraform.synth((root) => {
    const stack = new TerraformStack(root, "pools");
    new OpenstackProvider(stack, "openstack");
    const network = new OpenStackNetwork(stack, "network", { name: "pools", externalNetwork: "public" });
    const { image, flavor } = app.lab.props;
    for (const name of pools) {
      new OpenStackNodePool(stack, name, {
        name,
        count: 3,
        image,
        flavor,
        network,
        antiAffinity: "hard",
        userData: () => "{}",
      });
    }
  });
  await app.terraform.stack().apply();
  for (const name of pools) {
    const servers = await Promise.all([1, 2, 3].map((ordinal) => app.project.server(`${name}-${ordinal}`)));
    expect(new Set(servers.map(({ host }) => host)).size).toBe(3);
  }
});

test("a plan refuses what the lifecycle contract forbids, and keeps the caps that are left out", async () => {
  const base: Overrides = {
    highAvailability: true,
    health: { enabled: false },
    cloudProvider: false,
    loadBalancer: { provider: "ovn" },
    displayName: "First name",
    resources: { cpu: "8", memory: "16Gi" },
  };
  const workers = (count: number): Overrides => ({ nodePools: [{ name: "web", count, flavor: "m1.small" }] });
  const outputs: Extend = (stack, { status }) =>
    new TerraformOutput(stack, "caps", { value: { limits: status.limits, usage: status.usage } });
  const refusal = async (overrides: Overrides, ...args: string[]) => {
    const { exitCode, output } = await app
      .synth({ ...base, ...overrides })
      .tryRun("plan", "-no-color", "-refresh=false", ...args);
    expect(exitCode).toBe(1);
    return output.replace(/\s+/g, " ");
  };

  expect(await refusal(workers(2))).toContain(
    "resources.cpu is 8, but the cluster would take 10 (in all: cpu 10, memory 16384Mi, storage 190Gi)",
  );
  const scaled = {
    cloudProvider: true,
    health: {},
    nodePools: [{ name: "web", count: 0, maxCount: 3, flavor: "m1.small" }],
  };
  expect(await refusal(scaled)).toContain("resources.cpu is 8, but the cluster would take 12");
  expect(await app.project.inventory()).toEqual([]);
  await app.synth(base).apply();

  const protection = { deletionProtection: true };
  expect(await refusal({ ...protection, highAvailability: false, displayName: "Second name", name: "other" })).toMatch(
    /HA_DISABLE_UNSUPPORTED.*name cannot become "other"/,
  );
  expect(await refusal(protection, "-destroy")).toContain("prevent_destroy");
  const twoAtOnce = { servers: { "test-control-plane-1": "x" }, etcdVolumes: { "test-control-plane-2": "x" } };
  const both = await refusal({
    replace: twoAtOnce,
    resources: { memory: "1Ti" },
    ...workers(2),
  });
  expect(await refusal({ displayName: "Second name" })).toContain(
    'displayName cannot change from "First name" to "Second name"',
  );
  expect(both).toContain("replace names test-control-plane-1 and test-control-plane-2 at once");
  expect(both).toContain("resources.cpu is 8");

  const renamed = await app
    .synth({ ...base, name: "other", displayName: "Other", version: "1.36" })
    .plan("-refresh=false");
  const replaced = renamed.changes
    .filter(({ actions }) => actions.length === 2)
    .map(({ address }) => address.split(".")[0]);
  expect(replaced.filter((type) => type === "openstack_compute_instance_v2")).toHaveLength(3);
  expect(replaced.filter((type) => type === "openstack_blockstorage_volume_v3")).toHaveLength(3);
  expect(replaced).not.toContain("openstack_networking_floatingip_v2");
  expect(renamed.changes.filter(({ address }) => address.includes("state_secrets"))).toEqual([]);

  const kept = await app.synth({ ...base, resources: { storage: "1Ti" } }, outputs).plan("-refresh=false");
  const usage = { cpu: "6", memory: "12288Mi", storage: "150Gi" };
  expect(kept.json).toMatchObject({
    output_changes: { caps: { after: { usage, limits: { cpu: "8", memory: "16Gi", storage: "1Ti" } } } },
  });
  const cleared = await app.synth({ ...base, resources: undefined, ...workers(2) }, outputs).plan("-refresh=false");
  expect(
    (cleared.json as { output_changes?: { caps: { after: { limits: object } } } }).output_changes?.caps.after.limits,
  ).toEqual({ cpu: "", memory: "", storage: "" });
});
