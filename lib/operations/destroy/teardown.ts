// The first step of a destroy. It deletes nothing, because a targeted destroy runs it too.
import { isApiError, isClosed } from "../../http/errors";
import type { ApiClient } from "../../kube";
import type { CloudConnection } from "../../model/cloud";
import type { ApiState, DestroyOptions } from "../../model/destroy";
import { retryUntil } from "../../util/poll";
import type { StepOptions } from "../../util/step-options";
import { recordDeleting } from "../objects/record";

const RECORD_MS = 15_000;
/** A load balancer may send the first probe to a control plane that has just died. */
const PROBES = 3;
const PROBE_TIMEOUT_MS = 2500;
const PAUSE_MS = 300;
/** An API server that fails for this long has lost etcd, and is not just restarting. */
const FAILING_MS = 15_000;

async function probeApi(client: ApiClient, { deadline, log }: StepOptions): Promise<ApiState> {
  const failingUntil = Math.min(deadline, Date.now() + FAILING_MS);
  let state: ApiState = "closed";
  const pauseAfter = (error: unknown, probes: number): number | undefined => {
    if (!isApiError(error) || error.status === 429) return undefined;
    if (!isClosed(error)) state = "silent";
    return probes < PROBES || (error.status !== undefined && Date.now() < failingUntil) ? PAUSE_MS : undefined;
  };
  try {
    // This read needs etcd. An API server that has lost etcd would still answer /version.
    await retryUntil(Infinity, pauseAfter, () =>
      client.find("/api/v1/namespaces/kube-system", { timeoutMs: PROBE_TIMEOUT_MS, freshConnection: true }),
    );
    return "up";
  } catch (error) {
    if (!isApiError(error)) throw error;
    if (error.status === 429) return "up";
    log(`the cluster does not answer: ${error.message}`);
    return state;
  }
}

export async function teardown(
  client: ApiClient,
  cloud: CloudConnection | undefined,
  options: DestroyOptions,
): Promise<void> {
  const { log } = options;
  const api = await probeApi(client, options);
  if (api === "up") {
    await recordDeleting(client, Date.now() + RECORD_MS).catch((error: unknown) => {
      log(`could not mark the cluster as deleting: ${(error as Error).message}`);
    });
    log("no node is drained in a destroy; after a targeted one, deploy again");
  }
  await cloud?.prepareDestroy(client, api, options);
}
