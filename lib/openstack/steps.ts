// The steps that only OpenStack's constructs run, and the request of each step.
import type { ProviderSettings } from "./api";
import type { CleanupRequest, CleanupStage } from "./destroy/cleanup";
import type { Demand } from "./preflight/demand";

export type { CleanupStage };

declare module "../model/steps" {
  interface Queries {
    adoption: {
      /** Empty in the first plan, when the cloud has nothing of the cluster yet. */
      readonly clusterId: string;
      readonly provider: ProviderSettings;
      /** The project in which the provider works, if the stack knows it. */
      readonly projectId?: string;
      /** What `stackPrefixOf` returns for this stack's resources. */
      readonly stackPrefix: string;
      readonly demand: Demand;
    };
  }

  interface Actions {
    cleanup: CleanupRequest & { readonly ownId: string; readonly timeoutMs: number };
    "lost-credentials": { readonly provider: ProviderSettings; readonly owner: string; readonly keptId: string };
  }
}
