// One booted cluster meets every way to take things away. Each test builds on the ones before.
import { readFileSync, truncateSync, writeFileSync } from "node:fs";
import { TerraformStack } from "cdktf";
import { OpenstackProvider } from "cdktf-kube-cluster";
import { until } from "../../dev/lab/until";
import type { TerraformCommands } from "../support/terraform";
import { killAt } from "./support/kill";
import { LabApp, type Overrides, STACK } from "./support/lab-app";
import { allIds, idOf, makeClaim, ownerOf } from "./support/leftovers";
import { read } from "./support/probes";

const PROPS: Overrides = {
  nodePools: [{ name: "web", count: 2 }],
  cloudProvider: { csi: false },
  deletionProtection: true,
};

let app: LabApp;
let stack: TerraformCommands;
let volumes: { database: string; scratch: string };
let keptAddress: string;

const synth = (more: Overrides = {}) => (stack = app.synth({ ...PROPS, ...more }));
const flat = (text: string) => text.replace(/\s+/g, " ");
const planText = async (more: Overrides, ...args: string[]) =>
  flat((await synth(more).plan("-refresh=false", ...args)).output);
const addresses = async (pattern: RegExp) =>
  (await stack.run("state", "list")).stdout.split("\n").filter((line) => pattern.test(line));
const flags = async (flag: string, pattern: RegExp) =>
  (await addresses(pattern)).map((address) => `${flag}=${address}`);
// The Node of test-web-2 outlives its server until the cloud controller notices, which takes about a minute.
const schedulable = async () =>
  (await app.get("nodes", "--field-selector=spec.unschedulable=false,metadata.name!=test-web-2")).items.map(
    (node: { metadata: { name: string } }) => node.metadata.name,
  );

beforeAll(async () => {
  app = await LabApp.create("destroy");
  await synth().apply();
  const owner = ownerOf(app);
  volumes = { database: await makeClaim(app, owner, "Delete"), scratch: await makeClaim(app, owner, "Delete") };
  await app.project.request(
    "compute",
    "POST",
    `/servers/${await idOf(app, "server", "test-web-1")}/os-volume_attachments`,
    {
      volumeAttachment: { volumeId: volumes.database },
    },
  );
  const addressOf = async (name: string): Promise<string> => {
    await app.kubectl(["create", "service", "loadbalancer", name, "--tcp=80"]);
    return until(name, 180_000, async () => (await app.get("service", name)).status.loadBalancer.ingress?.[0].ip, 1000);
  };
  [keptAddress] = await Promise.all([addressOf("kept"), addressOf("plain")]);
  await app.kubectl(["annotate", "service", "kept", "loadbalancer.openstack.org/keep-floatingip=true"]);
});
afterAll(() => app.dispose());

describe("a plan", () => {
  test("names the nodes that restart, and the programs", async () => {
    const text = await planText({
      apiServer: { extraArgs: { v: 3 } },
      nodePools: [{ name: "web", count: 3, files: [{ path: "/etc/note", contents: "x" }] }],
    });
    expect(text).toContain("Not drained, with a restart of kube-apiserver: test-control-plane-1.");
    expect(text).toContain("Updated without a drain or a restart: test-web-1, test-web-2.");
    expect(text).not.toMatch(/OUTAGE|known after apply.{0,40}check/i);
  });

  test("says nothing of restarts for a label", async () => {
    const text = await planText({ nodePools: [{ name: "web", count: 2, labels: { tier: "web" } }] });
    expect(text).toContain('+ "nodePools[web].labels.tier" = "web"');
    expect(text).not.toContain("Warning");
  });

  test("names the nodes that drain", async () => {
    expect(await planText({ proxy: { url: "http://proxy.example:3128" } })).toMatch(
      /Drained, with a restart of containerd[^:]*: test-web-1, test-web-2\./,
    );
  });

  test("warns when every worker goes at once, by a prop or by -replace", async () => {
    const warning = "OUTAGE: it takes out 2 of 2 workers at once (test-web-1, test-web-2), but maxUnavailable is 1.";
    expect(await planText({ replace: { servers: { "test-web-1": 1, "test-web-2": 1 } } })).toContain(warning);
    expect(
      await planText({}, ...(await flags("-replace", /^openstack_compute_instance_v2.cluster_pools_web/))),
    ).toContain(warning);
    expect(await planText({ nodePools: [] })).toContain('OUTAGE: it takes out every node of pool "web"');
  });

  test("says that a new name loses all data", async () => {
    expect(await planText({ name: "other", deletionProtection: false })).toContain("ALL ITS DATA WILL BE LOST");
  });

  test("is refused without the cluster in the code", async () => {
    const bare = app.terraform
      .synth((root) => new OpenstackProvider(new TerraformStack(root, STACK), "openstack"))
      .stack();
    const { exitCode, output } = await bare.tryRun("plan", "-no-color");
    expect({ exitCode, output }).toEqual({
      exitCode: 1,
      output: expect.stringContaining("destroy_the_cluster_before_you_remove"),
    });
  });

  test("is refused for a blank volume under the only etcd member, and warns of it without protection", async () => {
    synth();
    const replacing = await flags("-replace", /^openstack_blockstorage/);
    for (const targets of [[], await flags("-target", /^openstack_blockstorage/)]) {
      const { exitCode, output } = await synth().tryRun(
        "plan",
        "-no-color",
        "-refresh=false",
        ...replacing,
        ...targets,
      );
      expect(exitCode).toBe(1);
      expect(flat(output)).toContain(
        "ALL KUBERNETES OBJECTS WILL BE LOST. deletionProtection is on, so it is refused.",
      );
    }
    const replace = { etcdVolumes: { "test-control-plane-1": 1 } };
    expect(await planText({ replace, deletionProtection: false })).toContain("ALL KUBERNETES OBJECTS WILL BE LOST.");
  });

  test("is refused for a targeted destroy that takes the control plane", async () => {
    const { output } = await synth().tryRun(
      "plan",
      "-no-color",
      "-destroy",
      ...(await flags("-target", /^null_resource.*stored-credential/)),
    );
    expect(flat(output)).toContain("deletionProtection is on");
  });
});

