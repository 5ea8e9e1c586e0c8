import {
  type CheckResult,
  HealthError,
  type HealthReport,
  LiveTableReporter,
  PlainLinesReporter,
  type Progress,
  summarize,
} from "../../../lib/health";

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

test("plain lines show changes and a heartbeat", () => {
  let text = "";
  const reporter = new PlainLinesReporter({ write: (more) => (text += more) });
  for (const progress of [at(0, waiting), at(1, waiting), at(30, waiting), at(31, waiting), at(62, healthy)]) {
    reporter.update(progress);
  }
  expect(text.trimEnd().split("\n")).toEqual([
    "[0s] dns: waiting, 0 of 1 ready (coredns: down)",
    "[30s] waiting for dns; 9m30s left",
    "[1m2s] dns: passed, 1 of 1 ready",
    "[1m2s] healthy",
  ]);
});

test("the control plane's checks share a line when they say the same", () => {
  let text = "";
  const passed = (name: string): CheckResult => ({ name, status: "passed", summary: "1 of 1 ready" });
  const report = reportOf(
    passed("endpoints"),
    passed("etcd"),
    { ...passed("api-servers"), status: "failed" },
    passed("dns"),
  );
  new PlainLinesReporter({ write: (more) => (text += more) }).update(at(0, report));
  expect(text.trimEnd().split("\n")).toEqual([
    "[0s] endpoints, etcd: passed, 1 of 1 ready",
    "[0s] api-servers: waiting, 1 of 1 ready",
    "[0s] dns: passed, 1 of 1 ready",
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
