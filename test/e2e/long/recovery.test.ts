import { readFileSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import type { RunResult } from "../../../dev/lab";
import { until } from "../../../dev/lab/until";
import { tool } from "../../../dev/tools";
import { leaks, secretsIn } from "../../support/secrets";
import type { TerraformCommands } from "../../support/terraform";
import { LabApp, type Overrides, PROGRAM, STACK } from "../support/lab-app";
import { allIds, idOf, make, makeClaim, makeService, makeVolume, ownerOf } from "../support/leftovers";

const MEMBERS = [1, 2, 3].map((ordinal) => `test-control-plane-${ordinal}`);
const [FIRST = "", SECOND = "", THIRD = ""] = MEMBERS;
const CLUSTER: Overrides = { highAvailability: true, backup: { every: "1m", keep: 1 }, cloudProvider: { csi: false } };

let app: LabApp;
let stack: TerraformCommands;
let owner: string;
let snapshot: { url: string; sha256: string };

const file = (name: string): string => join(app.terraform.directory, name);
const deploy = (more: Overrides = {}): Promise<unknown> => (stack = app.synth({ ...CLUSTER, ...more })).apply();
const write = (name: string): Promise<RunResult> =>
  app.kubectl(["create", "secret", "generic", name, `--from-literal=v=${name}`]);

async function program(...args: string[]): Promise<RunResult> {
  return app.project.run(process.execPath, [PROGRAM, ...args], {
    cwd: stack.directory,
    env: { TERRAFORM_BINARY_NAME: await tool("terraform") },
  });
}

/** Secrets, since they are also encrypted with a key from the state. */
async function written(): Promise<string[]> {
  const { items } = (await app.get("secrets")) as { items: { data: { v: string } }[] };
  return items.map(({ data }) => Buffer.from(data.v, "base64").toString());
}

async function revision(): Promise<number> {
  return Number(
    JSON.parse((await app.kubectl(["get", "--raw", "/api/v1/namespaces"])).stdout).metadata.resourceVersion,
  );
}

async function cutPower(names: readonly string[]): Promise<void> {
  await Promise.all(names.map(async (name) => (await app.project.server(name)).powerOff()));
}

/** A Service's load balancer, address and security group, and a claim's volume. Gives the volume's id. */
async function leaveBehind(owner: string, subnet: string): Promise<string> {
  await makeService(app, owner, subnet);
  return makeVolume(app, owner);
}

beforeAll(async () => {
  app = await LabApp.create("recovery");
  await deploy();
  owner = ownerOf(app);
});
afterAll(() => app.dispose());

test("backup saves a snapshot with only the kubeconfig", async () => {
  await write("before");
  const { code, stdout, stderr } = await app.program("backup", "--output", file("etcd.db"));
  expect({ code, stderr }).toEqual({ code: 0, stderr: expect.stringMatching(/^Saved and verified/) });
  snapshot = await app.lab.publish(`${app.project.name}.example/etcd.db`, readFileSync(file("etcd.db")));
  expect(stdout).toContain(snapshot.sha256);
});

test("a node gives no snapshot without a ticket", async () => {
  const { stdout } = await (await app.project.server(FIRST)).exec("nc", ["127.0.0.1", "2383"], { input: "guess\n" });
  expect(stdout).toBe("");
});

test("import adopts the cluster into a fresh state, and the next deploy replaces nothing", async () => {
  const before = await allIds(app);
  const secrets = secretsIn(app.terraform.statePath(STACK));
  await program("export", "test", "--output", file("bundle.json"));
  expect(statSync(file("bundle.json")).mode & 0o777).toBe(0o600);
  rmSync(app.terraform.statePath(STACK));
  stack = app.synth(CLUSTER);

  const { output } = await program("import", "test", "--bundle", file("bundle.json"));
  const plan = await stack.plan();

  expect(output).not.toMatch(/not found|not adopted/);
  expect(
    plan.changes.filter(({ address, actions }) => address.startsWith("openstack_") || actions.includes("delete")),
  ).toEqual([]);
  expect(plan.changes.filter(({ address }) => address.includes("opened"))).toEqual([]);
  expect(leaks(secrets, output + plan.output)).toEqual([]);
  await stack.apply();
  expect(await allIds(app)).toEqual(before);
});

test("scheduled snapshots replace older ones", async () => {
  const server = await app.project.server(FIRST);
  await until("a second snapshot", 150_000, async () => {
    const saved = [...(await server.console()).matchAll(/saved snapshot (\S+)/g)].map((match) => match[1]);
    const { stdout } = await server.exec("ls", ["/var/lib/etcd/snapshots"], { check: false });
    return new Set(saved).size > 1 && stdout.trim() === saved.at(-1);
  });
  expect((await app.get("node", FIRST)).metadata.annotations["kube-cluster/backup"]).toMatch(/Z\.db\.gz$/);
});

test("restore brings the cluster back after all three volumes are lost", async () => {
  await write("lost");
  const seen = await revision();
  await cutPower(MEMBERS);
  for (const name of MEMBERS) await app.project.wipeVolume(`${name}-data`);

  await deploy({ restore: { id: 1, ...snapshot } });

  expect(await written()).toEqual(["before"]);
  expect(await revision()).toBeGreaterThan(seen);
  expect((await app.get("node", FIRST)).spec.providerID).toContain((await app.project.server(FIRST)).id);
});

test("new servers on the same volumes do not restore again", async () => {
  await write("later");
  await cutPower(MEMBERS);
  const servers = Object.fromEntries(MEMBERS.map((name) => [name, "again"]));

  await deploy({ restore: { id: 1, ...snapshot }, replace: { servers, recovery: true } });

  expect(await written()).toEqual(["before", "later"]);
});

test("the one member that is left brings back a cluster that has lost its quorum", async () => {
  await cutPower([FIRST, THIRD]);
  for (const name of [FIRST, THIRD]) await app.project.wipeVolume(`${name}-data`);

  await deploy({ restore: { id: 2, node: SECOND } });

  expect(await written()).toEqual(["before", "later"]);
});

describe("destroy", () => {
  let bystanders: string[];

  beforeAll(async () => {
    const before = await allIds(app);
    const { networks } = await app.project.request<{ networks: { id: string }[] }>(
      "network",
      "GET",
      "/v2.0/networks?router:external=true",
    );
    const network = await make(app, "network", "/v2.0/networks", "network", { name: "theirs" });
    const { id: subnet = "" } = await make(app, "network", "/v2.0/subnets", "subnet", {
      network_id: network.id,
      cidr: "10.99.0.0/24",
      ip_version: 4,
      enable_dhcp: false,
    });
    const router = await make(app, "network", "/v2.0/routers", "router", {
      external_gateway_info: { network_id: networks[0]?.id },
    });
    await app.project.request("network", "PUT", `/v2.0/routers/${router.id}/add_router_interface`, {
      subnet_id: subnet,
    });
    await leaveBehind(`${owner}-0123456789ab`, subnet);
    bystanders = await until("their load balancer", 60_000, async () => {
      const { loadbalancers } = await app.project.request<{ loadbalancers: { provisioning_status: string }[] }>(
        "load-balancer",
        "GET",
        "/v2/lbaas/loadbalancers",
      );
      return (
        loadbalancers.every(({ provisioning_status: status }) => status === "ACTIVE") &&
        (await allIds(app)).filter((id) => !before.includes(id))
      );
    });
  });

  test("of a live cluster removes what Kubernetes made, but for a retained volume", async () => {
    await makeService(app, owner, await idOf(app, "subnet", "test"));
    const volume = await makeClaim(app, owner, "Delete");
    const retained = await makeClaim(app, owner, "Retain");
    const { id: server } = await app.project.server(FIRST);
    await app.project.request("compute", "POST", `/servers/${server}/os-volume_attachments`, {
      volumeAttachment: { volumeId: volume },
    });
    await app.kubectl(["create", "service", "loadbalancer", "real", "--tcp=80"]);
    await until("the cloud controller's load balancer", 120_000, () =>
      idOf(app, "loadbalancer", `kube_service_${owner}_default_real`),
    );
    expect((await program("orphans", "test", "--delete")).stdout).toContain("its cluster still stands");

    const { output } = await stack.destroy();

    expect(output).toContain(`kept volume ${retained}: its PersistentVolume says Retain`);
    expect(await allIds(app)).toEqual([...bystanders, retained].sort());
    await program("orphans", "test", "--delete");
    expect(await allIds(app)).toContain(retained);
    await program("orphans", "test", "--delete", "--also", retained);
    expect(await allIds(app)).toEqual(bystanders);
  });

  test("of a dead cluster goes by the marks, after import has found what a killed deploy left outside the state", async () => {
    await app.project.configure({ unbooted: true });
    await deploy({ highAvailability: false, health: { enabled: false } });
    const addresses = (await stack.run("state", "list")).stdout.split("\n");
    await stack.run(
      "state",
      "rm",
      ...addresses.filter((address) => /^openstack_(compute_instance|lb_member|networking_port)/.test(address)),
    );
    await program("import", "test");
    expect((await stack.plan()).changes.filter(({ address }) => address.startsWith("openstack_"))).toEqual([]);
    const { volumes } = await app.project.request<{ volumes: { metadata: Record<string, string> }[] }>(
      "volume",
      "GET",
      `/volumes/detail?name=${FIRST}-data`,
    );
    const volume = await leaveBehind(
      `test-${volumes[0]?.metadata["kube-cluster-id"]}`,
      await idOf(app, "subnet", "test"),
    );

    const { output } = await stack.destroy();

    expect(output).toContain(`kept volume ${volume}: its reclaim policy is unknown`);
    expect(await allIds(app)).toEqual([...bystanders, volume].sort());
  });
});