test("new keys are refused under -target too, and a state that has got them is not deployed", async () => {
  const [keys = ""] = await addresses(/^null_resource.cluster_state_secrets/);
  const path = app.terraform.statePath(STACK);
  const applyKeys = (...args: string[]) =>
    synth().tryRun("apply", "-no-color", "-auto-approve", `-target=${keys}`, ...args);

  expect(flat((await applyKeys(`-replace=${keys}`)).output)).toContain("the cluster's keys were kept");
  expect((await stack.plan("-refresh=false")).changes).toEqual([]);

  // Terraform runs no destroy step for a tainted resource.
  const original = readFileSync(path);
  await stack.run("taint", keys);
  await applyKeys();
  const { exitCode, output } = await stack.tryRun("plan", "-no-color", "-refresh=false");
  writeFileSync(path, original);
  expect(exitCode).toBe(1);
  expect(flat(output)).toContain("are not those of the running cluster. Restore the state");
  expect(output).not.toContain("PRIVATE KEY");
});

test("a targeted destroy of a worker removes that server, and nothing else", async () => {
  const [before, server] = [await allIds(app), await idOf(app, "server", "test-web-2")];
  await stack.destroy(...(await flags("-target", /^openstack_compute_instance_v2.cluster_pools_web_2/)));
  expect(await allIds(app)).toEqual(before.filter((id) => id !== server));
  expect((await read(app.project, "volume", `/volumes/${volumes.database}`)).status).toBe("in-use");
  expect(await schedulable()).toEqual(["test-control-plane-1", "test-web-1"]);
  await app.get("-n", "kube-system", "daemonset", "openstack-cloud-controller-manager");
});

test("the next deploy takes the cluster back into service, and erases the destroy's notes", async () => {
  await synth({ nodePools: [{ name: "web", count: 1 }] }).apply();
  expect(await app.status()).toMatchObject({ phase: "Running" });
  expect((await read(app.project, "volume", `/volumes/${volumes.database}`)).metadata).not.toHaveProperty(
    "kube-cluster-reclaim-policy",
  );
});

test("-replace of the steps of a destroy deletes nothing", async () => {
  const before = await allIds(app);
  await stack.apply(...(await flags("-replace", /^null_resource.cluster_(fleet_teardown|cleanup)/)));
  expect(await allIds(app)).toEqual(before);
});

test("a new floating IP gets into the API's certificate", async () => {
  const { output } = await stack.apply(...(await flags("-replace", /^openstack_networking_floatingip_v2/)));
  expect(output).toContain("test-control-plane-1: updated");
  expect(await app.status()).toMatchObject({ phase: "Running" });
});

test("a targeted destroy of a rule removes no server, volume or load balancer, and drains no node", async () => {
  const before = await allIds(app);
  await stack.destroy(
    ...(await flags("-target", /^openstack_networking_secgroup_rule_v2.cluster_security_nodes_tcp-30000/)),
  );
  expect(await addresses(/fleet_teardown/)).toEqual([]);
  expect(await allIds(app)).toEqual(before);
  expect(await schedulable()).toEqual(["test-control-plane-1", "test-web-1"]);
});

test("a destroy that is killed again and again leaves only what the cluster says to keep, even if it said so late", async () => {
  await app.kubectl(["patch", "pv", volumes.database, "-p", '{"spec":{"persistentVolumeReclaimPolicy":"Retain"}}']);
  const unprotected = { deletionProtection: false, nodePools: [{ name: "web", count: 1 }] };
  await killAt(app, synth(unprotected), /openstack_compute_instance\S+ Destroying/, "SIGKILL", "destroy");
  // This is what a kill leaves while Terraform writes the state.
  truncateSync(app.terraform.statePath(STACK));
  synth(unprotected);
  for (const point of [/deleting load balancer/, /openstack_networking_router_interface\S+ Destroying/]) {
    await killAt(app, stack, point, "SIGKILL", "destroy");
  }
  const { output } = await stack.destroy();

  expect(output).toContain(`kept volume ${volumes.database}: its PersistentVolume says Retain`);
  expect((await app.project.inventory()).map(({ kind }) => kind).sort()).toEqual(["floatingip", "volume"]);
  expect(await allIds(app)).toContain(volumes.database);
  expect(await read(app.project, "network", "/v2.0/floatingips")).toMatchObject([{ floating_ip_address: keptAddress }]);
});
