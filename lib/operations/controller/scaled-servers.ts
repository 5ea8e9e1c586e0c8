// Deletes the servers of scaled nodes that Terraform has removed.
import type { ApiClient } from "../../kube";
import type { CloudConnection } from "../../model/cloud";
import type { NodeServers, ScaledServer } from "../../model/node-servers";
import { forEachLimited } from "../../util/concurrency";
import { pollUntil } from "../../util/poll";
import type { StepOptions } from "../../util/step-options";
import { storedLogin } from "./install";

const PAUSE_MS = 1000;
const READS_AT_ONCE = 8;

export async function connectNodeServers(
  client: ApiClient | undefined,
  cloud: Pick<CloudConnection, "nodeServers"> | undefined,
  options: StepOptions,
): Promise<NodeServers> {
  if (!cloud) throw new Error("only a cluster on a cloud can have scaled nodes");
  return cloud.nodeServers(options, client && (await storedLogin(client, options.deadline)));
}

/** Returns once the port is free, so that Terraform can delete it. */
export async function deleteServersOn(
  servers: NodeServers,
  node: string,
  port: string,
  { deadline, log }: StepOptions,
): Promise<void> {
  const isGone = await pollUntil({ deadline, pauseMs: PAUSE_MS }, async () => {
    const left = (await servers.listScaled(node)).filter((server) => server.port === port);
    for (const server of left.filter(({ state }) => state !== "deleting")) {
      log(`${node}: deleting its server`);
      await servers.delete(server);
    }
    return left.length === 0 || undefined;
  });
  if (!isGone) throw new Error(`time ran out, and the cloud has not deleted the server of ${node}; deploy again`);
}

/** A targeted destroy, or one without the drains, can delete a port under its server. Such a server can never join again. */
export async function deleteServersWithoutPort(
  servers: NodeServers,
  candidates: readonly ScaledServer[],
  log: StepOptions["log"],
): Promise<void> {
  await forEachLimited(candidates, READS_AT_ONCE, async (server) => {
    if (server.state === "deleting" || (await servers.serverOn(server.port)) !== undefined) return;
    log(`${server.node}: deleting its server, since its port is gone`);
    await servers.delete(server);
  });
}
