// Settings of a cloud that differ from OpenStack's defaults. They hold for the whole lab meanwhile. No server boots.
import type { Project } from "../../../dev/lab";
import { readPayload } from "../../support/payload";
import { LabApp, type Overrides, PROGRAM } from "../support/lab-app";
import { idOf } from "../support/leftovers";
import { read } from "../support/probes";

const OFF: Overrides = { health: { enabled: false } };
const SMALL: Overrides = { ...OFF, loadBalancer: { provider: "none" } };
let app: LabApp;

const flat = (text: string) => text.replace(/\s+/g, " ");
const refusal = async (props: Overrides) => flat((await app.synth(props).tryRun("plan", "-no-color")).stderr);
const create = async (project: Project, service: "network" | "identity", path: string, kind: string, body: object) =>
  (await project.request<Record<string, { id: string }>>(service, "POST", path, { [kind]: body }))[kind]?.id ?? "";

/** The files of the control plane, which contain the cloud controller's settings. */
async function controlPlaneFiles(): Promise<string> {
  const { files } = readPayload(await (await app.project.server("test-control-plane-1")).userData());
  const text = Object.values(files).join("\n");
  return [text, ...(text.match(/[\w+/]{200,}=*/g) ?? []).map(atob)].join("\n").replaceAll('\\"', '"');
}

async function expectEmptyPlanAndCleanDestroy(given: string[] = []): Promise<void> {
  const stack = app.terraform.stack();
  const { changes, output } = await stack.plan();
  expect([changes, output.includes("Warning")]).toEqual([[], false]);
  await stack.destroy();
  expect((await app.project.inventory()).map(({ id }) => id).sort()).toEqual(given.toSorted());
}

beforeEach(async () => {
  app = await LabApp.create("unusual");
  await app.project.configure({ unbooted: true });
});
afterEach(async () => {
  await Promise.all([app.lab.setOptions("nova", {}), app.lab.setOptions("octavia", {})]);
  await app.dispose();
});

test("a region without Keystone needs keystoneRegion, and the cloud controller keeps the cluster's region", async () => {
  const admin = await app.lab.admin();
  const [service] = await read(admin, "identity", "/services?type=identity");
  const [endpoint] = await read(admin, "identity", `/endpoints?service_id=${service.id}&interface=public`);
  const region = await create(admin, "identity", "/regions", "region", { id: app.project.name });
  const moveTo = (id: string) =>
    admin.request("identity", "PATCH", `/endpoints/${endpoint.id}`, { endpoint: { region_id: id } });
  await moveTo(region);
  try {
    expect(await refusal(SMALL)).toContain("No suitable endpoint could be found");
    const args = [PROGRAM, "doctor", "test", "--dir", app.terraform.stack().directory];
    expect((await app.project.run(process.execPath, args, { check: false })).stdout).toContain(
      `cloudProvider.keystoneRegion: the catalog has no Keystone in region "RegionOne"; set it to one of ${region}`,
    );

    await app.synth({ ...SMALL, cloudProvider: { keystoneRegion: region } }).apply();
    expect(await controlPlaneFiles()).toContain('region="RegionOne"');
    await expectEmptyPlanAndCleanDestroy();
  } finally {
    await moveTo("RegionOne");
    await admin.request("identity", "DELETE", `/regions/${region}`);
  }
});

test("where Nova soft-deletes, forceDelete replaces nothing, and lets a server be replaced", async () => {
  await app.lab.setOptions("nova", { "DEFAULT.reclaim_instance_interval": "3600" });
  const props = { ...SMALL, cloudProvider: false, nodePools: [{ name: "web", count: 1 }] };
  const replacing = (name: string) => ({ ...props, replace: { servers: { [name]: 1 } } });
  await app.synth(props).apply();
  const before = await app.serverIds();
  const { output } = await app.synth(replacing("test-web-1")).tryRun("apply", "-no-color", "-auto-approve");
  expect(flat(output)).toMatch(/Port \S+ is still in use/);

  // This is the way out that docs/troubleshooting.md gives.
  const [{ device_id: kept }] = await read(app.project, "network", "/v2.0/ports?name=test-web-1");
  await app.project.request("compute", "POST", `/servers/${kept}/action`, { forceDelete: null });
  await app.synth({ ...props, forceDelete: true }).apply();
  expect((await app.serverIds())["test-control-plane-1"]).toBe(before["test-control-plane-1"]);

  await app.synth({ ...replacing("test-control-plane-1"), forceDelete: true }).apply();
  expect((await app.serverIds())["test-control-plane-1"]).not.toBe(before["test-control-plane-1"]);
  await expectEmptyPlanAndCleanDestroy();
});

