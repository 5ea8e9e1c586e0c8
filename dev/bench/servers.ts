import { copyFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { LabApp } from "../../test/e2e/support/lab-app";
import { TerraformCommands } from "../../test/support/terraform-commands";
import { type Cost, costOf } from "./cpu";
import { atMost, type Figures, seconds } from "./figures";
import { countResources, inEmptyProject, planWithoutChanges, unbootedCluster } from "./unbooted";

const SERVERS = 100;
/** About the size of a worker's Ignition payload. */
const USER_DATA = "#".repeat(24_000);
const TARGETS = { deploy: 1.15, "no-op plan": 1.15, "one more worker": 1.3, destroy: 1.15 };

type Step = keyof typeof TARGETS;
type Configure = (app: LabApp, servers: number) => Promise<TerraformCommands>;

interface Side {
  readonly costs: Record<Step, Cost>;
  readonly made: string;
  readonly left: string;
}

const plainTerraform: Configure = async ({ project, terraform: { directory } }, servers) => {
  copyFileSync(join(__dirname, "plain-cluster.tf"), join(directory, "main.tf"));
  const variables = { workers: servers - 1, user_data: USER_DATA };
  writeFileSync(join(directory, "terraform.tfvars.json"), JSON.stringify(variables));
  const stack = new TerraformCommands(directory, async (args) => {
    const { code, ...streams } = await project.run("terraform", args, { cwd: directory, check: false });
    return { exitCode: code, ...streams };
  });
  await stack.init();
  return stack;
};

function measureSide(configure: Configure): Promise<Side> {
  return inEmptyProject(async (app) => {
    const stack = await configure(app, SERVERS);
    const deploy = await costOf(() => stack.apply());
    const plan = await costOf(() => planWithoutChanges(stack));
    const larger = await configure(app, SERVERS + 1);
    const growth = await costOf(() => larger.apply());
    const made = await countResources(app);
    const destroy = await costOf(() => larger.destroy());
    const costs = { deploy, "no-op plan": plan, "one more worker": growth, destroy };
    return { costs, made, left: await countResources(app) };
  });
}

/** A cluster of 100 servers that do not boot, against plain Terraform that makes the same OpenStack resources. */
export async function measureServers(): Promise<Figures> {
  const [ours, plain] = [await measureSide(unbootedCluster), await measureSide(plainTerraform)];
  const steps = Object.keys(TARGETS) as Step[];
  const cells = ({ costs }: Side): string[] =>
    steps.map((step) => `${seconds(costs[step].ms)} (CPU ${seconds(costs[step].cpuMs)})`);
  return {
    rows: [
      ["", ...steps],
      ["this library", ...cells(ours)],
      ["plain Terraform", ...cells(plain)],
    ],
    targets: [
      {
        claim: `both made the same: ${[...new Set([ours.made, plain.made])].join(" / ")}`,
        holds: ours.made === plain.made,
      },
      { claim: `the destroy left ${ours.left || "nothing"}`, holds: ours.left === "" },
      ...steps.map((step) => atMost(`${step}, times plain`, ours.costs[step].ms / plain.costs[step].ms, TARGETS[step])),
    ],
  };
}
