// From an empty folder to a cluster, with the real CLIs of cdktf and cdktn. Each test builds on the ones before.
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { type Lab, type Project, startLab } from "../../../dev/lab";
import { run, terraformEnvironment, tool } from "../../../dev/tools";
import { forTheLab, gitUrl, pack, ROOT } from "../support/user-app";

const directory = mkdtempSync(join(tmpdir(), "init-"));
const folderOf = (framework: string) => join(directory, framework);
const INIT = "npx kube-cluster init prod --workers 1 --image flatcar-stable";
const STATE = "terraform.prod.tfstate";

let lab: Lab;
let project: Project;
let env: NodeJS.ProcessEnv;

const inLab = (framework: string, command: string, input?: string) =>
  project.run("sh", ["-c", command], { cwd: folderOf(framework), env, input });
// The lab has no route to a registry, so npm runs outside it.
const outside = (framework: string, command: string) => run("sh", ["-c", command], { cwd: folderOf(framework), env });
const cli = async (framework: string, command: string) =>
  (await inLab(framework, `npx ${framework} ${command} --skip-provider-lock --no-color`)).output;
const readyNodes = async (framework: string) =>
  (await inLab(framework, "kubectl --kubeconfig kubeconfig --cache-dir cache get nodes")).stdout.match(/ Ready /g);

async function installAndInit(framework: string, source: string): Promise<void> {
  mkdirSync(folderOf(framework));
  await outside(framework, `npm init -y && npm install '${source}'`);
  const init = `${INIT} --framework ${framework}`;
  const { output } = await inLab(framework, `script -qec '${init} --no-install' /dev/null`, "m1.medium\n");
  expect(output).toMatch(/Which flavor[^]*\d\) +m1\.medium +\d+ CPUs/);
  await outside(framework, /npm install .*/.exec(output)?.[0] ?? "false");
  await outside(framework, "npx tsc");
}

function editMain(framework: string, edit: (code: string) => string): void {
  const main = join(folderOf(framework), "main.ts");
  writeFileSync(main, edit(readFileSync(main, "utf8")));
}

function adaptToTheLab(framework: string): void {
  const { version, cni, addons, mirrors } = lab.props;
  editMain(framework, (code) => forTheLab(code, { version, cni, addons, mirrors }));
}

beforeAll(async () => {
  lab = await startLab();
  project = await lab.newProject("init");
  const terraform = await terraformEnvironment();
  const PATH = [dirname(await tool("node")), dirname(await tool("kubectl")), terraform.PATH].join(delimiter);
  env = { ...terraform, PATH, CHECKPOINT_DISABLE: "1", npm_config_audit: "false", npm_config_prefer_offline: "true" };
});
afterAll(async () => {
  await project.purge();
  rmSync(directory, { recursive: true, force: true });
});

test("from a tarball, on cdktf: install, init and deploy give a healthy cluster, and git would take no secret", async () => {
  await installAndInit("cdktf", (await pack(directory)).tarball);
  const again = await inLab("cdktf", `npm_config_offline=true ${INIT} --framework cdktf --flavor m1.medium`);
  expect(again.output).toMatch(/up to date[^]*npx cdktf deploy/);
  adaptToTheLab("cdktf");
  await cli("cdktf", "deploy --auto-approve");

  expect(await readyNodes("cdktf")).toHaveLength(2);
  const { stdout } = await outside("cdktf", "rm -r cache && git init -q && git ls-files --others --exclude-standard");
  const expected = [".gitignore", "cdktf.json", "main.ts", "package-lock.json", "package.json", "tsconfig.json"];
  expect(stdout.trim().split("\n")).toEqual(expected);
});

test("the manual's steps move that app to cdktn and rename its stack, and its plan stays empty", async () => {
  const [install = "false"] = /^npm install cdktn@.*/m.exec(readFileSync(join(ROOT, "docs/install.md"), "utf8")) ?? [];
  await outside("cdktf", install);
  editMain("cdktf", (code) =>
    code
      .replace('from "cdktf"', 'from "cdktn"')
      .replace('from "cdktf-kube-cluster"', 'from "cdktf-kube-cluster/cdktn"')
      .replace('(app, "prod")', '(app, "renamed")'),
  );
  const diff = () => inLab("cdktf", "npx cdktn diff --skip-provider-lock --no-color");
  await expect(diff()).rejects.toThrow(/if\s+you\s+renamed\s+its\s+stack/);
  copyFileSync(join(folderOf("cdktf"), STATE), join(folderOf("cdktf"), "terraform.renamed.tfstate"));
  expect((await diff()).output).toContain("No changes.");
});

test("from a git URL, on cdktn: that cluster plans empty, and is destroyed only without its protection", async () => {
  await installAndInit("cdktn", await gitUrl(directory));
  adaptToTheLab("cdktn");
  copyFileSync(join(folderOf("cdktf"), STATE), join(folderOf("cdktn"), STATE));

  expect(await cli("cdktn", "diff")).toContain("No changes.");
  await expect(cli("cdktn", "destroy --auto-approve")).rejects.toThrow("prevent_destroy");
  editMain("cdktn", (code) => code.replace("deletionProtection: true", "deletionProtection: false"));
  await cli("cdktn", "destroy --auto-approve");
  expect(await project.inventory()).toEqual([]);
});

test("cdktn deploys a new cluster", async () => {
  expect(await cli("cdktn", "deploy --auto-approve")).toMatch(
    /endpoint = "?https:.*\s+kubectl = "?kubectl --kubeconfig/,
  );
  expect(await readyNodes("cdktn")).toHaveLength(2);
});
