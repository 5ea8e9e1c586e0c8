// What happens outside Terraform replaces nothing, and what a deploy cannot apply is reported. No server boots.
import { readFileSync, writeFileSync } from "node:fs";
import { TerraformOutput } from "cdktf";
import type { Project } from "../../../dev/lab";
import { until } from "../../../dev/lab/until";
import type { Plan } from "../../support/terraform";
import { publishImage } from "../support/images";
import { type Extend, LabApp, type Overrides, STACK } from "../support/lab-app";
import { read } from "../support/probes";
import { lostIn, warningsIn } from "../support/reports";

let app: LabApp;
let admin: Project;
let props: Overrides;
let externalId: string;
let flavorId: string;

const usage: Extend = (stack, cluster) => new TerraformOutput(stack, "usage", { value: cluster.status.usage });
const usageIn = ({ json }: Plan): unknown =>
  (json as { output_changes: { usage: { after: unknown } } }).output_changes.usage.after;

async function idOf(kind: string, name: string): Promise<string> {
  return (await app.project.inventory()).find((item) => item.kind === kind && item.name === name)?.id ?? "";
}

async function addExternalNetwork(name: string, cidr: string): Promise<string> {
  const { network } = await admin.request<{ network: { id: string } }>("network", "POST", "/v2.0/networks", {
    network: { name, project_id: app.project.id, "router:external": true },
  });
  const subnet = { network_id: network.id, project_id: app.project.id, ip_version: 4, cidr, enable_dhcp: false };
  await admin.request("network", "POST", "/v2.0/subnets", { subnet });
  return network.id;
}

const rename = (id: string, name: string): Promise<unknown> =>
  admin.request("network", "PUT", `/v2.0/networks/${id}`, { network: { name } });

/** Plans from a state in which the provider has read these values, as it does from replies that the lab never gives. */
async function planAfterReading(values: Record<string, object>): Promise<Plan> {
  const path = app.terraform.statePath(STACK);
  const original = readFileSync(path, "utf8");
  const state = JSON.parse(original) as {
    resources: { type: string; mode: string; instances: { attributes: object }[] }[];
  };
  for (const { type, instances } of state.resources.filter(({ mode }) => mode === "managed"))
    for (const { attributes } of instances) Object.assign(attributes, values[type]);
  writeFileSync(path, JSON.stringify(state));
  try {
    return await app.synth(props).plan("-refresh=false");
  } finally {
    writeFileSync(path, original);
  }
}

beforeAll(async () => {
  app = await LabApp.create("outside");
  admin = await app.lab.admin();
  await app.project.configure({ unbooted: true });
  const { name } = app.project;
  externalId = await addExternalNetwork(`${name}-public`, "100.64.7.0/25");
  await publishImage(app.lab, app.project, "ours");
  const flavor = { name, vcpus: 3, ram: 1024, disk: 20, "os-flavor-access:is_public": false };
  flavorId = (await admin.request<{ flavor: { id: string } }>("compute", "POST", "/flavors", { flavor })).flavor.id;
  await admin.request("compute", "POST", `/flavors/${flavorId}/action`, {
    addTenantAccess: { tenant: app.project.id },
  });
  props = {
    image: "ours",
    health: { enabled: false },
    cloudProvider: false,
    network: { externalNetwork: `${name}-public` },
    nodePools: [{ name: "web", count: 2, flavor: flavorId }],
  };
  expect(warningsIn((await app.synth(props).apply()).output)).toEqual([]);
});

afterAll(async () => {
  await app.dispose();
  await admin.request("compute", "DELETE", `/flavors/${flavorId}`);
});

test("no odd reply replaces a server, volume, port, floating IP or load balancer", async () => {
  const plan = await planAfterReading({
    openstack_compute_instance_v2: {
      network: [],
      key_pair: "from-a-rebuild",
      availability_zone: "",
      hypervisor_hostname: "another",
      flavor_id: "",
      flavor_name: "",
      image_name: "Image not found",
    },
    openstack_blockstorage_volume_v3: { availability_zone: "x", snapshot_id: "x", source_vol_id: "x", backup_id: "x" },
    openstack_networking_port_v2: { network_id: "", device_id: "", device_owner: "", mac_address: "fa:16:3e:00:00:01" },
    openstack_networking_floatingip_v2: { pool: "", dns_name: "api" },
    openstack_networking_subnet_v2: { subnetpool_id: "x" },
    openstack_lb_loadbalancer_v2: { availability_zone: "x", vip_port_id: "", flavor_id: "x", vip_subnet_id: "" },
  });
  expect(lostIn(plan)).toEqual([]);
});

