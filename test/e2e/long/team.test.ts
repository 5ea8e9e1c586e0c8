// Two members of one project keep the README's cluster, each in a checkout of their own. Each test builds on the last.
import { cpSync, mkdirSync, mkdtempSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { type Lab, type Project, startLab } from "../../../dev/lab";
import { until } from "../../../dev/lab/until";
import { run, tool } from "../../../dev/tools";
import { serveState } from "../support/http-backend";
import { readmeExample, ROOT } from "../support/user-app";

const directory = mkdtempSync(join(tmpdir(), "team-"));
const flat = (text: string) => text.replace(/\s+/g, " ");
let lab: Lab;
let backend: Awaited<ReturnType<typeof serveState>>;
let author: Checkout;
let colleague: Checkout;

class Checkout {
  constructor(
    readonly folder: string,
    readonly user: Project,
  ) {
    cpSync(join(ROOT, "examples/quickstart/chart"), join(folder, "chart"), { recursive: true });
    writeFileSync(join(folder, "cdktf.json"), "{}");
    mkdirSync(join(folder, "node_modules"));
    symlinkSync(ROOT, join(folder, "node_modules/cdktf-kube-cluster"));
    for (const name of ["cdktf", "@cdktf"])
      symlinkSync(join(ROOT, "node_modules", name), join(folder, "node_modules", name));
  }

  async synth(props: object = {}) {
    const { address } = backend;
    const settings = JSON.stringify({ address, lockAddress: address, unlockAddress: address });
    const code = readmeExample({ ...lab.props, ...props }).replace(
      "app.synth();",
      (line) => `new (require("cdktf").HttpBackend)(stack, ${settings});\n${line}`,
    );
    writeFileSync(join(this.folder, "main.cjs"), ts.transpile(code, { module: ts.ModuleKind.CommonJS }));
    await run(process.execPath, ["main.cjs"], { cwd: this.folder });
    await this.terraform("init");
  }

  async tryTerraform(command: string, ...args: string[]) {
    const cwd = join(this.folder, "cdktf.out/stacks/prod");
    return this.user.run(await tool("terraform"), [command, "-no-color", ...args], { cwd, check: false });
  }

  async terraform(command: string, ...args: string[]) {
    const { code, output } = await this.tryTerraform(command, ...args);
    if (code !== 0) throw new Error(`terraform ${command} exited with ${code}:\n${output}`);
    return flat(output);
  }

  async kubectl(...args: string[]) {
    const common = ["--kubeconfig", "kubeconfig", "--cache-dir", "kubectl"];
    return (await this.user.run(await tool("kubectl"), [...common, ...args], { cwd: this.folder })).stdout;
  }

  async expectEmptyPlan() {
    expect(await this.terraform("plan", "-detailed-exitcode")).not.toContain("Warning");
  }

  async credentials() {
    return (await this.user.inventory()).filter(({ kind }) => kind === "application_credential");
  }
}

beforeAll(async () => {
  lab = await startLab();
  const project = await lab.newProject("team");
  backend = await serveState(project);
  author = new Checkout(join(directory, "author"), project);
  colleague = new Checkout(join(directory, "some where/else"), await lab.newColleague(project));
  await author.synth();
  await colleague.synth();
});

afterAll(async () => {
  backend.close();
  await colleague.user.purge();
  rmSync(directory, { recursive: true, force: true });
});

test("one applies the other's saved plan, and the state is locked meanwhile", async () => {
  const saved = join(directory, "first.tfplan");
  await colleague.terraform("plan", `-out=${saved}`);

  const deploy = author.terraform("apply", saved);
  await Promise.race([deploy, until("a resource", 120_000, async () => (await author.user.inventory()).length > 0)]);
  const meanwhile = await colleague.tryTerraform("plan");

  expect(await deploy).toContain("Apply complete!");
  expect(meanwhile.output).toContain("Error acquiring the state lock");
  expect([await author.credentials(), await colleague.credentials()]).toEqual([[expect.anything()], []]);
  await author.expectEmptyPlan();
});

test("the second checkout plans empty, and that gives it the kubeconfig", async () => {
  await colleague.expectEmptyPlan();
  expect(statSync(join(colleague.folder, "kubeconfig")).mode & 0o777).toBe(0o600);
  expect(await colleague.kubectl("get", "pods", "-o", "jsonpath={..phase}")).toBe("Running Running");
});

const SMALLER = { nodePools: [{ name: "compute", count: 1 }] };

test("the colleague removes a node, and the author then plans empty", async () => {
  await colleague.synth(SMALLER);
  await colleague.terraform("apply", "-auto-approve");

  expect(await colleague.kubectl("get", "nodes", "-o", "name")).toBe(
    "node/prod-compute-1\nnode/prod-control-plane-1\n",
  );
  await author.synth(SMALLER);
  await author.expectEmptyPlan();
});

test("when the author's user is deleted, the plan says so, and one prop repairs the cluster", async () => {
  const servers = async () => (await colleague.user.inventory()).filter(({ kind }) => kind === "server");
  const before = await servers();
  await (await lab.admin()).request("identity", "DELETE", `/users/${author.user.userId}`);
  expect(await colleague.terraform("plan")).toMatch(/Keystone refuses the cloud controller's .* replace\.credential/);

  await colleague.synth({ ...SMALLER, replace: { credential: "its user has left" } });
  await colleague.terraform("apply", "-auto-approve");

  await colleague.kubectl("create", "service", "loadbalancer", "new", "--tcp=80");
  await colleague.kubectl("wait", "service/new", "--for=jsonpath={.status.loadBalancer.ingress}", "--timeout=3m");
  expect(await servers()).toEqual(before);
  await colleague.synth(SMALLER);
  await colleague.expectEmptyPlan();
});

test("the colleague's destroy leaves nothing", async () => {
  await colleague.terraform("destroy", "-auto-approve");
  expect(await colleague.user.inventory()).toEqual([]);
});
