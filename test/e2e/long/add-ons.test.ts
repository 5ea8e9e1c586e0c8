// Real Flannel, CSI sidecars and Traefik, from the manifests that users get. Each test builds on the ones before.
import { Fn } from "cdktf";
import { ADDRESSES } from "../../../dev/lab";
import { PASSWORD } from "../../../dev/lab/constants";
import { until } from "../../../dev/lab/until";
import { claim, create, mountOn, shellIn, volumeOf } from "../support/claims";
import { helloRelease } from "../support/hello";
import { LabApp, type Overrides } from "../support/lab-app";
import { allIds } from "../support/leftovers";
import { read } from "../support/probes";

/** The lab's networks have an MTU of 1450, and VXLAN takes 50. */
const POD_MTU = 1400;
const SOON = { timeouts: { create: "40s", update: "40s", delete: "3m" } };

let app: LabApp;
let address: string;

/** The registry's path below /private needs the login, so a pull from it shows that the mirror was used. */
const mirrorWith = (password: string): Overrides => ({
  mirrors: {
    ...app.props().mirrors,
    images: { "ghcr.io": Fn.sensitive(`http://lab:${password}@${ADDRESSES.mirror}/private/v2`) },
  },
});

function synth(more: Overrides = {}) {
  const props: Overrides = {
    nodePools: [{ name: "web", count: 2 }],
    ingress: { pool: "web" },
    storageClasses: [
      // Growing a mounted ext4 takes CAP_SYS_RESOURCE, which the lab's servers lack.
      { name: "standard", default: true, parameters: { "csi.storage.k8s.io/fstype": "xfs" } },
      { name: "kept", reclaimPolicy: "Retain" },
    ],
    ...mirrorWith(PASSWORD),
    ...more,
  };
  return app.synth(props, helloRelease());
}

/** The new label makes the gate run again. */
async function failingGate(label: string, ...args: string[]): Promise<string> {
  const stack = synth({ ...SOON, nodePools: [{ name: "web", count: 2, labels: { label } }] });
  const { exitCode, output } = await stack.tryRun("apply", "-no-color", "-auto-approve", ...args);
  expect(exitCode).toBe(1);
  return output.replace(/\s+/g, " ");
}

beforeAll(async () => {
  app = await LabApp.create("add-ons");
  await app.use("flannel", "traefik");
});
afterAll(() => app.dispose());

test("a pull that fails stops the gate, which names the pod's state", async () => {
  const stack = synth({ ...mirrorWith("wrong"), timeouts: { create: "150s" } });
  const { exitCode, output } = await stack.tryRun("apply", "-no-color", "-auto-approve");
  expect(exitCode).toBe(1);
  expect(output).toMatch(/kube-flannel-ds: 0 of 3 pods available.*cannot pull ghcr\.io\/flannel-io/);
  expect(output).not.toContain("lab:wrong");
});

test("with the mirror's login corrected, the same servers become healthy", async () => {
  const before = await app.serverIds();
  const stack = synth();
  const { output } = await stack.apply();
  expect(output).toContain("pod-network: passed, 3 of 3 nodes carry traffic and DNS");
  expect(await app.serverIds()).toEqual(before);
  expect((await app.get("-n", "kube-cluster-checks", "daemonsets")).items).toEqual([]);
  ({ address } = await stack.outputs<{ address: string }>());
});

test("Traefik serves an Ingress through the load balancer", async () => {
  await app.kubectl(["create", "ingress", "hello", "--rule=/*=hello:80"]);
  expect(await app.page(`http://${address}/`)).toMatch(/^Hello from test-web-[12]\n$/);
  const shown = async () => (await app.get("ingress", "hello")).status.loadBalancer.ingress?.[0].ip;
  expect(await until("the Ingress's address", 30_000, shown, 1000)).toBe(address);
});

test("a claim is bound, and its data follows its pod to another node", async () => {
  await create(app, claim("data"), claim("archive", "kept"));
  await Promise.all([mountOn(app, "test-web-1", "data"), mountOn(app, "test-web-1", "archive")]);
  await shellIn(app, "data", "echo precious >/data/file");
  await app.kubectl(["delete", "pod", "data"]);
  await mountOn(app, "test-web-2", "data");
  expect(await shellIn(app, "data", "cat /data/file")).toBe("precious\n");
  const { attachments } = await read(app.project, "volume", `/volumes/${await volumeOf(app, "data")}`);
  expect(attachments).toMatchObject([{ server_id: (await app.serverIds())["test-web-2"] }]);
});

test("Flannel carries full packets between pods on two nodes", async () => {
  const { podIP } = (await app.get("pod", "archive")).status;
  expect(await shellIn(app, "data", "cat /sys/class/net/eth0/mtu")).toBe(`${POD_MTU}\n`);
  expect(await shellIn(app, "data", `ping -c 3 -s ${POD_MTU - 28} ${podIP}`)).toContain("3 packets received");
});

test("the claim grows while its pod runs", async () => {
  await app.kubectl(["patch", "pvc", "data", "-p", '{"spec":{"resources":{"requests":{"storage":"2Gi"}}}}']);
  await app.kubectl(["wait", "--for=jsonpath={.status.capacity.storage}=2Gi", "pvc/data", "--timeout=4m"]);
  expect(Number(await shellIn(app, "data", "df -m /data | awk 'END { print $2 }'"))).toBeGreaterThan(1800);
  expect(await shellIn(app, "data", "cat /data/file")).toBe("precious\n");
});

test("the gate fails while the network drops large packets", async () => {
  const server = await app.project.server("test-web-1");
  const drop = "type filter hook input priority -10; udp dport 8472 meta length > 1300 drop;";
  await server.exec("nft", [`table ip small { chain input { ${drop} }; }`]);
  const output = await failingGate("small-packets");
  await server.exec("nft", ["delete table ip small"]);
  expect(output).toContain("test-web-1: its pod gets small packets from the control plane, but not large ones");
  expect(output).toContain("Lower cni.mtu");
});

test("the gate fails while the tunnel's port is closed, and passes once a deploy has opened it", async () => {
  const path = "/v2.0/security-group-rules";
  for (const { id } of await read(app.project, "network", `${path}?port_range_min=8472`)) {
    await app.project.request("network", "DELETE", `${path}/${id}`);
  }
  const output = await failingGate("closed-port", "-refresh=false");
  expect(output).toContain("test-web-1: its pod does not answer the control plane");
  expect(output).toContain("Check that the CNI's tunnel ports are open");
  expect((await synth().apply()).output).toContain("pod-network: passed, 3 of 3");
});

test("destroy deletes the claim's volume, and keeps the one that says Retain", async () => {
  const kept = await volumeOf(app, "archive");
  expect((await synth().destroy()).output).toContain(`kept volume default/archive (${kept})`);
  expect(await allIds(app)).toEqual([kept]);
});
