// The README's example in apps of their own. They must all synthesize the same stack, so one deploy speaks for all.
import { cpSync, renameSync } from "node:fs";
import { join } from "node:path";
import { tool } from "../../../dev/tools";
import { configuration, installTarballApp, PEERS, read, type TarballApp } from "../support/tarball-app";
import { compile, gitUrl, installApp, ROOT, synthesize } from "../support/user-app";

const programIn = (stack: string) => read(stack, "assets/kube-cluster-program/bundle/kube-cluster.cjs");

let app: TarballApp;
beforeAll(async () => {
  app = await installTarballApp();
});
afterAll(() => app.dispose());

test("the package from a git URL does too, in both forms", async () => {
  const { directory, fromTarball, code, reference } = app;
  const [fromGit, url] = [join(directory, "git"), await gitUrl(directory)];
  await installApp(fromGit, { dependencies: { ...PEERS, "cdktf-kube-cluster": url } });
  await compile(fromGit, code);
  for (const main of ["main.cjs", "main.mjs"]) {
    const stack = await synthesize(join(fromGit, main), fromTarball);
    expect(read(stack, "cdk.tf.json")).toBe(read(reference, "cdk.tf.json"));
    expect(programIn(stack) === programIn(reference)).toBe(true);
  }
});

test("and so does an app that aliases cdktf to cdktn, by the documented route", async () => {
  const { directory, fromTarball, code, tarball, reference } = app;
  const onFork = join(directory, "alias");
  const [, route = ""] = /^```json\n(\{[^`]*"overrides"[^`]*)```/m.exec(read(ROOT, "docs/install.md")) ?? [];
  const { dependencies, overrides } = JSON.parse(route);
  await installApp(onFork, { dependencies: { ...dependencies, "cdktf-kube-cluster": tarball }, overrides });
  await compile(onFork, code.replace('from "cdktf"', 'from "cdktn"'));
  const stack = await synthesize(join(onFork, "main.cjs"), fromTarball);
  expect(configuration(stack)).toEqual(configuration(reference));
});

test("moved away from its app, the stack deploys, plans empty and is destroyed with OpenTofu", async () => {
  const { project, directory, fromTarball, reference } = app;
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
