// The steps that only OpenStack's constructs run, and the request of each step.
import type { ProviderSettings } from "./api";
import type { CleanupRequest, CleanupStage } from "./destroy/cleanup";
import type { OwnedType } from "./ownership/ownership-id";

export type { CleanupStage };

declare module "../model/steps" {
  interface Queries {
    adoption: {
      readonly clusterId: string;
      readonly provider: ProviderSettings;
      /** The project in which the provider works, if the stack knows it. */
      readonly projectId?: string;
      readonly types: readonly OwnedType[];
    };
  }

  interface Actions {
    cleanup: CleanupRequest & { readonly ownId: string; readonly timeoutMs: number };
    "lost-credentials": { readonly provider: ProviderSettings; readonly owner: string; readonly keptId: string };
  }
}
