// Three control planes and two workers take staged OS updates under load. The lab has no update-engine, so the tests
// create the file that it would. Each test builds on the ones before.
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../../../dev/lab/until";
import { events, untilEvent } from "../support/controller";
import { LabApp, type Overrides } from "../support/lab-app";
import { bootIds } from "../support/servers";
import { lostWrites, startTraffic, WEB_LOAD_BALANCER } from "../support/traffic";
import type { Traffic } from "../support/traffic-client";

const [FIRST, SECOND, THIRD] = ["test-control-plane-1", "test-control-plane-2", "test-control-plane-3"];
const WORKER = "test-web-1";
let app: LabApp;
let stopTraffic: (() => Promise<Traffic>) | undefined;
let before: Record<string, string>;

const synth = (more: Overrides) =>
  app.synth({
    highAvailability: true,
    cloudProvider: { csi: false },
    nodePools: [{ name: "web", count: 2 }],
    loadBalancer: WEB_LOAD_BALANCER,
    timeouts: { create: "10m", update: "10m" },
    ...more,
  });
/** A window of four hours, which opens this many hours from now. */
function opensIn(hours: number) {
  const clock = (offset: number) => new Date(Date.now() + offset * 3600_000).toISOString().slice(11, 16);
  return { window: `${clock(hours)}-${clock(hours + 4)}` };
}
const stage = async (node: string) => (await app.project.server(node)).exec("touch", ["/run/reboot-required"]);
const rebooted = async () =>
  Object.entries(await bootIds(app)).flatMap(([name, id]) => (id === before[name] ? [] : [name]));

beforeAll(async () => {
  app = await LabApp.create("os-updates");
  await app.use("controller");
  await synth({}).apply();
  before = await bootIds(app);
});
afterAll(async () => {
  await stopTraffic?.();
  await app.dispose();
});

test("a running cluster gets a window without a restart, and nothing reboots outside it", async () => {
  const { output } = await synth({ osUpdates: opensIn(6) }).apply();
  expect(output).toContain("Updated without a drain or a restart");
  await stage(WORKER);
  await until("the report", 60_000, async () => (await app.status()).nodes[WORKER]?.rebootPending === true, 2000);
  await sleep(15_000);
  expect([await events(app), await rebooted()]).toEqual([[], []]);
});

test("in the window, nodes are drained and rebooted one at a time, and no request fails", async () => {
  stopTraffic = await startTraffic(app, app.terraform.stack());
  await Promise.all([FIRST, SECOND].map(stage));
  const { output } = await synth({ osUpdates: opensIn(-1) }).apply();
  expect(output).not.toContain(": updating");
  await untilEvent(app, `${SECOND} OsUpdated`, 900_000);

  const steps = (node: string) => ["Draining", "Rebooting", "OsUpdated"].map((reason) => `${node} ${reason}`);
  expect((await events(app)).filter((event) => !event.endsWith("Paused"))).toEqual(
    [WORKER, FIRST, SECOND].flatMap(steps),
  );
  expect(await rebooted()).toEqual([FIRST, SECOND, WORKER]);
  const traffic = await stopTraffic();
  stopTraffic = undefined;
  const { written, failedWrites, pages, failedPages } = traffic;
  console.log({ written: written.length, failedWrites, pages: pages.length, failedPages });
  expect([await lostWrites(app, traffic), failedPages]).toEqual([[], []]);
  expect(failedWrites.filter((failure) => !failure.includes("429"))).toEqual([]);
});

test("no control plane reboots while another one is down", async () => {
  before = await bootIds(app);
  await (await app.project.server(FIRST)).powerOff();
  await stage(THIRD);
  await untilEvent(app, `${THIRD} OsUpdatesPaused`, 240_000);
  expect(await rebooted()).toEqual([]);
  expect((await app.get("node", THIRD)).spec.unschedulable).toBeUndefined();
});
