// The steps that only OpenStack's constructs run, and what each is given.
import type { ProviderSettings } from "./api";
import type { ProjectAccess } from "./destroy/project-access";
import type { OwnedType } from "./ownership/ownership-id";

export interface AdoptionRequest {
  readonly clusterId: string;
  readonly provider: ProviderSettings;
  /** The project in which the provider works, if the stack knows it. */
  readonly projectId?: string;
  readonly types: readonly OwnedType[];
}

/**
 * - `contents`: before one resource, what it holds and so would keep it from being deleted.
 * - `nodes`: after the servers and before the network. `nodes-again` is the same for a state that lacks that step.
 * - `last`: after everything else of the stack.
 */
export type CleanupStage = "contents" | "nodes" | "nodes-again" | "last";

export interface CleanupRequest extends ProjectAccess {
  readonly stage: CleanupStage;
  readonly clusterName: string;
  /** Names the cluster and the stack. For `contents`, it is the stamp of the resource that is about to go. */
  readonly stamp: string;
}

declare module "../model/steps" {
  interface Queries {
    parts: AdoptionRequest;
  }

  interface Actions {
    cleanup: CleanupRequest & { readonly ownId: string; readonly timeoutMs: number };
    "lost-credentials": { readonly provider: ProviderSettings; readonly mark: string; readonly keptId: string };
  }
}