test("a network without port security needs network.portSecurity", async () => {
  const { project } = app;
  const networkId = await create(project, "network", "/v2.0/networks", "network", { port_security_enabled: false });
  const subnet = { network_id: networkId, ip_version: 4, cidr: "10.10.0.0/24" };
  const subnetId = await create(project, "network", "/v2.0/subnets", "subnet", subnet);
  const network = { existing: { networkId, subnetId }, externalNetwork: undefined };
  const props = { ...OFF, network, loadBalancer: { provider: "ovn" }, nodePools: [{ name: "web", count: 1 }] };
  const given = (await project.inventory()).map(({ id }) => id);
  expect(await refusal(props)).toContain("network.portSecurity: the network has port security off");

  await app.synth({ ...props, network: { ...network, portSecurity: false } }).apply();
  expect(Object.keys(await app.serverIds())).toHaveLength(2);
  await expectEmptyPlanAndCleanDestroy(given);
});

test("a cluster whose ports have port security is refused network.portSecurity: false", async () => {
  const networkId = await create(app.project, "network", "/v2.0/networks", "network", {});
  const subnet = { network_id: networkId, ip_version: 4, cidr: "10.10.0.0/24" };
  const subnetId = await create(app.project, "network", "/v2.0/subnets", "subnet", subnet);
  const network = { existing: { networkId, subnetId }, externalNetwork: undefined };
  await app.synth({ ...SMALL, network }).apply();
  expect(await refusal({ ...SMALL, network: { ...network, portSecurity: false } })).toContain(
    "network.portSecurity: false would cut this node off",
  );
});

test("with OVN as the default and no provider named amphora, the API and Services use the other one", async () => {
  await app.lab.setOptions("octavia", {
    "api_settings.enabled_provider_drivers": "amphorav2:Amphora,ovn:OVN",
    "api_settings.default_provider_driver": "ovn",
  });
  await app.synth(OFF).apply();
  expect(await read(app.project, "load-balancer", "/v2/lbaas/loadbalancers")).toMatchObject([
    { provider: "amphorav2" },
  ]);
  expect(await controlPlaneFiles()).toContain('lb-provider="amphorav2"');
  await expectEmptyPlanAndCleanDestroy();
});

test("on an OVN pool, groups come and go without removing the cloud controller's", async () => {
  const { project } = app;
  const group = (name: string) => create(project, "network", "/v2.0/security-groups", "security_group", { name });
  const [ofService, mine] = [await group("lb-sg-service"), await group("mine")];
  const deploy = (securityGroupIds: string[], listeners: { port: number; pool: string }[]) =>
    app
      .synth({
        ...OFF,
        loadBalancer: { provider: "ovn", listeners },
        nodePools: [{ name: "web", count: 1, securityGroupIds }],
      })
      .apply();
  const port = async () => (await read(project, "network", "/v2.0/ports?name=test-web-1"))[0];
  const groups = async () => (await port()).security_groups.sort();
  await deploy([], []);
  const always = [...(await groups()), ofService].sort();
  await project.request("network", "PUT", `/v2.0/ports/${(await port()).id}`, { port: { security_groups: always } });

  await deploy([mine], [{ port: 80, pool: "web" }]);
  expect(await groups()).toEqual([...always, mine, await idOf(app, "security_group", "test-pool-web")].sort());
  await deploy([], []);
  expect(await groups()).toEqual(always);
  await expectEmptyPlanAndCleanDestroy([ofService, mine]);
});
