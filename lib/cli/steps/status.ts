import { ApiClient } from "../../kube";
import type { Queries } from "../../model/steps";
import { readStatus } from "../../operations/status/status";
import { connect } from "./connect";
import { healthRequest } from "./expectation";

/** A placeholder host for a client that is closed before it sends anything. */
const NO_CLUSTER = "https://cluster.invalid";

/** Never throws, because a plan must continue when the cluster or its kubeconfig is gone. */
export async function status({
  login,
  expectation,
  highAvailability,
}: Queries["status"]): Promise<Record<string, string>> {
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
  const seen = await readStatus(client, healthRequest(expectation), known);
  client.close();
  return { status: JSON.stringify({ ...seen, reason: reason ?? seen.reason }) };
}
