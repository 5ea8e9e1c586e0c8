import { execFile } from "node:child_process";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { issuerOf } from "../../../lib/pki/certificate";
import { ClusterObjects } from "../../support/cluster-objects";
import { PROXY_LOGIN, startConnectProxy } from "../../support/proxies";
import { useApiServer } from "../../support/use-api-server";

const CLI = join(__dirname, "..", "..", "..", "dist", "kube-cluster.cjs");

interface Result {
  readonly code: unknown;
  readonly stdout: string;
  readonly stderr: string;
}

const server = useApiServer();

const folder = (): string => join(server().directory, "a folder");
beforeAll(() => {
  mkdirSync(folder());
  copyFileSync(CLI, join(folder(), "program.cjs"));
});

/** Runs with an empty PATH, from a folder with a space in its name. */
function kubeCluster(args: string, variables: NodeJS.ProcessEnv = {}): Promise<Result> {
  const env = { PATH: "", KUBECONFIG: server().kubeconfigPath, ...variables };
  return new Promise((resolve) => {
    execFile(process.execPath, ["program.cjs", ...args.split(" ")], { env, cwd: folder() }, (error, stdout, stderr) =>
      resolve({ code: error ? error.code : 0, stdout, stderr }),
    );
  });
}

test("exits with 0 for a healthy cluster, from a kubeconfig that PowerShell saved", async () => {
  await new ClusterObjects(server().client).node("w1");
  writeFileSync(join(folder(), "config"), `\uFEFF${server().kubeconfig.replaceAll("\n", "\r\n")}`, "utf16le");
  const health = await kubeCluster("health --kubeconfig config --worker-nodes w1", { KUBECONFIG: "absent" });
  expect(health).toMatchObject({ code: 0, stderr: "" });
  expect(health.stdout).toMatch(/worker-nodes: passed, 1 of 1 ready\n.*\] healthy\n$/s);
  expect((await kubeCluster("status")).stdout).toMatch(/^health +healthy$.*^w1 +worker +ready +v1\.34\.3$/ms);
});

test("exits with 1 for an unhealthy cluster, and keeps its JSON apart from its progress", async () => {
  const [health, status] = await Promise.all([kubeCluster("health --timeout 0s --json"), kubeCluster("status --json")]);
  expect([health.code, status.code]).toEqual([1, 1]);
  expect(health.stderr).toContain("no nodes are registered");
  expect(JSON.parse(health.stdout)).toMatchObject({ healthy: false });
  expect(JSON.parse(status.stdout)).toMatchObject({ health: "degraded", nodes: {}, report: { healthy: false } });
});

test.each([
  ["health --timeout 10", '--timeout: "10" is not valid'],
  ["health --until ready", '--until: "ready" is not valid; use one of api, control-plane, healthy'],
  ["health --min-ready-workers most", '--min-ready-workers: "most"'],
  ["health --wait-for web", '--wait-for: "web"'],
  ["backup --output -", "name a file"],
  ["backup --verify missing.db", 'cannot read "missing.db"'],
  ["backup --cluster=", `--cluster: "" is not valid; give the cluster's name`],
  ["defrag --cluster=", `--cluster: "" is not valid; give the cluster's name`],
  ["restore etcd.db", "`restore` prop"],
  ["health --nope", "Unknown option '--nope'"],
  ["status --context prod", 'has no context "prod"; its contexts are: test'],
  ["status --kubeconfig absent", "kubeconfig absent: no such file"],
  ["constructor", 'unknown command "constructor"'],
])("exits with 2 for %s", async (args, message) => {
  expect(await kubeCluster(args)).toEqual({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining(message) as unknown,
  });
});

test("prints its help and its version", async () => {
  const [help, commandHelp, version] = await Promise.all(
    ["--help", "health --help", "--version"].map((args) => kubeCluster(args)),
  );
  expect(help?.stdout).toMatch(/^ {2}health /m);
  expect(help?.stdout).not.toMatch(/^ {2}terraform/m);
  expect(commandHelp?.stdout).toContain("--timeout DURATION");
  expect(version?.stdout).toMatch(/^\d+\.\d+\.\d+/);
});

// Node reads its extra roots only at start-up, so this needs a process of its own.
test("goes through an https proxy only if it trusts the proxy", async () => {
  const issue = issuerOf(server().ca);
  const proxy = await startConnectProxy(
    issue({ commonName: "proxy", usages: ["server"], hosts: ["127.0.0.1"], validityMs: 3600_000 }),
  );
  const proxyUrl = `https://${PROXY_LOGIN.user}:${encodeURIComponent(PROXY_LOGIN.password)}@127.0.0.1:${proxy.port}`;
  writeFileSync(
    join(folder(), "proxied"),
    server().kubeconfig.replace(/^( +)server:/m, `$1proxy-url: ${proxyUrl}\n$&`),
  );
  const args = "status --until api --kubeconfig proxied";
  expect((await kubeCluster(args, { NODE_EXTRA_CA_CERTS: join(server().directory, "ca.crt") })).code).toBe(0);
  expect((await kubeCluster(args)).stdout).toContain(`proxy 127.0.0.1:${proxy.port}: untrusted certificate`);
  await proxy.close();
});
