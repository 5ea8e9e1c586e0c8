// examples/multi-stack, deployed and destroyed by the real cdktf program.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Project, type RunResult, startLab } from "../../../dev/lab";
import { tool } from "../../../dev/tools";
import { leaks, secretsIn, synthesizedText } from "../../support/secrets";

const EXAMPLE = join(__dirname, "../../../examples/multi-stack/main.ts");
const STACKS = ["network", "staging", "prod", "nodes", "apps"];

const directory = mkdtempSync(join(tmpdir(), "multi-stack-"));
const statePath = (stack: string): string => join(directory, `terraform.${stack}.tfstate`);
let project: Project;
let secrets: string[];
let transcript = "";

async function shown(program: string, args: string[], cwd: string): Promise<RunResult> {
  const result = await project.run(program, args, { cwd, check: false, env: { CI: "1", FORCE_COLOR: "0" } });
  transcript += result.output;
  if (result.code !== 0)
    throw new Error(`${args.join(" ")} exited with ${result.code}:\n${result.output.slice(-8000)}`);
  return result;
}

function cdktf(command: string, ...options: string[]): Promise<RunResult> {
  const args = [command, "*", "--auto-approve", "--skip-provider-lock", ...options];
  return shown(process.execPath, [require.resolve("cdktf-cli/bundle/bin/cdktf"), ...args], directory);
}

async function kubectl(who: string, ...args: string[]): Promise<RunResult> {
  const options = ["--kubeconfig", `${who}.kubeconfig`, "--cache-dir", "kubectl"];
  return project.run(await tool("kubectl"), [...options, ...args], { cwd: directory, check: false });
}

async function get(who: string, ...args: string[]) {
  return JSON.parse((await kubectl(who, "get", ...args, "-o", "json")).stdout);
}

beforeAll(async () => {
  const lab = await startLab();
  project = await lab.newProject("multi-stack");
  const app = [process.execPath, require.resolve("tsx/cli"), EXAMPLE].map((word) => JSON.stringify(word)).join(" ");
  const settings = { language: "typescript", app, projectId: "multi-stack", sendCrashReports: "false" };
  const site = { ...lab.props, cloudProvider: { csi: false }, timeouts: { create: "6m", delete: "3m" } };
  writeFileSync(join(directory, "cdktf.json"), JSON.stringify(settings));
  writeFileSync(join(directory, "site.json"), JSON.stringify(site));
  await cdktf("deploy");
  secrets = ["staging", "prod"].flatMap((stack) => secretsIn(statePath(stack)));
  const { outputs } = JSON.parse(readFileSync(statePath("apps"), "utf8"));
  writeFileSync(join(directory, "deployer.kubeconfig"), outputs["prod-kubeconfig"].value);
});

afterAll(async () => {
  await project.purge();
  rmSync(directory, { recursive: true, force: true });
});

test("two clusters share one network, and run the app on the right nodes", async () => {
  expect((await project.inventory()).filter(({ kind }) => kind === "network")).toHaveLength(1);
  const placements = async (who: string) => {
    const { items } = await get(who, "pods", "-n", "shop");
    return items.map(({ spec, status }: Record<string, Record<string, string>>) => [spec?.nodeName, status?.phase]);
  };
  expect(await placements("staging")).toEqual([["staging-control-plane-1", "Running"]]);
  expect(await placements("prod")).toEqual([["prod-shop-1", "Running"]]);
});

test("the cloud controllers have names and credentials of their own", async () => {
  const nameIn = async (who: string): Promise<string> => {
    const { spec } = await get(who, "daemonset", "openstack-cloud-controller-manager", "-n", "kube-system");
    return spec.template.spec.containers[0].env.find(({ name }: { name: string }) => name === "CLUSTER_NAME").value;
  };
  const names = [await nameIn("prod"), await nameIn("staging")];
  expect(names).toEqual([expect.stringMatching(/^prod-\w+$/), expect.stringMatching(/^staging-\w+$/)]);
  const credentials = (await project.inventory()).filter(({ kind }) => kind === "application_credential");
  expect(credentials.map(({ name }) => name.replace(/-\d{14}$/, "")).sort()).toEqual(names);
});

test.each([
  ["create deployments -n shop", "yes"],
  ["list nodes", "yes"],
  ["create deployments -n default", "no"],
  ["get secrets -n kube-system", "no"],
  ["create clusterrolebindings", "no"],
  ["patch nodes", "no"],
  ["get nodes --subresource=proxy", "no"],
  ["create pods --subresource=exec -n kube-system", "no"],
])("may the user from access() %s? %s", async (action, answer) => {
  expect((await kubectl("deployer", "auth", "can-i", ...action.split(" "))).stdout.trim()).toBe(answer);
});

test("every stack plans empty", async () => {
  const args = ["plan", "-no-color", "-detailed-exitcode"];
  const plans = STACKS.map((stack) => shown("terraform", args, join(directory, "cdktf.out/stacks", stack)));
  for (const { output } of await Promise.all(plans)) expect(output).toContain("No changes.");
});

test("destroy drains the other stack's pool, and leaves nothing in the project", async () => {
  const { output } = await cdktf("destroy", "--skip-synth");
  expect(output).toContain("prod-shop-1: removed from the cluster");
  expect(await project.inventory()).toEqual([]);
});

test("no key was synthesized, or printed by any deploy, plan or destroy", () => {
  expect(transcript).toContain("kubernetes_manifest.prod-web");
  expect(leaks(secrets, transcript)).toEqual([]);
  expect(transcript).not.toContain("PRIVATE KEY");
  expect(leaks(secrets, synthesizedText(join(directory, "cdktf.out")))).toEqual([]);
});
