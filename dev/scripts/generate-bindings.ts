// Regenerates constructs/openstack/generated with cdktf's own generator. To use another resource, list it here.
import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run, terraformEnvironment } from "../tools";
import { PROVIDERS } from "../tools/providers";

const RESOURCES = [
  "blockstorage_volume_v3",
  "compute_instance_v2",
  "compute_servergroup_v2",
  "dns_recordset_v2",
  "identity_application_credential_v3",
  "images_image_v2",
  "lb_listener_v2",
  "lb_loadbalancer_v2",
  "lb_member_v2",
  "lb_monitor_v2",
  "lb_pool_v2",
  "networking_floatingip_associate_v2",
  "networking_floatingip_v2",
  "networking_network_v2",
  "networking_port_secgroup_associate_v2",
  "networking_port_v2",
  "networking_router_interface_v2",
  "networking_router_v2",
  "networking_secgroup_rule_v2",
  "networking_secgroup_v2",
  "networking_subnet_v2",
];

const DATA_SOURCES = [
  "compute_flavor_v2",
  "dns_zone_v2",
  "identity_auth_scope_v3",
  "images_image_v2",
  "networking_network_v2",
  "networking_subnet_v2",
];

const DESTINATION = join(__dirname, "../../constructs/openstack/generated");

/** The generator cannot filter, so it makes every binding. Resolves to their folder. */
async function generateAll(project: string): Promise<string> {
  const { source, version } = PROVIDERS.openstack;
  const configuration = {
    language: "typescript",
    app: "true",
    sendCrashReports: false,
    terraformProviders: [`${source}@${version}`],
  };
  await writeFile(join(project, "cdktf.json"), JSON.stringify(configuration));
  const env = await terraformEnvironment(["openstack"]);
  await run(process.execPath, [require.resolve("cdktf-cli/bundle/bin/cdktf"), "get"], { cwd: project, env });
  return join(project, ".gen", "providers", "openstack");
}

async function main(): Promise<void> {
  const project = await mkdtemp(join(tmpdir(), "openstack-bindings-"));
  try {
    const generated = await generateAll(project);
    const names = ["provider", ...RESOURCES, ...DATA_SOURCES.map((name) => `data_openstack_${name}`)];
    await rm(DESTINATION, { recursive: true, force: true });
    for (const folder of names.map((name) => name.replaceAll("_", "-"))) {
      await cp(join(generated, folder, "index.ts"), join(DESTINATION, folder, "index.ts"));
    }
  } finally {
    await rm(project, { recursive: true, force: true });
  }
}

void main();
