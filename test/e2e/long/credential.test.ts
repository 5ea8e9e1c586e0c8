// The ways in which a cluster gets, keeps and gives up its application credential. No server boots.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as today from "cdktf-kube-cluster";
import { code } from "../../../constructs/terraform/expression";
import { PASSWORD } from "../../../dev/lab/constants";
import { terraformEnvironment, tool } from "../../../dev/tools";
import baselines from "../baselines.json";
import { LabApp, type Overrides, PROGRAM, STACK } from "../support/lab-app";
import { buildAt, synth } from "../support/released";

const PROPS: Overrides = { health: { enabled: false }, loadBalancer: { provider: "none" } };
let app: LabApp;

const credentials = async () =>
  (await app.project.inventory()).flatMap(({ kind, id }) => (kind === "application_credential" ? [id] : []));

beforeEach(async () => {
  app = await LabApp.create("credential");
  await app.project.configure({ unbooted: true });
});
afterEach(() => app.dispose());

test("a released cluster keeps its credential, also through an import, until a request opens it to a colleague", async () => {
  const released = await buildAt(baselines[0] ?? "", join(app.terraform.directory, "released"));
  const bundle = join(app.terraform.directory, "bundle.json");
  const env = { ...(await terraformEnvironment()), TERRAFORM_BINARY_NAME: await tool("terraform") };
  const program = (...args: string[]) =>
    app.project.run(process.execPath, [PROGRAM, ...args], { cwd: app.terraform.stack().directory, env });
  const colleague = await app.lab.newColleague(app.project);
  const asColleague = (...args: string[]) =>
    colleague.run(env.TERRAFORM_BINARY_NAME, [...args, "-no-color"], { cwd: app.terraform.stack().directory });
  await synth(app, released, PROPS).apply();
  await program("export", "test", "--output", bundle);
  // This is how Windows PowerShell saves a command's output.
  writeFileSync(bundle, `\uFEFF${readFileSync(bundle, "utf8")}`, "utf16le");
  const first = await credentials();

  rmSync(app.terraform.statePath(STACK));
  const stack = synth(app, today, PROPS);
  await program("import", "test", "--bundle", bundle);
  await stack.apply();
  expect(await credentials()).toEqual(first);
  await expect(asColleague("plan")).rejects.toThrow("Error retrieving openstack_identity_application_credential_v3");

  const servers = await app.serverIds();
  await synth(app, today, { ...PROPS, replace: { credential: 1 } }).apply();
  const second = await credentials();
  expect([second.length, second.includes(first[0] ?? ""), await app.serverIds()]).toEqual([1, false, servers]);
  await synth(app, today, PROPS).init();
  await asColleague("plan", "-detailed-exitcode");

  const { output } = await asColleague("destroy", "-auto-approve");
  expect(output).toMatch(/did not delete the application credential test-\S+, which belongs to user/);
  expect((await app.project.inventory()).map(({ id }) => id)).toEqual(second);
});

test("a credential is deleted when a new one, or one of the user's own, takes its place", async () => {
  await app.synth(PROPS).apply();
  const first = await credentials();

  await app.synth({ ...PROPS, cloudProvider: { roles: ["member"] }, replace: { credential: 1 } }).apply();
  const path = `/users/${app.project.userId}/application_credentials`;
  const { application_credentials: all } = await app.project.request<Record<string, { id: string; roles: object[] }[]>>(
    "identity",
    "GET",
    path,
  );
  expect(all).toHaveLength(1);
  expect(first).not.toContain(all?.[0]?.id);
  expect(JSON.stringify(all?.[0]?.roles)).not.toContain("load-balancer_member");

  const credential = { id: "mine", secret: code('"not a real one"') };
  await app.synth({ ...PROPS, cloudProvider: { credential } }).apply();
  expect(await credentials()).toEqual([]);
});

test("with a password in its block, the provider creates and replaces the credential", async () => {
  const deploy = (more: Overrides) =>
    app
      .synth({ ...PROPS, ...more }, (stack) => Object.assign(stack.node.findChild("openstack"), { password: PASSWORD }))
      .apply();
  expect((await deploy({})).output).toMatch(/identity_application_credential_v3\S+ Creation complete/);
  const first = await credentials();

  await deploy({ replace: { credential: 1 } });
  expect(await credentials()).toEqual([expect.not.stringMatching(first[0] ?? "")]);
  await app.terraform.stack().destroy();
  expect(await app.project.inventory()).toEqual([]);
});

test("deploys with -target or -replace leave a credential that every user can plan, and use up no request", async () => {
  const stack = app.synth(PROPS);
  const { resource } = JSON.parse(readFileSync(join(stack.directory, "cdk.tf.json"), "utf8"));
  const addressOf = (type: string, id: string) =>
    `${type}.${Object.keys(resource[type]).find((name) => name.includes(id))}`;
  const issue = addressOf("terraform_data", "cloud_issue");
  // This is the state that a deploy leaves if it is killed before it has the credential.
  await stack.apply(`-target=${issue}`);
  await stack.run("plan", "-refresh-only");
  await stack.apply();

  const first = await credentials();
  await stack.apply(`-replace=${issue}[0]`);
  const second = await credentials();
  expect(second).toEqual([expect.not.stringMatching(first[0] ?? "")]);
  expect((await stack.run("state", "list")).stdout).not.toContain("openstack_identity_application_credential_v3");

  const requested = app.synth({ ...PROPS, replace: { credential: 1 } });
  await requested.apply(`-target=${addressOf("openstack_networking_subnet_v2", "subnet")}`);
  await requested.apply();
  expect(await credentials()).toEqual([expect.not.stringMatching(second[0] ?? "")]);
});
