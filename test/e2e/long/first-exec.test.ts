// Every node config has new certificates, which an API server that keeps running must load.
import { LabApp } from "../support/lab-app";

const CONTROL_PLANE = "test-control-plane-1";
let app: LabApp;

const deploy = (contents: string) =>
  app.synth({ cloudProvider: false, nodePools: [], files: [{ path: "/etc/note", contents }] }).apply();
const etcdVersion = async () =>
  (await app.kubectl(["exec", "-n", "kube-system", `etcd-${CONTROL_PLANE}`, "--", "etcd", "--version"])).stdout;

beforeAll(async () => {
  app = await LabApp.create("first-exec");
  await deploy("first");
});
afterAll(() => app.dispose());

// The API server also looks for a new certificate every five minutes, which could hide the fault in one of the updates.
test.each(["second", "third"])("the first kubectl exec after the %s node config succeeds", async (contents) => {
  const server = await app.project.server(CONTROL_PLANE);
  const read = async (command: string) => (await server.exec("bash", ["-c", command])).stdout;
  const apiServer = () => read("pgrep -x kube-apiserver");
  const certificate = () => read("cat /etc/kubernetes/pki/apiserver-kubelet-client.crt");
  const before = { apiServer: await apiServer(), certificate: await certificate() };

  await deploy(contents);

  expect(await apiServer()).toBe(before.apiServer);
  expect(await certificate()).not.toBe(before.certificate);
  expect(await etcdVersion()).toContain("etcd Version");
});
