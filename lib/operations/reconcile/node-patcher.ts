import { isApiError } from "../../http/errors";
import type { ApiClient, Node } from "../../kube";
import { withSignal } from "../../util/abort";
import { forEachLimited } from "../../util/concurrency";
import { patchNode } from "../objects/node-patches";

const PATCHES_AT_ONCE = 16;
const FIRST_ROUND_MS = 3000;
const LONGEST_ROUND_MS = 12_000;

export interface NodePatch {
  readonly node: Node;
  readonly patch: object;
}

/** Patches Nodes between the gate's passes. It does not retry, because the next pass finds what is still needed. */
export class NodePatcher {
  /** Why the last patch of a node failed, by node name. */
  readonly errors = new Map<string, string>();
  /** Doubles after a round that timed out, so that patches also get through to a slow API. */
  private roundMs = FIRST_ROUND_MS;

  constructor(private readonly client: ApiClient) {}

  apply(patches: readonly NodePatch[]): Promise<void> {
    return withSignal({ parents: [], timeoutMs: this.roundMs }, async (signal) => {
      await forEachLimited(patches, PATCHES_AT_ONCE, async ({ node, patch }) => {
        this.errors.delete(node.metadata.name);
        await patchNode(this.client, node, patch, { signal }).catch((error: unknown) => {
          if (!isApiError(error)) throw error;
          this.errors.set(node.metadata.name, error.kind === "aborted" ? "no answer in time" : error.reason);
        });
      });
      if (signal.aborted) this.roundMs = Math.min(this.roundMs * 2, LONGEST_ROUND_MS);
    });
  }
}
