import { setTimeout as sleep } from "node:timers/promises";
import { isApiError } from "../../http/errors";
import type { StepOptions } from "../../util/step-options";
import { isTransient, type OpenStack } from "../api";
import { describeGap, type Inventory, takeInventory } from "./inventory";
import { describeLeftover, type Leftover, type LeftoverKind } from "./leftovers";

const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 5000;
/** Octavia and Cinder accept a deletion and may then fail it, as often as they are asked. */
const MOST_REQUESTS = 5;

export interface DeletionResult {
  /** What was never to be deleted. */
  readonly kept: readonly Leftover[];
  /** What would not go, and what could not be listed, each with its cause. */
  readonly problems: readonly string[];
  /** What was not looked for, because the region lacks its service. */
  readonly absences: readonly string[];
}

/** Takes the next step towards deleting it. Gives what it is waiting for, if it asked for nothing. */
type Step = (cloud: OpenStack, id: string, inventory: Inventory, doomed: readonly Leftover[]) => Promise<unknown>;

const STEPS: Readonly<Record<LeftoverKind, Step>> = {
  "floating IP": (cloud, id) => cloud.delete("network", `/floatingips/${id}`),

  "load balancer": async (cloud, id, { loadBalancers, floatingIps }, doomed) => {
    const { provisioning_status: status = "", vip_port_id: vip } = loadBalancers.find((each) => each.id === id) ?? {};
    if (status.startsWith("PENDING")) return `it is ${status}`;
    // Left on its own, the address would look like one that was kept on purpose.
    const address = floatingIps.find(({ port_id: port }) => port === vip);
    if (doomed.some((each) => each.id === address?.id)) return "its floating IP must go first";
    return cloud.delete("load-balancer", `/lbaas/loadbalancers/${id}?cascade=true`);
  },

  "security group": async (cloud, id, { ports }, doomed) => {
    for (const port of ports.filter(({ security_groups: groups }) => groups.includes(id))) {
      // All doomed groups at once, or each update would put back the ones that the others took off.
      const groups = port.security_groups.filter((group) => !doomed.some((each) => each.id === group));
      await cloud.request("network", "PUT", `/ports/${port.id}`, { port: { security_groups: groups } });
    }
    return cloud.delete("network", `/security-groups/${id}`);
  },

  snapshot: async (cloud, id, { snapshots }) => {
    const status = snapshots.find((each) => each.id === id)?.status ?? "";
    return status.endsWith("ing") ? `it is ${status}` : cloud.delete("volume", `/snapshots/${id}`);
  },

  volume: async (cloud, id, { volumes, snapshots }, doomed) => {
    const { status = "", attachments = [] } = volumes.find((each) => each.id === id) ?? {};
    if (/^[a-z]+ing(-|$)/.test(status)) return `it is ${status}`;
    if (snapshots.some((each) => each.volume_id === id && doomed.some((other) => other.id === each.id))) {
      return "its snapshots must go first";
    }
    if (attachments.length === 0) return cloud.delete("volume", `/volumes/${id}`);
    for (const { server_id: server } of attachments) {
      await cloud.delete("compute", `/servers/${server}/os-volume_attachments/${id}`);
    }
    return undefined;
  },
};

/**
 * Deletes what `judge` condemns. It looks and judges again before each step, so that nothing rests on old facts. A list
 * or a deletion that meets a passing fault is tried again until the deadline.
 */
export async function deleteLeftovers(
  project: OpenStack,
  judge: (inventory: Inventory) => readonly Leftover[] | Promise<readonly Leftover[]>,
  { deadline, log }: StepOptions,
): Promise<DeletionResult> {
  // The passes do the waiting, so that one sick service does not use up the time of the others.
  const cloud = project.withPatience(undefined);
  const progress = new Map<string, { requests: number; obstacle: string }>();
  const mayTry = ({ id }: Leftover): boolean => (progress.get(id)?.requests ?? 0) < MOST_REQUESTS;
  const told = new Set<string>();
  const tellOfRetry = (fault: string): void => {
    if (!told.has(fault)) log(`${fault}; trying again`);
    told.add(fault);
  };

  for (let pause = FIRST_PAUSE_MS, pass = 0; ; pause = Math.min(pause * 1.5, LONGEST_PAUSE_MS), pass++) {
    const inventory = await takeInventory(cloud);
    const leftovers = await judge(inventory);
    const doomed = leftovers.filter(({ fate }) => fate === "delete");
    const transientGaps = inventory.gaps.filter((gap) => gap.isTransient);
    if ((!doomed.some(mayTry) && transientGaps.length === 0) || (pass > 0 && Date.now() >= deadline)) {
      return {
        kept: leftovers.filter(({ fate }) => fate !== "delete"),
        problems: [
          ...doomed.map((each) => {
            return `could not delete ${describeLeftover(each)}: ${progress.get(each.id)?.obstacle ?? "time ran out"}`;
          }),
          ...inventory.gaps.map(describeGap),
        ],
        absences: inventory.absences,
      };
    }
    for (const gap of transientGaps) tellOfRetry(describeGap(gap));

    for (const leftover of doomed.filter(mayTry)) {
      if (!progress.has(leftover.id)) log(`deleting ${describeLeftover(leftover)}`);
      const state = progress.get(leftover.id) ?? { requests: 0, obstacle: "" };
      progress.set(leftover.id, state);
      try {
        const waitingFor = await STEPS[leftover.kind](cloud, leftover.id, inventory, doomed.filter(mayTry));
        state.obstacle = typeof waitingFor === "string" ? waitingFor : "the cloud accepted the request, but kept it";
        // Early passes come faster than a slow cloud shows that it has begun.
        if (typeof waitingFor !== "string" && pause === LONGEST_PAUSE_MS) state.requests++;
      } catch (error) {
        state.obstacle = (error as Error).message;
        if (isTransient(error)) {
          if (Date.now() >= deadline) break;
          tellOfRetry(state.obstacle);
        } else if (isApiError(error, "forbidden", "unauthorized", "untrusted")) state.requests = MOST_REQUESTS;
        else if (pause === LONGEST_PAUSE_MS) state.requests++;
      }
    }
    await sleep(Math.max(Math.min(pause, deadline - Date.now()), FIRST_PAUSE_MS));
  }
}
