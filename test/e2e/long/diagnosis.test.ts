// A node that does not come up names the cause without SSH. The flags of the second test need a booted API server too.
import { TerraformVariable } from "cdktf";
import { code } from "../../../constructs/terraform/expression";
import { LabApp, type Overrides, PROGRAM } from "../support/lab-app";

const NODE = "test-control-plane-1";
let app: LabApp;

beforeAll(async () => {
  app = await LabApp.create("diagnosis");
});
afterAll(() => app.dispose());

const synth = (overrides: Overrides) =>
  app.synth(
    { cloudProvider: false, ...overrides },
    (stack) => new TerraformVariable(stack, "level", { type: "number", default: 2 }),
  );

test("a node that cannot download says so in the gate's progress, in its error and in logs", async () => {
  const mirrors = { ...app.lab.props.mirrors, binaries: "http://mirror.invalid" };
  const { exitCode, stdout, stderr } = await synth({ mirrors, timeouts: { create: "70s" } }).tryRun(
    "apply",
    "-no-color",
    "-auto-approve",
  );
  const cause =
    /server test-control-plane-1: ACTIVE; .*cannot download http:\/\/mirror.invalid\S+, .*network.dnsServers/;
  expect([exitCode, stdout.split("not healthy")[0]]).toEqual([1, expect.stringMatching(cause)]);
  expect(stderr.replace(/\s+/g, " ")).toMatch(
    new RegExp(`not healthy after 1m1\\ds. What the servers say: ${cause.source}`),
  );

  const logs = (node: string) => app.project.run(process.execPath, [PROGRAM, "logs", node], { check: false });
  expect((await logs(NODE)).stdout).toMatch(
    /^server test-control-plane-1 \(\S+\): ACTIVE\nstarting control-plane .*cannot download/s,
  );
  expect(await logs("test-web-1")).toMatchObject({ code: 2, stderr: expect.stringContaining(`use one of ${NODE}`) });
});

const ADMISSION = JSON.stringify({
  apiVersion: "apiserver.config.k8s.io/v1",
  kind: "AdmissionConfiguration",
  plugins: [{ name: "PodSecurity", path: "pod-security.json" }],
});
const POD_SECURITY = JSON.stringify({
  apiVersion: "pod-security.admission.config.k8s.io/v1",
  kind: "PodSecurityConfiguration",
  defaults: { warn: "restricted" },
});
const WORKING = {
  replace: { servers: { [NODE]: "new mirror" }, recovery: true },
  files: [
    { path: "/etc/admission/config.json", contents: ADMISSION },
    { path: "/etc/admission/pod-security.json", contents: POD_SECURITY },
  ],
  apiServer: {
    extraArgs: {
      "admission-control-config-file": "/etc/admission/config.json",
      "anonymous-auth": false,
      "service-account-issuer": ["https://new.invalid", "https://kubernetes.default.svc.cluster.local"],
      v: code("var.level"),
    },
  },
};

test("the API server runs with a mounted file, a repeated flag, a number and no anonymous access", async () => {
  await synth(WORKING).apply();
  const { stderr } = await app.kubectl(["run", "a", "--image=busybox", "--dry-run=server"]);
  expect(stderr).toContain('would violate PodSecurity "restricted');
  expect(JSON.parse((await app.kubectl(["get", "--raw", "/.well-known/openid-configuration"])).stdout).issuer).toBe(
    "https://new.invalid",
  );
  const server = await app.project.server(NODE);
  const { stdout } = await server.exec("curl", [
    "-sk",
    "-o",
    "/dev/null",
    "-w",
    "%{http_code}",
    "https://127.0.0.1:6443/version",
  ]);
  expect(stdout).toBe("401");
});

test("an update that goes back quotes the API server's own complaint", async () => {
  const apiServer = { extraArgs: { ...WORKING.apiServer.extraArgs, "no-such-flag": "1" } };
  const { stderr } = await synth({ ...WORKING, apiServer }).tryRun("apply", "-no-color", "-auto-approve");
  expect(stderr.replace(/\s+/g, " ")).toMatch(/went back to its previous files after: .*unknown flag: --no-such-flag/);
  expect((await app.kubectl(["get", "--raw", "/readyz"])).stdout).toBe("ok");
});
