import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { App, LocalBackend, TerraformStack } from "cdktf";
import { run, terraformEnvironment, tool } from "../../../dev/tools";
import { bareCluster } from "../../support/bare-cluster";
import { TerraformProject } from "../../support/terraform";

const project = new TerraformProject();
const home = process.cwd();
afterAll(() => project.remove());

function synthIn(checkout: string) {
  const folder = join(project.directory, checkout);
  mkdirSync(folder, { recursive: true });
  process.chdir(folder);
  try {
    const app = new App({ outdir: "cdktf.out", stackTraces: false });
    const stack = new TerraformStack(app, "main");
    new LocalBackend(stack, { path: project.statePath("main") });
    bareCluster(stack, "cluster", { kubeconfigPath: "kube/${admin}.conf" });
    app.synth();
  } finally {
    process.chdir(home);
  }
  return { stack: join(folder, "cdktf.out/stacks/main"), file: join(folder, "kube/${admin}.conf") };
}

async function terraform(cwd: string, ...args: string[]) {
  const options = { cwd, env: await terraformEnvironment(["null", "local", "external"]) };
  if (!existsSync(join(cwd, ".terraform"))) await run(await tool("terraform"), ["init"], options);
  return (await run(await tool("terraform"), [...args, "-no-color"], options)).stdout;
}

test("a second checkout plans empty and gets the kubeconfig, but a plan overwrites no file", async () => {
  const [first, second] = [synthIn("first"), synthIn("deeper/second")];
  await terraform(first.stack, "apply", "-auto-approve");

  expect(await terraform(second.stack, "plan")).toContain("No changes.");
  expect(readFileSync(second.file, "utf8")).toBe(readFileSync(first.file, "utf8"));
  expect(statSync(second.file).mode & 0o777).toBe(0o600);

  writeFileSync(second.file, "edited");
  expect(await terraform(second.stack, "plan")).toContain("1 to add, 0 to change, 0 to destroy");
  expect(readFileSync(second.file, "utf8")).toBe("edited");
});

test("a deploy keeps one copy of a file with other data, and none of its own kubeconfig", async () => {
  const { stack, file } = synthIn("third");
  const others = "clusters: [{name: staging, cluster: {server: 'https://192.0.2.9'}}]\n";
  mkdirSync(dirname(file));
  writeFileSync(file, others, { mode: 0o644 });
  await terraform(stack, "plan");
  await terraform(stack, "apply", "-auto-approve");
  expect(await terraform(stack, "plan")).toContain("No changes.");

  const copies = readdirSync(dirname(file))
    .map((name) => join(dirname(file), name))
    .filter((path) => path !== file);
  expect(copies.map((path) => [readFileSync(path, "utf8"), statSync(path).mode & 0o777])).toEqual([[others, 0o600]]);
  expect(statSync(file).mode & 0o777).toBe(0o600);
});

test("a plan restricts the copies of the state in the stack's folder", async () => {
  const { stack } = synthIn("third");
  const copies = ["plan", "terraform.tfstate.1767225600.backup"].map((name) => join(stack, name));
  for (const path of copies) writeFileSync(path, "keys", { mode: 0o644 });
  await terraform(stack, "plan");
  expect(copies.map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o600]);
});

test("a stack that is moved out of its app still uses the app's folder, and a destroy removes the file", async () => {
  const { stack, file } = synthIn("first");
  const moved = join(project.directory, "a/b/c/moved");
  cpSync(stack, moved, { recursive: true, verbatimSymlinks: true });
  rmSync(file);

  await terraform(moved, "apply", "-auto-approve");
  expect([existsSync(file), existsSync(join(project.directory, "a/kube"))]).toEqual([true, false]);
  await terraform(moved, "destroy", "-auto-approve");
  expect(existsSync(file)).toBe(false);
});
