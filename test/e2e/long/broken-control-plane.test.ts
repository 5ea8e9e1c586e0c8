import { until } from "../../../dev/lab/until";
import { LabApp } from "../support/lab-app";

const NAME = "test-control-plane-1";
let app: LabApp;

beforeAll(async () => {
  app = await LabApp.create("broken");
});
afterAll(() => app.dispose());

test("the only control plane is replaced without consent when its server runs but its API does not", async () => {
  await app.synth({ cloudProvider: false }).apply();
  await app.kubectl(["create", "configmap", "kept"]);
  const server = await app.project.server(NAME);
  await server.exec("bash", ["-c", "mv /etc/kubernetes/manifests/kube-apiserver.* /root/ && sync"]);
  const isDown = async () => (await app.kubectl(["get", "ns", "--request-timeout=5s"], { check: false })).code !== 0;
  await until("the API to stop", 120_000, isDown, 1000);

  const { output } = await app.synth({ cloudProvider: false, replace: { servers: { [NAME]: "broken" } } }).apply();

  expect(output).toContain(`${NAME}: not drained, since the API is down`);
  expect(await app.get("configmap", "kept")).toMatchObject({ metadata: { name: "kept" } });
});
