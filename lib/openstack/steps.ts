// The steps that only OpenStack's constructs run, and the request of each step.
import type { ProviderSettings } from "./api";
import type { CredentialLogin, CredentialName } from "./application-credential";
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
    "check-credential": {
      readonly provider: ProviderSettings;
      readonly credential: CredentialLogin;
      /** Whether this deploy has created the credential. */
      readonly isNew: boolean;
    };
  }

  interface Actions {
    cleanup: CleanupRequest & { readonly ownId: string; readonly timeoutMs: number };
    "create-credential": {
      readonly provider: ProviderSettings;
      readonly credential: CredentialLogin;
      /** The project in which the provider works. */
      readonly projectId: string;
      readonly roles?: readonly string[];
    };
    "delete-credential": { readonly provider: ProviderSettings; readonly credential: CredentialName };
    "lost-credentials": { readonly provider: ProviderSettings; readonly owner: string; readonly keptName: string };
  }
}
