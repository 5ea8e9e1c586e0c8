// The lab's own promises. Other tests mean little unless a missing rule really blocks traffic.
import { ADDRESSES, type Lab, type Project, PROXY_URL, type Server, startLab } from "../../dev/lab";
import { until } from "../../dev/lab/until";

const PORT = 8080;
const SUBNET = "10.20.0.0/24";
const PAYLOAD = JSON.stringify({
  ignition: { version: "3.3.0" },
  systemd: {
    units: [
      {
        name: "peer.service",
        enabled: true,
        contents: [
          "[Service]",
          `ExecStart=/usr/bin/socat TCP4-LISTEN:${PORT},fork,reuseaddr "SYSTEM:printenv SOCAT_PEERADDR"`,
          "[Install]",
          "WantedBy=multi-user.target",
        ].join("\n"),
      },
    ],
  },
});

let lab: Lab;
let project: Project;
let groupId: string;
let client: Server;
let server: Server;

async function create(kind: string, fields: object): Promise<string> {
  const path = `/v2.0/${kind.replaceAll("_", "-")}s`;
  return (
    (await project.request<Record<string, { id: string }>>("network", "POST", path, { [kind]: fields }))[kind]?.id ?? ""
  );
}

async function createNetwork(): Promise<string> {
  const { networks } = await project.request<{ networks: { id: string }[] }>(
    "network",
    "GET",
    "/v2.0/networks?name=public",
  );
  const networkId = await create("network", { name: "lab" });
  const subnetId = await create("subnet", { network_id: networkId, cidr: SUBNET, ip_version: 4 });
  const routerId = await create("router", { external_gateway_info: { network_id: networks[0]?.id } });
  await project.request("network", "PUT", `/v2.0/routers/${routerId}/add_router_interface`, { subnet_id: subnetId });
  return networkId;
}

async function boot(name: string, networkId: string): Promise<Server> {
  const { images } = await project.request<{ images: { id: string }[] }>("image", "GET", "/v2/images");
  const { flavors } = await project.request<{ flavors: { id: string }[] }>("compute", "GET", "/flavors");
  const port = await create("port", { network_id: networkId, security_groups: [groupId] });
  const fields = { imageRef: images[0]?.id, flavorRef: flavors[0]?.id, networks: [{ port }], user_data: btoa(PAYLOAD) };
  await project.request("compute", "POST", "/servers", { server: { name, ...fields } });
  await online(await project.server(name));
  return project.server(name);
}

async function online(target: Server): Promise<void> {
  const check = `curl -s ${ADDRESSES.api}:5000 && systemctl is-active peer`;
  await eventually(async () => (await target.exec("sh", ["-c", check], { check: false })).code === 0);
}

function eventually(condition: () => Promise<boolean>): Promise<boolean> {
  return until(condition.toString(), 60_000, condition);
}

/** The client's address as the server saw it, or "" if there was no answer. */
async function connect(from = client.address): Promise<string> {
  const target = `TCP:${server.address}:${PORT},connect-timeout=1,bind=${from}`;
  return (await client.exec("socat", ["-u", target, "-"], { check: false })).stdout.trim();
}

async function withRule(remote: object, test: () => Promise<void>): Promise<void> {
  const traffic = { direction: "ingress", protocol: "tcp", port_range_min: PORT, port_range_max: PORT };
  const id = await create("security_group_rule", { security_group_id: groupId, ...traffic, ...remote });
  await eventually(async () => (await connect()) === client.address);
  await test();
  await project.request("network", "DELETE", `/v2.0/security-group-rules/${id}`);
  await eventually(async () => (await connect()) === "");
}

beforeAll(async () => {
  lab = await startLab();
  project = await lab.newProject("lab");
  groupId = await create("security_group", { name: "lab" });
  const networkId = await createNetwork();
  [client, server] = await Promise.all([boot("client", networkId), boot("server", networkId)]);
});

afterAll(async () => {
  await project.purge();
  await lab.release();
});

test("traffic passes only while a security group has a rule for it", async () => {
  expect(await connect()).toBe("");
  await withRule({ remote_group_id: groupId }, async () => expect(await connect()).toBe(client.address));
  expect(await connect()).toBe("");
});

test("a port sends from another address only as an allowed address pair", async () => {
  const other = "10.20.0.254";
  await client.exec("ip", ["address", "add", `${other}/32`, "dev", "eth0"]);
  await withRule({ remote_ip_prefix: SUBNET }, async () => {
    expect(await connect(other)).toBe("");
    const { ports } = await project.request<{ ports: { id: string }[] }>(
      "network",
      "GET",
      `/v2.0/ports?device_id=${client.id}`,
    );
    const port = { allowed_address_pairs: [{ ip_address: other }] };
    await project.request("network", "PUT", `/v2.0/ports/${ports[0]?.id ?? ""}`, { port });
    await eventually(async () => (await connect(other)) === other);
  });
});

test("a volume can come late, keeps its data over a power cut, and can be wiped", async () => {
  const { volume } = await project.request<{ volume: { id: string } }>("volume", "POST", "/volumes", {
    volume: { size: 1 },
  });
  const hasStatus = (status: string) => async (): Promise<boolean> =>
    (await project.request<{ volume: { status: string } }>("volume", "GET", `/volumes/${volume.id}`)).volume.status ===
    status;
  const device = `/dev/disk/by-id/virtio-${volume.id.slice(0, 20)}`;
  const succeeds = async (...command: [string, ...string[]]): Promise<boolean> =>
    (await server.exec(command[0], command.slice(1), { check: false })).code === 0;

  await eventually(hasStatus("available"));
  await project.configure({ delayVolumes: true });
  const volumeAttachment = { volumeId: volume.id };
  await project.request("compute", "POST", `/servers/${server.id}/os-volume_attachments`, { volumeAttachment });
  await eventually(hasStatus("in-use"));
  expect(await succeeds("test", "-b", device)).toBe(false);
  await project.configure({ delayVolumes: false });
  await server.exec("mkfs.ext4", [device]);

  await server.reboot();
  expect(await succeeds("blkid", "--probe", device)).toBe(true);
  await expect(project.wipeVolume(volume.id)).rejects.toThrow("Power it off first");

  await server.powerOff();
  await project.wipeVolume(volume.id);
  await server.powerOn();
  expect(await succeeds("test", "-b", device)).toBe(true);
  expect(await succeeds("blkid", "--probe", device)).toBe(false);
});

test("with proxyOnly, the proxy is the only way to the mirror", async () => {
  const { url } = await lab.publish(`example.org/${project.name}`, "hello");
  const download = async (...options: string[]): Promise<string> =>
    (await client.exec("curl", ["-s", "--max-time", "5", ...options, url], { check: false })).stdout;
  expect(await download()).toBe("hello");
  await project.configure({ proxyOnly: true });
  expect(await download()).toBe("");
  expect(await download("--proxy", PROXY_URL)).toBe("hello");
  expect(await download("--proxy", PROXY_URL, "--proxytunnel")).toBe("hello");
});

test("Nova has a server's payload and console", async () => {
  expect(await server.userData()).toBe(PAYLOAD);
  await server.exec("sh", ["-c", "echo from-the-server >/dev/console"]);
  await eventually(async () => (await server.console()).includes("from-the-server"));
});
