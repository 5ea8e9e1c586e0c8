// Tests what happens to the files of a local state, with real Terraform and OpenTofu.
import { chmodSync, existsSync, mkdirSync, readFileSync, rmSync, statSync, truncateSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { TerraformOutput, TerraformStack } from "cdktf";
import { KubernetesCluster, OpenStackCluster, OpenstackProvider } from "cdktf-kube-cluster";
import { BARE } from "../../support/bare-cluster";
import { MINIMAL } from "../../support/synth";
import { type TerraformCommands, TerraformProject } from "../../support/terraform";

const TF_ENCRYPTION = `
key_provider "pbkdf2" "key" {
  passphrase = "a passphrase for this test"
  iterations = 200000
}
method "aes_gcm" "method" { keys = key_provider.pbkdf2.key }
state {
  method   = method.aes_gcm.method
  enforced = true
}`;

let project: TerraformProject;

afterEach(() => project.remove());

const modesOf = (path: string): string[] =>
  [path, `${path}.backup`].map((file) => (statSync(file).mode & 0o777).toString(8));

/** Empties the state as a kill does, and backdates it so that it does not look like a write in progress. */
function empty(path: string): void {
  truncateSync(path);
  utimesSync(path, 0, 0);
}

async function expectRefusal(stack: TerraformCommands, path: string, ...args: string[]): Promise<void> {
  const { exitCode, output } = await stack.tryRun("apply", "-no-color", "-auto-approve", ...args);
  expect(output.replace(/\s+/g, " ")).toContain(`Copy ${path}.backup over it`);
  expect(exitCode).toBe(1);
}

function synthBare(): TerraformCommands {
  return project.synth((app) => new KubernetesCluster(new TerraformStack(app, "main"), "cluster", BARE)).stack();
}

describe("an emptied state", () => {
  /** Returns the arguments that stop a first deploy just before it would create a cloud resource. */
  function synthOpenStack(): [TerraformCommands, string[]] {
    project.synth((app) => {
      const stack = new TerraformStack(app, "main");
      new OpenstackProvider(stack, "openstack");
      // With a cloud controller, the first plan's checks would need the provider to log in.
      new OpenStackCluster(stack, "cluster", { ...MINIMAL, cloudProvider: false });
    });
    const names = project.configuration().match(/cluster_state_(safe_saved|version)_\w+/g);
    return [project.stack(), [...new Set(names)].map((name) => `-target=terraform_data.${name}`)];
  }

  async function clusterId(stack: TerraformCommands): Promise<string | undefined> {
    return /"triggers":[^}]*"clusterId": ?"(\w+)"/.exec((await stack.run("state", "pull")).stdout)?.[1];
  }

  test.each([
    ["Terraform", {}],
    ["OpenTofu with encryption", { binary: "tofu", env: { TF_ENCRYPTION } }],
  ] as const)(
    "of a first deploy by %s is refused by a bare apply, and restored by synth",
    async (_, options) => {
      project = new TerraformProject(options);
      const path = project.statePath("main");
      const [stack, targets] = synthOpenStack();
      await stack.apply(...targets);
      const id = await clusterId(stack);
      expect(id).toHaveLength(12);
      expect(readFileSync(`${path}.backup`, "utf8").includes("PRIVATE KEY")).toBe(!("binary" in options));

      empty(path);
      await expectRefusal(stack, path, ...targets);
      const [again] = synthOpenStack();
      const { output } = await again.apply(...targets);

      // Without `made`, the plan would not look for what the killed deploy left in the cloud.
      expect(output).not.toMatch(/(secrets|made|generation)\S+: Creating/);
      expect(await clusterId(again)).toBe(id);
      expect(modesOf(path)).toEqual(["600", "600"]);
    },
    300_000,
  );

  test("is still refused and restored after a bare destroy has put a blank one in its place", async () => {
    project = new TerraformProject();
    const path = project.statePath("main");
    const stack = synthBare();
    await stack.apply();
    await stack.apply();
    const id = await clusterId(stack);
    empty(path);

    await stack.destroy();

    await expectRefusal(stack, path);
    const again = synthBare();
    expect(await clusterId(again)).toBe(id);
    await again.destroy();
    await synthBare().apply();
    expect(await clusterId(project.stack())).not.toBe(id);
  });
});

test("synth goes on when it cannot read the state", () => {
  project = new TerraformProject();
  // Root may read any file, but not a folder as a file.
  mkdirSync(project.statePath("main"));
  expect(readFileSync(join(synthBare().directory, "../../manifest.json"), "utf8")).toContain("could not check");
});

describe("a state and its backup are private", () => {
  beforeEach(() => (project = new TerraformProject()));

  test("from the first write of a saved plan", async () => {
    const stack = synthBare();
    await stack.run("plan", "-out=plan");
    await stack.run("apply", "plan");
    expect(modesOf(project.statePath("main"))).toEqual(["600", "600"]);
  });

  test("where no synth has run, and in a workspace", async () => {
    const stack = synthBare();
    const [path, workspaces] = [project.statePath("main"), join(stack.directory, "terraform.tfstate.d")];
    for (const each of [path, `${path}.backup`, workspaces]) rmSync(each, { recursive: true, force: true });

    await stack.apply();
    await stack.run("workspace", "new", "staging");
    await stack.apply();
    await stack.apply();

    const other = join(workspaces, "staging", "terraform.tfstate");
    expect([...modesOf(path), ...modesOf(other)]).toEqual(["600", "600", "600", "600"]);
    empty(other);
    await expectRefusal(stack, other);
  });

  test("after a synth or a plan if an earlier release made them, but stay shared with a group", async () => {
    const path = project.statePath("main");
    await synthBare().apply();
    const share = (mode: number): void => [path, `${path}.backup`].forEach((file) => chmodSync(file, mode));

    for (const step of [synthBare, () => project.stack().plan()]) {
      share(0o644);
      await step();
      expect(modesOf(path)).toEqual(["600", "600"]);
    }
    share(0o660);
    await synthBare().plan();
    expect(modesOf(path)).toEqual(["660", "660"]);
  });

  test("in stacks that hold only a pool or a connection, and no other stack is touched", () => {
    project.synth((app) => {
      const stackNamed = (id: string): TerraformStack => new TerraformStack(app, id);
      const [apps, main, pools] = [stackNamed("apps"), stackNamed("main"), stackNamed("pools"), stackNamed("other")];
      for (const stack of [main, pools]) new OpenstackProvider(stack, "openstack");
      const cluster = new OpenStackCluster(main, "cluster", MINIMAL);
      cluster.addNodePool(pools, { name: "web", count: 1 });
      new TerraformOutput(apps, "kubeconfig", { value: cluster.kubeconfig, sensitive: true });
    });

    for (const name of ["apps", "pools"]) {
      expect(modesOf(project.statePath(name))).toEqual(["600", "600"]);
      expect(statSync(join(project.stack(name).directory, "terraform.tfstate.d")).mode & 0o777).toBe(0o700);
    }
    expect(existsSync(project.statePath("other"))).toBe(false);
  });
});
