import { isAlive } from "../../health/node-state";
import { ApiClient } from "../../kube";
import type { Queries } from "../../model/steps";
import { readStatus } from "../../operations/status/status";
import { pollUntil } from "../../util/poll";
import { connect, healthRequest } from "./request";

/** A placeholder host for a client that is closed before it sends anything. */
const NO_CLUSTER = "https://cluster.invalid";
const MAX_READS = 4;
const PAUSE_MS = 1000;

/** Never throws, because a plan must continue when the cluster or its kubeconfig is gone. */
export async function status(request: Queries["status"]): Promise<Record<string, string>> {
  const { login, expectation, highAvailability, needed = [] } = request;
  if (!login) return { status: "{}" };
  let client: ApiClient;
  let reason: string | undefined;
  try {
    client = connect(login);
  } catch (error) {
    reason = (error as Error).message;
    client = new ApiClient({ host: NO_CLUSTER });
    client.close();
  }
  const known = highAvailability === undefined ? undefined : { highAvailability };
  const seen = await pollUntil({ pauseMs: PAUSE_MS }, async (reads) => {
    const now = await readStatus(client, healthRequest(expectation), known);
    const areUp = needed.every((name) => isAlive(now.nodes[name] ?? { state: "missing" }));
    return areUp || reads === MAX_READS ? now : undefined;
  });
  client.close();
  return { status: JSON.stringify({ ...seen, reason: reason ?? seen.reason }) };
}
