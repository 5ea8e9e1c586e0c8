import { truncateSync } from "node:fs";
import { creating, expectNothingBesideTheState, killAt } from "../support/kill";
import { LabApp, STACK } from "../support/lab-app";

let app: LabApp;

beforeAll(async () => {
  app = await LabApp.create("killed");
});
afterAll(() => app.dispose());

test("deploying again is enough after kills at several points, of which one empties the local state", async () => {
  const props = { nodePools: [{ name: "web", count: 1 }] };
  let stack = app.synth(props);

  await killAt(app, stack, /stored-credential\S+ \(local-exec\)/);
  await killAt(app, stack, creating("networking_router_interface"), "SIGINT");
  await killAt(app, stack, creating("lb_loadbalancer"));
  // Terraform empties the file before each write, so any kill may do this.
  truncateSync(app.terraform.statePath(STACK));
  stack = app.synth(props);
  await killAt(app, stack, creating("compute_instance"));
  await killAt(app, stack, /gate_check\S+ \(local-exec\)/);
  await stack.apply();

  expect(await app.status()).toMatchObject({ phase: "Running" });
});

test("and after one that empties the state of a running cluster, since synth restores it", async () => {
  const before = await app.serverIds();
  const grown = { nodePools: [{ name: "web", count: 2 }] };
  await killAt(app, app.synth(grown), creating("compute_instance"));
  truncateSync(app.terraform.statePath(STACK));

  const stack = app.synth(grown);
  await stack.apply();

  expect(await app.serverIds()).toEqual({ ...before, "test-web-2": expect.any(String) });
  await expectNothingBesideTheState(app, stack);
});
