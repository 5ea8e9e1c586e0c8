import { until } from "../../../dev/lab/until";
import { LabApp, type Overrides } from "../support/lab-app";

const PROPS: Overrides = { cloudProvider: false, nodePools: [{ name: "web", count: 1 }] };
let app: LabApp;

beforeAll(async () => {
  app = await LabApp.create("address");
});
afterAll(() => app.dispose());

const proxyOnControlPlane = async () => {
  const onNode = "--field-selector=spec.nodeName=test-control-plane-1";
  return (await app.get("-n", "kube-system", "pods", "-l", "k8s-app=kube-proxy", onNode)).items[0]?.metadata.uid;
};

test("a cluster moves to a new private address once its workers are replaced", async () => {
  const stack = app.synth(PROPS);
  await stack.apply();
  await app.kubectl(["create", "configmap", "kept"]);
  const proxyBefore = await proxyOnControlPlane();
  const addresses = (await stack.run("state", "list")).stdout.split("\n");
  const port = addresses.find((address) => /^openstack_networking_port_v2.*_vip_/.test(address));

  const stranded = await app
    .synth({ ...PROPS, timeouts: { update: "150s" } })
    .tryRun("apply", "-no-color", "-auto-approve", `-replace=${port}`);
  expect(stranded.exitCode).toBe(1);
  expect(stranded.output).toMatch(/test-web-1.*private address has changed.*replace its server/);

  await app.synth({ ...PROPS, replace: { servers: { "test-web-1": "new address" } } }).apply();
  expect(await app.status()).toMatchObject({ phase: "Running" });
  await until("a new kube-proxy", 60_000, async () => ![proxyBefore, undefined].includes(await proxyOnControlPlane()));
  await app.kubectl(["create", "service", "clusterip", "later", "--tcp=80"]);
  const { clusterIP } = (await app.get("service", "later")).spec;
  const server = await app.project.server("test-control-plane-1");
  await until("kube-proxy to see the Service", 60_000, async () =>
    (await server.exec("iptables-save", [])).stdout.includes(clusterIP),
  );
  expect(await app.get("configmap", "kept")).toMatchObject({ metadata: { name: "kept" } });
});
