import { neededWorkers } from "../../../../lib/health/checks/nodes";

test("a percentage of workers rounds up", () => {
  expect([neededWorkers("50%", 3), neededWorkers("7%", 100), neededWorkers("0%", 3)]).toEqual([2, 7, 0]);
});
