// A new server finds the Node of the server that it replaces, and starts that Node's pods before it can delete it.
import { until } from "../../../dev/lab/until";
import { LabApp } from "../support/lab-app";

const NAME = "test-control-plane-1";
const CLUSTER = { cloudProvider: { csi: false } };
let app: LabApp;

beforeAll(async () => {
  app = await LabApp.create("stale-node");
});
afterAll(() => app.dispose());

/** Pauses the new server's boot, as a busy machine would, until the CNI has configured itself from the old Node. */
async function delayBoot(oldId: string): Promise<void> {
  const isBooting = async () => {
    const server = await app.project.server(NAME).catch(() => undefined);
    return (
      server?.id !== oldId && (await server?.console().catch(() => ""))?.includes("starting the control") && server
    );
  };
  const server = await until("the new server", 300_000, async () => (await isBooting()) || false);
  const signal = (name: string) => server.exec("systemctl", ["kill", "--kill-whom=main", "-s", name, "kube-cluster"]);
  await signal("STOP");
  await server.exec("bash", ["-c", "until [ -e /etc/cni/net.d/10-lab.conflist ]; do sleep 1; done"]);
  // Ranges are handed out in turn, so after another Node has had one, the old range is not the next.
  const input = JSON.stringify({ apiVersion: "v1", kind: "Node", metadata: { name: "other" } });
  const hasRange = async () => {
    await app.kubectl(["create", "-f", "-"], { input, check: false });
    return (await app.kubectl(["get", "node", "other", "-o", "yaml"], { check: false })).stdout.includes("podCIDR");
  };
  await until("the controller manager", 120_000, hasRange, 1000);
  await app.kubectl(["delete", "node", "other", "--ignore-not-found"]);
  await signal("CONT");
}

test("the pods of a recovered node get addresses from the range of its new Node", async () => {
  await app.synth(CLUSTER).apply();
  const old = await app.project.server(NAME);
  await old.powerOff();

  const stack = app.synth({ ...CLUSTER, replace: { servers: { [NAME]: "lost" }, recovery: true } });
  await Promise.all([stack.apply(), delayBoot(old.id)]);
  // The old Node looks healthy during the pause, so the deploy may have ended before the boot.
  const server = await app.project.server(NAME);
  await until("the boot", 300_000, async () => (await server.console()).includes("node is up"), 1000);
  expect(await app.program("health", "--timeout", "3m")).toMatchObject({ code: 0 });

  const cidr = (await app.get("node", NAME)).spec.podCIDR;
  const range = (address = "") => address.replace(/\d+$/, "0/24");
  const isInRange = async () => {
    const { items } = await app.get("-n", "kube-system", "pods", "-l", "k8s-app=kube-dns");
    return (
      items.length > 0 && items.every(({ status }: { status: { podIP?: string } }) => range(status.podIP) === cidr)
    );
  };
  await until(`CoreDNS to have addresses in ${cidr}`, 60_000, isInRange, 1000);
  expect((await server.console()).match(/rebooting, because/g)).toHaveLength(1);
});
