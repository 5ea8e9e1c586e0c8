// The README's example in apps of their own. They must all synthesize the same stack, so one deploy speaks for all.
import { cpSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { type Project, startLab } from "../../dev/lab";
import { run, tool } from "../../dev/tools";
import { compile, installApp, readmeExample, ROOT, synthesize } from "./support/user-app";

const PEERS = { cdktf: "0.21", constructs: "10.4" };
const directory = mkdtempSync(join(tmpdir(), "install-"));
const [fromTarball, fromGit, onFork] = ["tarball", "git", "fork"].map((name) => join(directory, name)) as [
  string,
  string,
  string,
];

let project: Project;
let code: string;
let tarball: string;
let packed: string[];
let reference: string;

const read = (stack: string, file: string) => readFileSync(join(stack, file), "utf8");
const programIn = (stack: string) => read(stack, "assets/kube-cluster-program/bundle/kube-cluster.cjs");

/** A repository of the working tree as it is now, committed or not. */
async function snapshotRepository(): Promise<string> {
  const repository = join(directory, "repository");
  mkdirSync(repository);
  const git = ["--git-dir", join(repository, ".git"), "--work-tree", ROOT];
  await run("git", ["init", "--quiet", repository]);
  await run("git", [...git, "add", "--all"], { cwd: ROOT });
  await run("git", [...git, "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "-qm", "Snapshot"]);
  return repository;
}

beforeAll(async () => {
  const lab = await startLab();
  project = await lab.newProject("install");
  code = readmeExample(lab.props);
  const pack = await run("npm", ["pack", "--json", "--ignore-scripts", "--pack-destination", directory], { cwd: ROOT });
  const [{ filename, files }] = JSON.parse(pack.stdout.slice(pack.stdout.indexOf("[")));
  [tarball, packed] = [join(directory, filename), files.map(({ path }: { path: string }) => path)];
  await installApp(fromTarball, { dependencies: { ...PEERS, "cdktf-kube-cluster": tarball } });
  await compile(fromTarball, code);
  reference = await synthesize(join(fromTarball, "main.cjs"), fromTarball);
});

afterAll(async () => {
  await project.purge();
  rmSync(directory, { recursive: true, force: true });
});

test("the package holds only what users need, and its program runs", async () => {
  const isNeeded =
    /^(LICENSE|README\.md|package\.json|dist\/kube-cluster\.cjs|dist\/(lib|constructs)\/.*\.(js|d\.ts|json|sh))$/;
  expect(packed.filter((path) => !isNeeded.test(path))).toEqual([]);
  expect((await run(join(fromTarball, "node_modules/.bin/kube-cluster"), ["--help"])).stdout).toContain("health");
});

test("an ES module synthesizes the same as CommonJS", async () => {
  const stack = await synthesize(join(fromTarball, "main.mjs"), fromTarball);
  expect(read(stack, "cdk.tf.json")).toBe(read(reference, "cdk.tf.json"));
});

test("the package from a git URL does too, in both forms", async () => {
  const url = `git+${pathToFileURL(await snapshotRepository()).href}`;
  await installApp(fromGit, { dependencies: { ...PEERS, "cdktf-kube-cluster": url } });
  await compile(fromGit, code);
  for (const main of ["main.cjs", "main.mjs"]) {
    const stack = await synthesize(join(fromGit, main), fromTarball);
    expect(read(stack, "cdk.tf.json")).toBe(read(reference, "cdk.tf.json"));
    expect(programIn(stack) === programIn(reference)).toBe(true);
  }
});

test("and so does an app on cdktn, by the documented route", async () => {
  const [, route = ""] = /^```json\n(\{[^`]*"overrides"[^`]*)```/m.exec(read(ROOT, "docs/install.md")) ?? [];
  const { dependencies, overrides } = JSON.parse(route);
  await installApp(onFork, { dependencies: { ...dependencies, "cdktf-kube-cluster": tarball }, overrides });
  await compile(onFork, code.replace('from "cdktf"', 'from "cdktn"'));
  const stack = await synthesize(join(onFork, "main.cjs"), fromTarball);
  // "//" holds the version of the tool.
  const configuration = (folder: string) => ({ ...JSON.parse(read(folder, "cdk.tf.json")), "//": undefined });
  expect(configuration(stack)).toEqual(configuration(reference));
});

test("moved away from its app, the stack deploys, plans empty and is destroyed with OpenTofu", async () => {
  const moved = join(directory, "runner");
  cpSync(reference, moved, { recursive: true });
  renameSync(join(fromTarball, "node_modules"), join(directory, "out-of-reach"));
  const tofu = async (...args: string[]) => project.run(await tool("tofu"), [...args, "-no-color"], { cwd: moved });
  await tofu("init");

  const { output } = await tofu("apply", "-auto-approve");
  expect(output).toMatch(/\] healthy\n[^]*certificates last until[^]*helm_release\.app: Creation complete/);
  const get = ["--kubeconfig", "kubeconfig", "--cache-dir", "kubectl", "get", "pods", "-o", "jsonpath={..phase}"];
  expect((await project.run(await tool("kubectl"), get, { cwd: fromTarball })).stdout).toBe("Running Running");
  expect((await tofu("plan", "-detailed-exitcode")).output).toContain("No changes.");
  await tofu("destroy", "-auto-approve");
  expect(await project.inventory()).toEqual([]);
});
