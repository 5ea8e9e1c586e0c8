// A trial server asks Nova's scheduler for a host, and is deleted once it has the answer. It has no network, volume or
// user data. It lacks the cluster's usual tags and metadata, so that nothing takes it for a node.
import { ignoring, isApiError } from "../../http/errors";
import { pollUntil } from "../../util/poll";
import type { OpenStack, Server } from "../api";
import { parseOwner, TRIAL_KEY, trialOwner } from "../ownership/owners";
import { act } from "./nova-server";

/** From this microversion, a server gets its tags as it is created. */
export const WITH_TAGS = "2.52";
const PAUSE_MS = 500;
const ANSWER_MS = 60_000;

/** What the scheduler considers in a resize. */
export interface Placement {
  readonly flavor: string;
  readonly image: string;
  readonly zone?: string;
  readonly group?: string;
}

export type Answer = "host" | "no-host" | { readonly unknownBecause: string };

/** A cloud with soft deletion would otherwise keep the server on its host and its port. */
export async function requestDeletion(cloud: OpenStack, id: string): Promise<void> {
  await act(cloud, id, { forceDelete: null }).catch(async (error: unknown) => {
    if (!isApiError(error, "forbidden", "conflict", "not-found")) throw error;
    await cloud.delete("compute", `/servers/${id}`);
  });
}

/** Returns how many there were, once their hosts are free again. */
export async function deleteTrialServers(cloud: OpenStack, clusterId: string, deadline: number): Promise<number> {
  const requested = new Set<string>();
  const areGone = await pollUntil({ deadline, pauseMs: PAUSE_MS }, async () => {
    const listed = await cloud.list<Server>("compute", "/servers/detail", "servers", {
      tags: `${TRIAL_KEY}=${clusterId}`,
    });
    const ours = listed.filter((server) => parseOwner(trialOwner(server))?.id === clusterId);
    for (const { id } of ours.filter((server) => !requested.has(server.id))) {
      requested.add(id);
      await requestDeletion(cloud, id);
    }
    return ours.length === 0 || undefined;
  });
  if (!areGone) throw new Error(`time ran out, and Nova has not deleted the trial server ${[...requested].join(", ")}`);
  return requested.size;
}

async function awaitScheduler(cloud: OpenStack, id: string, deadline: number): Promise<Answer> {
  type Reply = { readonly server: Server & { readonly hostId?: string } };
  const limit = Math.min(deadline, Date.now() + ANSWER_MS);
  const answer = await pollUntil<Answer>({ deadline: limit, pauseMs: PAUSE_MS }, async () => {
    const { server } =
      (await cloud.request<Reply>("compute", "GET", `/servers/${id}`).catch(ignoring("not-found"))) ?? {};
    if (!server) return { unknownBecause: "the trial server was deleted" };
    if (server.hostId) return "host";
    // Nova records the fault a moment after the status.
    if (server.status !== "ERROR" || !server.fault) return undefined;
    return server.fault.message.startsWith("No valid host") ? "no-host" : { unknownBecause: server.fault.message };
  });
  return answer ?? { unknownBecause: "its scheduler gave no answer in time" };
}

export async function askForHost(
  cloud: OpenStack,
  cluster: { readonly name: string; readonly id: string },
  { flavor, image, zone, group }: Placement,
  deadline: number,
): Promise<Answer> {
  const body = {
    server: {
      // A node's name ends with a number, so the cloud controller cannot find this server by name.
      name: `${cluster.name}-resize-trial`,
      flavorRef: flavor,
      imageRef: image,
      availability_zone: zone,
      networks: "none",
      tags: [`${TRIAL_KEY}=${cluster.id}`],
      metadata: { [TRIAL_KEY]: `${cluster.name}-${cluster.id}` },
    },
    "os:scheduler_hints": group && { group },
  };
  const answer = await cloud
    .request<{ server: Server }>("compute", "POST", "/servers", body, WITH_TAGS)
    .then(({ server }) => awaitScheduler(cloud, server.id, deadline))
    .catch((error: unknown): Answer => ({ unknownBecause: isApiError(error) ? error.reason : String(error) }));
  // If Nova's reply was lost, the repeated request has made a second server, and the first may have taken its host.
  const count = await deleteTrialServers(cloud, cluster.id, deadline);
  return answer === "no-host" && count > 1 ? { unknownBecause: "another trial server was in the way" } : answer;
}
