import {
  type CheckResult,
  HealthError,
  type HealthReport,
  healthRequestProblems,
  LiveTableReporter,
  PlainLinesReporter,
  type Progress,
  summarize,
} from "../../../lib/health";
import { neededWorkers } from "../../../lib/health/checks/nodes";
import { hasLapsed, LivenessHistory } from "../../../lib/health/liveness";
import { ApiError } from "../../../lib/http/errors";
import { matchesVersion } from "../../../lib/util/version";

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

test.each<[object, string]>([
  [{ until: "ready" }, 'until: "ready" is not valid; use one of api, control-plane, healthy'],
  [{ skip: ["coredns"] }, 'skip: "coredns"'],
  [{ version: "1" }, 'version: "1"'],
  [{ minReadyWorkers: "120%" }, 'minReadyWorkers: "120%"'],
  [{ minReadyWorkers: 1.5 }, "minReadyWorkers: 1.5"],
  [{ minReadyWorkers: 2, workerNodes: [{ id: "a" }] }, "at most the number of workers, 1"],
  [{ endpoints: ["10.0.0.1:6443"] }, "use an https:// URL"],
  [{ workerNodes: [{ id: "a", since: "today" }] }, 'since: "today"'],
  [{ waitFor: [{ kind: "Pod", name: "a" }] }, 'kind: "Pod"'],
])("refuses the request %j", (request, problem) => {
  expect(healthRequestProblems(request)).toEqual([expect.stringContaining(problem)]);
});

test.each([
  ["v1.34.3", "1.34", true],
  ["v1.34.3+k3s1", "v1.34.3", true],
  ["v1.34.3", "1.3", false],
  ["v1.34.30", "1.34.3", false],
])("%s against %s matches: %s", (actual, wanted, matches) => expect(matchesVersion(actual, wanted)).toBe(matches));

test("a percentage of workers rounds up", () => {
  expect([neededWorkers("50%", 3), neededWorkers("7%", 100), neededWorkers("0%", 3)]).toEqual([2, 7, 0]);
});

describe("signs of life", () => {
  const heartbeat = { renewTime: "first", renewedAt: 0, readAt: 100_000, leaseDurationMs: 40_000 };

  test("a node whose clock is behind is alive once its lease is seen to change, until it stops changing", () => {
    const history = new LivenessHistory();
    const lapsedAt = (readAt: number, renewTime: string): boolean =>
      hasLapsed(history.correct("a", { ...heartbeat, readAt, renewTime }));
    expect(lapsedAt(100_000, "first")).toBe(true);
    expect(lapsedAt(101_000, "second")).toBe(false);
    expect(lapsedAt(110_000, "second")).toBe(false);
    expect(lapsedAt(125_000, "second")).toBe(true);
  });

  test("a kubelet that answers with an error is not in doubt", () => {
    const history = new LivenessHistory();
    history.correct("a", heartbeat);
    expect(history.isInDoubt("a", new ApiError("retryable", "HTTP 503: x509: unknown authority"))).toBe(false);
  });
});
