import { healthRequestFaults, healthRequestProblems } from "../../../lib/health";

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

test("a fault names the request's field apart from its message", () => {
  expect(healthRequestFaults({ workerNodes: [{ id: "a", since: "today" }] })).toEqual([
    { field: "workerNodes", message: 'since: "today" is not valid; use an RFC 3339 time' },
  ]);
});
