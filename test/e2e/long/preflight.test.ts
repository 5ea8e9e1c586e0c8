// The checks before a first deploy, against the real services. No server boots.
import type { Project } from "../../../dev/lab";
import { LabApp, type Overrides, PROGRAM } from "../support/lab-app";
import { read } from "../support/probes";

let app: LabApp;
let admin: Project;
const flavorIds: string[] = [];
const OFF = { health: { enabled: false } };

const oneLine = (text: string): string => text.replace(/\s+/g, " ");

async function addFlavor(id: string, name: string, disk: number): Promise<void> {
  const flavor = { id, name, vcpus: 2, ram: 2048, disk, "os-flavor-access:is_public": false };
  await admin.request("compute", "POST", "/flavors", { flavor });
  flavorIds.push(id);
  await admin.request("compute", "POST", `/flavors/${id}/action`, { addTenantAccess: { tenant: app.project.id } });
}

const doctor = (...args: string[]) =>
  app.project.run(process.execPath, [PROGRAM, "doctor", "test", "--dir", app.terraform.stack().directory, ...args], {
    check: false,
  });

const setInstances = (instances: number) =>
  admin.request("compute", "PUT", `/os-quota-sets/${app.project.id}`, { quota_set: { instances } });

beforeAll(async () => {
  app = await LabApp.create("preflight");
  admin = await app.lab.admin();
  await app.project.configure({ unbooted: true });
  await addFlavor(`general1-${app.project.name}`, `2 GB General ${app.project.name}`, 0);
});

afterAll(async () => {
  await app.dispose();
  for (const id of flavorIds) await admin.request("compute", "DELETE", `/flavors/${id}`);
});

test("a first plan and doctor name every problem at once, and nothing is created", async () => {
  const { id } = app.project;
  await setInstances(100);
  await admin.request("volume", "PUT", `/os-quota-sets/${id}`, { quota_set: { gigabytes: 5 } });
  await admin.request("network", "PUT", `/v2.0/quotas/${id}`, { quota: { floatingip: 0 } });
  await admin.request("load-balancer", "PUT", `/v2/lbaas/quotas/${id}`, { quota: { load_balancer: 0 } });
  const stack = app.synth({
    image: "flatcar-stabel",
    flavor: "m1.meduim",
    network: { externalNetwork: "pubic" },
    nodePools: [{ name: "web", count: 105, zones: ["az9"], flavor: flavorIds[0] }],
    etcd: { volume: { type: "ssd" } },
    dns: { zone: "example.org" },
    loadBalancer: { provider: "f5" },
    cloudProvider: { roles: ["wizard"] },
  });
  const problems = [
    'image: there is no Flatcar or Fedora CoreOS image "flatcar-stabel"; use one of flatcar-beta, flatcar-stable',
    'flavor: there is no flavor "m1.meduim"; use one of 2 GB General',
    'network.externalNetwork: there is no external network "pubic"; use one of public',
    `nodePools[web].flavor: "${flavorIds[0]}" has no disk; set bootVolume`,
    'nodePools[web].zones: there is no compute zone "az9"; use one of az1, az2, az3',
    'etcd.volume.type: there is no volume type "ssd"',
    'dns.zone: there is no DNS zone "example.org"; the project sees none',
    'loadBalancer.provider: there is no Octavia provider "f5"; use one of amphora, ovn',
    'cloudProvider.roles: there is no role of this login named "wizard"',
    "nodePools[web]: the quota of instances is 6 short: this adds 106, and 0 of 100 are in use",
    "etcd.volume: the quota of volume GiB is 5 short",
    "network: the quota of floatingips is 1 short",
    "loadBalancer: the quota of load balancers is 1 short",
  ];

  const { exitCode, stderr } = await stack.tryRun("apply", "-no-color", "-auto-approve");
  expect([exitCode, stderr.match(/^Error: .*/gm)]).toEqual([1, ["Error: Resource postcondition failed"]]);
  expect(problems.filter((problem) => !oneLine(stderr).includes(problem))).toEqual([]);
  expect(await app.project.inventory()).toEqual([]);

  const { code, stdout, stderr: errors } = await doctor();
  expect([code, errors, problems.filter((problem) => !stdout.includes(problem))]).toEqual([1, "", []]);

  await admin.request("volume", "PUT", `/os-quota-sets/${id}`, { quota_set: { gigabytes: 1000 } });
  await admin.request("network", "PUT", `/v2.0/quotas/${id}`, { quota: { floatingip: 1 } });
  await admin.request("load-balancer", "PUT", `/v2/lbaas/quotas/${id}`, { quota: { load_balancer: 1 } });
});

