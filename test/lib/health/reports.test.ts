import {
  type CheckResult,
  HealthError,
  type HealthReport,
  LiveTableReporter,
  PlainLinesReporter,
  type Progress,
  summarize,
} from "../../../lib/health";
import { pauseAfter } from "../../../lib/health/wait";

function reportOf(...checks: CheckResult[]): HealthReport {
  const members = { etcd: [], apiServers: [], controllerManagers: [], schedulers: [] };
  return {
    healthy: checks.every(({ status }) => status === "passed"),
    reachable: false,
    checkedAt: "",
    durationMs: 0,
    checks,
    components: { ...members, kubeProxy: [], cni: [], dns: [], addOns: [] },
    endpoints: [],
    nodes: [],
    certificates: [],
    warnings: [],
  };
}

const waiting = reportOf({ name: "dns", status: "failed", summary: "0 of 1 ready", problems: ["coredns: down"] });
const healthy = reportOf({ name: "dns", status: "passed", summary: "1 of 1 ready" });

function at(seconds: number, report: HealthReport): Progress {
  return { report, elapsedMs: seconds * 1000, remainingMs: (600 - seconds) * 1000, isFinal: report.healthy };
}

function plainLines(...passes: Progress[]): string[] {
  let text = "";
  const reporter = new PlainLinesReporter({ write: (more) => (text += more) });
  for (const progress of passes) reporter.update(progress);
  return text.trimEnd().split("\n");
}

test("plain lines show what is awaited, its cause once it lasts, a heartbeat and the result", () => {
  expect(plainLines(...[0, 1, 30, 31, 60].map((time) => at(time, waiting)), at(62, healthy))).toEqual([
    "[0s] waiting for dns 0/1; 10m left",
    "[30s] dns: waiting, 0 of 1 ready (coredns: down)",
    "[1m] waiting for dns 0/1; 9m left",
    "[1m2s] dns: passed, 1 of 1 ready",
    "[1m2s] healthy",
  ]);
});

test("a count that changes in every pass gets a line every 5 s", () => {
  const ready = (count: number) =>
    reportOf({ name: "worker-nodes", status: "failed", summary: `${count} of 99 ready` });
  expect(plainLines(...Array.from({ length: 12 }, (_, time) => at(time, ready(time))))).toEqual([
    "[0s] waiting for worker-nodes 0/99; 10m left",
    "[5s] waiting for worker-nodes 5/99; 9m55s left",
    "[10s] waiting for worker-nodes 10/99; 9m50s left",
  ]);
});

test.each([
  ["a quick pass", { durationMs: 20 }, 200],
  ["a pass over a busy API", { durationMs: 400 }, 1600],
  ["a pass that a dead server held up", { durationMs: 6000 }, 2000],
  ["a slow pass over 5,000 nodes", { durationMs: 4000, nodes: Array(5000) }, 4000],
  ["a refused connection", { durationMs: 5, reachable: false }, 1000],
])("the pause after %s", (_, pass, pauseMs) => {
  expect(pauseAfter({ ...waiting, reachable: true, ...pass })).toBe(pauseMs);
});

test("the control plane's checks share a line when they say the same", () => {
  const passed = (name: string): CheckResult => ({ name, status: "passed", summary: "1 of 1 ready" });
  const report = reportOf(
    passed("endpoints"),
    passed("etcd"),
    { ...passed("api-servers"), status: "failed" },
    passed("dns"),
  );
  expect(plainLines({ ...at(0, report), isFinal: true })).toEqual([
    "[0s] endpoints, etcd: passed, 1 of 1 ready",
    "[0s] api-servers: failed, 1 of 1 ready",
    "[0s] dns: passed, 1 of 1 ready",
    "[0s] not healthy",
  ]);
});

test("the live table fits the terminal and erases what it drew", () => {
  const frames: string[] = [];
  const reporter = new LiveTableReporter({ write: (frame) => frames.push(frame), columns: 20, rows: 4 });
  reporter.update(at(0, waiting));
  reporter.update(at(1, healthy));
  expect(frames[0]).toMatch(/^(.{1,19}\n){3}$/);
  expect(frames[1]?.startsWith("\x1b[3F\x1b[J")).toBe(true);
});

test("the error for a large cluster stays short", () => {
  const problems = Array.from({ length: 5000 }, (_, index) => `worker-${index}: not registered`);
  const report = reportOf({ name: "worker-nodes", status: "failed", summary: "0 of 5000 ready", problems });
  expect(new HealthError("timeout", report, 0).message).toMatch(/worker-9: not registered\n +and 4990 more$/);
});

test("a summary keeps the expected counts while the cluster is unreachable", () => {
  const request = {
    controlPlaneNodes: [{ id: "a" }, { id: "b" }],
    expects: { controlPlanePods: true, etcdPods: true },
  };
  const none = { ready: 0, expected: 2 };
  expect(summarize(waiting, request)).toMatchObject({ health: "unreachable", apiServers: none, etcd: none });
});
