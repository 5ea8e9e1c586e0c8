// A cluster of one control plane and many workers in the lab's OpenStack. None of its servers boots.
import { HttpBackend } from "cdktf";
import { LabApp } from "../../test/e2e/support/lab-app";
import type { TerraformCommands, TerraformProjectOptions } from "../../test/support/terraform";
import { liftQuotas } from "./quotas";

export async function inEmptyProject<Result>(
  work: (app: LabApp) => Promise<Result>,
  options?: TerraformProjectOptions,
): Promise<Result> {
  const app = await LabApp.create("bench-servers", options);
  try {
    await Promise.all([app.project.configure({ unbooted: true }), liftQuotas(app.lab, app.project)]);
    return await work(app);
  } finally {
    await app.dispose();
  }
}

/** `stateUrl` is the address of an HTTP backend. Without it, the state is a local file. */
export async function unbootedCluster(app: LabApp, servers: number, stateUrl?: string): Promise<TerraformCommands> {
  const nodePools = [{ name: "pool", count: servers - 1, flavor: "m1.small" }];
  const network = { ...app.lab.props.network, podCidr: "10.128.0.0/13" };
  const stack = app.synth(
    { health: { enabled: false }, network, nodePools },
    (scope) => stateUrl && new HttpBackend(scope, { address: stateUrl }),
  );
  await stack.init();
  return stack;
}

export function planWithoutChanges(stack: TerraformCommands): Promise<unknown> {
  return stack.run("plan", "-no-color", "-detailed-exitcode");
}

/** Says how many resources of each kind the project has. */
export async function countResources(app: LabApp): Promise<string> {
  const kinds = (await app.project.inventory()).map(({ kind }) => kind).sort();
  return [...new Set(kinds)].map((kind) => `${kinds.filter((each) => each === kind).length} ${kind}`).join(", ");
}
