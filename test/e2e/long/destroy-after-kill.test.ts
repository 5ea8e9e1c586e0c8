// A destroy deletes what a killed deploy left outside the state. The servers here never boot.
import { truncateSync } from "node:fs";
import { creating, killAt } from "../support/kill";
import { LabApp, type Overrides, STACK } from "../support/lab-app";

const PROPS: Overrides = { health: { enabled: false }, nodePools: [{ name: "web", count: 1 }] };

let app: LabApp;

beforeEach(async () => {
  app = await LabApp.create("destroy-after-kill");
  await app.project.configure({ unbooted: true });
});
afterEach(() => app.dispose());

test.each(["networking_router_interface", "lb_listener", "compute_instance"])(
  "killed while it made a %s",
  async (type) => {
    await killAt(app, app.synth(PROPS), creating(type));
    const { output } = await app.synth(PROPS).destroy();
    expect(output).toContain("which the state lack");
    expect(await app.project.inventory()).toEqual([]);
  },
);

test("killed so that the state is empty", async () => {
  await killAt(app, app.synth(PROPS), creating("compute_instance"));
  truncateSync(app.terraform.statePath(STACK));
  await app.synth(PROPS).destroy();
  expect(await app.project.inventory()).toEqual([]);
});

test("but it keeps an address and a volume that were taken out of the state", async () => {
  const stack = app.synth(PROPS);
  await stack.apply();
  const addresses = (await stack.run("state", "list")).stdout.split("\n");
  await stack.run(
    "state",
    "rm",
    ...addresses.filter((address) => /^openstack_(networking_floatingip|blockstorage_volume)_v\d\./.test(address)),
  );
  const { output } = await stack.destroy();
  expect(output).toContain("kept volume test-control-plane-1-data");
  expect((await app.project.inventory()).map(({ kind }) => kind).sort()).toEqual(["floatingip", "volume"]);
});
