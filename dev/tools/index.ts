export { cacheDirectory } from "./cache";
export { KUBERNETES_VERSION, kubernetesBinaries } from "./kubernetes";
export type { ProviderName } from "./providers";
export { run, tryRun, type RunOptions, type RunResult } from "./run";
export { terraformEnvironment } from "./terraform-environment";
export { tool, type ToolName } from "./tool";
export { upstreamFile } from "./upstream";