describe("on a cloud with a diskless flavor whose id looks like a name, and with just enough quota", () => {
  const synth = (overrides: Overrides = {}) =>
    app.synth({
      ...OFF,
      bootVolume: { sizeGiB: 20 },
      tags: ["env=lab"],
      nodePools: [{ name: "web", count: 1, flavor: { id: flavorIds[0] ?? "" } }],
      flavor: flavorIds[0],
      ...overrides,
    });

  test("the cluster deploys without a warning, and what it has does not count twice", async () => {
    await setInstances(2);
    expect((await synth().apply()).output).not.toContain("Warning");
    const { empty, output } = await synth().plan();
    expect([empty, output.includes("Warning")]).toEqual([true, false]);
    expect((await read(app.project, "network", "/v2.0/ports?tags=env=lab")).length).toBe(3);
    const { code, stdout } = await doctor("--json");
    const { ok, checks } = JSON.parse(stdout);
    expect([code, ok, checks.filter(({ status }: { status: string }) => status !== "passed")]).toEqual([0, true, []]);
  });

  test("a later plan only warns, and new tags replace nothing", async () => {
    const { output, changes } = await synth({ nodePools: [{ name: "web", count: 3 }], tags: ["env=test"] }).plan();
    expect(oneLine(output)).toContain(
      "nodePools[web]: the quota of instances is 2 short: this adds 2, and 2 of 2 are in use",
    );
    expect(
      changes.filter(({ address, actions }) => address.startsWith("openstack_") && actions.includes("delete")),
    ).toEqual([]);
  });

  test("a second cluster of that name is refused, unless the checks are turned off", async () => {
    const stack = synth();
    const plan = ["plan", "-no-color", "-state=second.tfstate"];
    expect(oneLine((await stack.tryRun(...plan)).stderr)).toMatch(
      /name: the project already has a cluster "test" \(kube-cluster-id=\w{12}\)/,
    );
    const env = { KUBE_CLUSTER_SKIP_PREFLIGHT: "1" };
    expect((await app.project.run("terraform", plan, { cwd: stack.directory, env })).stdout).toContain("Plan: ");
  });

  test("no quota stops a destroy", async () => {
    await admin.request("compute", "PUT", `/os-quota-sets/${app.project.id}`, {
      quota_set: { instances: 0, force: true },
    });
    await synth({ nodePools: [{ name: "web", count: 3 }] }).destroy();
    expect(await app.project.inventory()).toEqual([]);
    await setInstances(10);
  });
});

test("nodes on a dual-stack network get their IPv4 address, although Neutron lists the other first", async () => {
  const create = async (kind: string, body: object) =>
    (await app.project.request<Record<string, { id: string }>>("network", "POST", `/v2.0/${kind}s`, { [kind]: body }))[
      kind
    ]?.id ?? "";
  const networkId = await create("network", { name: "dual" });
  const subnetId = await create("subnet", { network_id: networkId, ip_version: 4, cidr: "203.0.113.0/24" });
  await create("subnet", {
    network_id: networkId,
    ip_version: 6,
    cidr: "2001:db8::/64",
    ipv6_address_mode: "slaac",
    ipv6_ra_mode: "slaac",
  });
  const network = { existing: { networkId, subnetId }, externalNetwork: undefined };
  const stack = app.synth({ ...OFF, network, cloudProvider: false, loadBalancer: { provider: "none" } });
  await stack.apply();
  const [port] = await read(app.project, "network", "/v2.0/ports?name=test-control-plane-1");
  expect(port.fixed_ips.map(({ ip_address: ip }: { ip_address: string }) => ip.includes(":"))).toEqual([true, false]);
  expect((await stack.outputs()).address).toMatch(/^203\.0\.113\./);
});