test("an imported server, of which Nova does not tell everything, is not reported", async () => {
  const untold = { config_drive: null, user_data: null, scheduler_hints: [], metadata: {} };
  const { output } = await planAfterReading({ openstack_compute_instance_v2: untold });
  expect(warningsIn(output)).toEqual([]);
});

test("a newer image under the same name is reported, and leaves the plan empty", async () => {
  await publishImage(app.lab, app.project, "ours");
  const { empty, output } = await app.synth(props).plan();
  expect(warningsIn(output)).toEqual([
    expect.stringMatching(/^image: .* test-control-plane-1\. .* image: .* test-web-1, test-web-2\. /),
  ]);
  expect(empty).toBe(true);
});

test("usage counts the servers as they are, and a report ends with the servers that it names", async () => {
  const web = { name: "web", count: 3, flavor: "m1.small", antiAffinity: "soft" } as const;
  props = { ...props, nodePools: [web], replace: { servers: { "test-web-1": "a", "test-control-plane-1": "a" } } };
  const stack = app.synth(props, usage);
  const during = warningsIn((await stack.apply()).output);
  const after = await stack.plan("-refresh=false");
  expect(during[0]?.match(/\w+(?=: these)|test-\S+-\d/g)?.join(" ")).toBe(
    "flavor test-web-2 image test-web-2 antiAffinity test-web-2",
  );
  expect([...new Set(during)]).toEqual(warningsIn(after.output));
  expect(after.changes).toEqual([]);
  // One m1.medium, two m1.small of two cores each, and the one that has kept its three cores.
  expect(usageIn(after)).toMatchObject({ cpu: "9", memory: "9216Mi" });
});

test("changes in the cloud replace nothing, but a server whose port was deleted", async () => {
  const { project } = app;
  const action = (service: "compute" | "volume", path: string, body: object): Promise<unknown> =>
    project.request(service, "POST", `${path}/action`, body);
  await rename(await idOf("network", "test"), "renamed");
  await rename(externalId, `${project.name}-old`);
  await addExternalNetwork(`${project.name}-public`, "100.64.7.128/25");
  const port = `/v2.0/ports/${await idOf("port", "test-web-1")}`;
  const [fixedIp] = (await read(project, "network", port)).fixed_ips as { subnet_id: string }[];
  await project.request("network", "PUT", port, { port: { fixed_ips: [{ ...fixedIp, ip_address: "10.10.9.9" }] } });
  const rebuilt = `/servers/${await idOf("server", "test-web-3")}`;
  await action("compute", rebuilt, { rebuild: { imageRef: await publishImage(app.lab, project, "other") } });
  await until("the rebuild", 60_000, async () => (await read(project, "compute", rebuilt)).status === "ACTIVE");
  await project.request("network", "DELETE", `/v2.0/ports/${await idOf("port", "test-web-2")}`);

  const plan = await app.synth(props).plan();
  expect(lostIn(plan)).toEqual([expect.stringMatching(/^openstack_compute_instance_v2.*_web_2_/)]);
  expect(warningsIn(plan.output).sort()).toEqual([
    expect.stringContaining("the floating IP of test is from another network"),
    expect.stringMatching(/^image: [^:]*: test-web-3\. [^:]*$/),
  ]);

  // The prop follows the rename.
  const stack = app.synth({ ...props, network: { externalNetwork: `${project.name}-old` } });
  const before = await app.serverIds();
  await stack.apply();
  const { "test-web-2": replaced, ...kept } = await app.serverIds();
  expect(before).toMatchObject(kept);
  expect((await read(project, "network", `/v2.0/ports/${await idOf("port", "test-web-2")}`)).device_id).toBe(replaced);
});
