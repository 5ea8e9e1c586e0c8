import { isApiError } from "../../http/errors";
import { pollUntil } from "../../util/poll";
import type { StepOptions } from "../../util/step-options";
import { isTransient, type OpenStack, retryLogger } from "../api";
import { requestDeletion } from "../server-updates/trial-server";
import { describeGap, type Inventory, takeInventory } from "./inventory";
import { describeLeftover, isToDelete, type Leftover, type LeftoverKind } from "./leftovers";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;
/** Octavia and Cinder can accept a delete request and then fail it every time, so the requests are limited. */
const MAX_REQUESTS = 5;

export interface DeletionResult {
  readonly kept: readonly Leftover[];
  /** A message, with the cause, for each resource that could not be deleted and each list that could not be read. */
  readonly problems: readonly string[];
  /** A message for each kind of resource that was skipped because the region lacks its service. */
  readonly absences: readonly string[];
}

/** Sends the next request towards deleting a resource. If it must wait instead, returns the reason as a string. */
type Step = (cloud: OpenStack, id: string, inventory: Inventory, toDelete: readonly Leftover[]) => Promise<unknown>;

const deleteServer: Step = async (cloud, id, { servers }) =>
  servers.find((each) => each.id === id)?.["OS-EXT-STS:task_state"] === "deleting"
    ? "it is being deleted"
    : requestDeletion(cloud, id);

const STEPS: Readonly<Record<LeftoverKind, Step>> = {
  "floating IP": (cloud, id) => cloud.delete("network", `/floatingips/${id}`),

  "load balancer": async (cloud, id, { loadBalancers, floatingIps }, toDelete) => {
    const { provisioning_status: status = "", vip_port_id: vip } = loadBalancers.find((each) => each.id === id) ?? {};
    if (status.startsWith("PENDING")) return `it is ${status}`;
    // A floating IP without its load balancer would look as if it had been kept on purpose.
    const address = floatingIps.find(({ port_id: port }) => port === vip);
    if (toDelete.some((each) => each.id === address?.id)) return "its floating IP must go first";
    return cloud.delete("load-balancer", `/lbaas/loadbalancers/${id}?cascade=true`);
  },

  "security group": async (cloud, id, { ports }, toDelete) => {
    for (const port of ports.filter(({ security_groups: groups }) => groups.includes(id))) {
      // Remove all these groups in one update. Separate updates would each restore the groups that the others removed.
      const groups = port.security_groups.filter((group) => !toDelete.some((each) => each.id === group));
      await cloud.request("network", "PUT", `/ports/${port.id}`, { port: { security_groups: groups } });
    }
    return cloud.delete("network", `/security-groups/${id}`);
  },

  snapshot: async (cloud, id, { snapshots }) => {
    const status = snapshots.find((each) => each.id === id)?.status ?? "";
    return status.endsWith("ing") ? `it is ${status}` : cloud.delete("volume", `/snapshots/${id}`);
  },

  volume: async (cloud, id, { volumes, snapshots }, toDelete) => {
    const { status = "", attachments = [] } = volumes.find((each) => each.id === id) ?? {};
    if (/^[a-z]+ing(-|$)/.test(status)) return `it is ${status}`;
    if (snapshots.some((each) => each.volume_id === id && toDelete.some((other) => other.id === each.id))) {
      return "its snapshots must go first";
    }
    if (attachments.length === 0) return cloud.delete("volume", `/volumes/${id}`);
    for (const { server_id: server } of attachments) {
      await cloud.delete("compute", `/servers/${server}/os-volume_attachments/${id}`);
    }
    return undefined;
  },

  "trial server": deleteServer,
  "scaled server": deleteServer,
};

/** The pause after a pass, counted from 1. */
const pauseAfterPass = (pass: number): number => Math.min(FIRST_PAUSE_MS * 1.5 ** (pass - 1), LONGEST_PAUSE_MS);

/**
 * Deletes the resources that `classify` selects. Each pass lists and classifies the project again, so that no deletion
 * relies on old data. Transient errors are retried until the deadline.
 *
 * @param justListed An inventory that the caller has just taken. It saves the listing of the first pass.
 */
export async function deleteLeftovers(
  project: OpenStack,
  classify: (inventory: Inventory) => readonly Leftover[],
  { deadline, log }: StepOptions,
  justListed?: Inventory,
): Promise<DeletionResult> {
  // Requests retry only briefly and the next pass tries again, so that one failing service does not delay the others.
  const cloud = project.withRetries(undefined);
  const progress = new Map<string, { requests: number; obstacle: string }>();
  const mayTry = ({ id }: Leftover): boolean => (progress.get(id)?.requests ?? 0) < MAX_REQUESTS;
  const logRetry = retryLogger(log);
  let inventory = justListed ?? (await takeInventory(cloud));
  let leftovers: readonly Leftover[] = [];

  /** Returns true when there is nothing more to try. */
  async function runPass(pass: number): Promise<true | undefined> {
    if (pass > 1) inventory = await takeInventory(cloud);
    leftovers = classify(inventory);
    const toDelete = leftovers.filter(isToDelete);
    const transientGaps = inventory.gaps.filter((gap) => gap.isTransient);
    if ((!toDelete.some(mayTry) && transientGaps.length === 0) || (pass > 1 && Date.now() >= deadline)) return true;
    for (const gap of transientGaps) logRetry(describeGap(gap));

    // Early passes follow each other faster than a slow cloud shows progress, so their requests are not counted.
    const countsRequests = pauseAfterPass(pass) === LONGEST_PAUSE_MS;
    for (const leftover of toDelete.filter(mayTry)) {
      if (!progress.has(leftover.id)) log(`deleting ${describeLeftover(leftover)}`);
      const state = progress.get(leftover.id) ?? { requests: 0, obstacle: "" };
      progress.set(leftover.id, state);
      try {
        const waitingFor = await STEPS[leftover.kind](cloud, leftover.id, inventory, toDelete.filter(mayTry));
        state.obstacle = typeof waitingFor === "string" ? waitingFor : "the cloud accepted the request, but kept it";
        if (typeof waitingFor !== "string" && countsRequests) state.requests++;
      } catch (error) {
        state.obstacle = (error as Error).message;
        if (isTransient(error)) {
          if (Date.now() >= deadline) break;
          logRetry(state.obstacle);
        } else if (isApiError(error, "forbidden", "unauthorized", "untrusted")) state.requests = MAX_REQUESTS;
        else if (countsRequests) state.requests++;
      }
    }
    return undefined;
  }

  // `runPass` checks the deadline itself, because even the last requests need a pause and a listing to show their result.
  const pauseMs = (pass: number): number =>
    Math.max(Math.min(pauseAfterPass(pass), deadline - Date.now()), FIRST_PAUSE_MS);
  await pollUntil({ pauseMs }, runPass);
  const describeFailure = (leftover: Leftover): string =>
    `could not delete ${describeLeftover(leftover)}: ${progress.get(leftover.id)?.obstacle ?? "time ran out"}`;
  return {
    kept: leftovers.filter((leftover) => !isToDelete(leftover)),
    problems: [...leftovers.filter(isToDelete).map(describeFailure), ...inventory.gaps.map(describeGap)],
    absences: inventory.absences,
  };
}
