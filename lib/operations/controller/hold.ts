// How a deploy keeps the controller from disturbing nodes while it does so itself.
import { randomUUID } from "node:crypto";
import { ignoring } from "../../http/errors";
import { type ApiClient, type Node, retrying } from "../../kube";
import type { NodeDrain } from "../../model/drain-request";
import { isInOsUpdate, isSwitchingOff, osUpdateOf, repairOf } from "../../model/maintenance";
import { pollUntil } from "../../util/poll";
import { type StepOptions, throttled } from "../../util/step-options";
import { listNodes } from "../objects/nodes-and-pods";
import { CREATE_LEASE, DEPLOY_LEASE, heldLeases, releaseLease, serverTime, takeLease } from "./leases";

/** This outlasts the boot of an only control plane, during which the lease cannot be renewed. */
const HOLD_SECONDS = 300;
const RENEW_MS = 20_000;
const PAUSE_MS = 1000;
/** A running controller ends or reports every step within this time. */
const LONGEST_STEP_MS = 20 * 60_000;

function isInWork(client: ApiClient, node: Node): boolean {
  const progress = isSwitchingOff(node) ? repairOf(node) : isInOsUpdate(node) ? osUpdateOf(node) : undefined;
  return (
    progress !== undefined && !progress.problem && serverTime(client) - Date.parse(progress.since) < LONGEST_STEP_MS
  );
}

/** The deploy goes on after half of its time, because it may be what mends the node or the controller. */
async function awaitNodeInWork(client: ApiClient, options: StepOptions): Promise<void> {
  const log = throttled(options.log);
  await pollUntil({ deadline: (Date.now() + options.deadline) / 2, pauseMs: PAUSE_MS }, async () => {
    const nodes = await retrying(options.deadline, (request) => listNodes(client, request));
    const node = nodes.find((each) => isInWork(client, each));
    if (node) log(`${node.metadata.name}: waiting for the controller, which is repairing or rebooting it`);
    return node ? undefined : true;
  });
}

/**
 * Pauses repairs, reboots and scale-down during `work`. The controller marks a node before it looks for this lease, and
 * the deploy takes the lease before it looks for marks, so at least one of them sees the other.
 */
export async function holdController<T>(client: ApiClient, options: StepOptions, work: () => Promise<T>): Promise<T> {
  const name = DEPLOY_LEASE + randomUUID();
  const renew = (): Promise<boolean> => takeLease(client, name, name, HOLD_SECONDS);
  // Without its namespace, as after an interrupted removal, there is no controller to pause.
  await retrying(options.deadline, renew).catch(ignoring("not-found", "forbidden"));
  let renewal: Promise<unknown> | undefined;
  const timer = setInterval(() => {
    renewal = renew().catch(() => undefined);
  }, RENEW_MS);
  try {
    await awaitNodeInWork(client, options);
    return await work();
  } finally {
    clearInterval(timer);
    await renewal;
    await releaseLease(client, name);
  }
}

/** The plan has checked the quorum, but the controller may have begun to reboot another member since then. */
export function withoutMemberReboots(
  client: ApiClient,
  { node, settings }: NodeDrain,
  options: StepOptions,
  drain: () => Promise<void>,
): Promise<void> {
  const members = [...settings.controlPlanes, ...settings.etcdMembers];
  if (!members.includes(node) || settings.recovery) return drain();
  return holdController(client, options, async () => {
    const nodes = await retrying(options.deadline, (request) => listNodes(client, request));
    const rebooting = nodes.filter((each) => osUpdateOf(each)?.step === "reboot").map(({ metadata }) => metadata.name);
    const other = rebooting.find((name) => name !== node && members.includes(name));
    if (other)
      throw new Error(
        `Node ${node} was not drained, and its server stays: ${other} is not back from an OS update. ` +
          `Deploy again once it is. To accept an outage, ${settings.recoveryAdvice}.`,
      );
    await drain();
  });
}

/** Waits until the cloud has answered the requests for servers that are under way, whose payloads may be old. */
export async function awaitCreations(client: ApiClient, deadline: number, node = ""): Promise<void> {
  const held = (): Promise<string[]> => retrying(deadline, (options) => heldLeases(client, CREATE_LEASE, options));
  const first = (await held()).filter((name) => !node || name === CREATE_LEASE + node);
  if (first.length === 0) return;
  await pollUntil(
    { deadline, pauseMs: PAUSE_MS },
    async () => !(await held()).some((name) => first.includes(name)) || undefined,
  );
}
