export type { ExtraCheck, ExtraCheckContext } from "./cluster";
export { HealthError, type HealthFailure } from "./error";
export { alignColumns, formatReport } from "./format";
export { inspect, type InspectOptions } from "./inspect";
export type * from "./report";
export { LiveTableReporter, PlainLinesReporter, reporterFor, type Progress, type Reporter } from "./reporter";

export { healthRequestFaults, healthRequestProblems, type RequestFault } from "./request-problems";
export { summarize, type HealthSummary, type ReadyCount } from "./summary";
export { waitUntilHealthy, type WaitOptions } from "./wait";
