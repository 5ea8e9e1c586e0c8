export type { ExtraCheck, ExtraCheckContext } from "./cluster";
export { HealthError } from "./error";
export { alignColumns, formatReport } from "./format";
export { inspect } from "./inspect";
export type * from "./report";
export { LiveTableReporter, PlainLinesReporter, reporterFor, type Progress, type Reporter } from "./reporter";
export { healthRequestFaults, healthRequestProblems } from "./request-problems";
export { summarize, type HealthSummary } from "./summary";
export { waitUntilHealthy, type WaitOptions } from "./wait";
