// What `kube-cluster status` says about the controller.
import type { ApiClient, KubeObject, Node } from "../../kube";
import { CONTROLLER } from "../../model/controller";
import { isInOsUpdate, isInRepair, osUpdateOf, repairOf } from "../../model/maintenance";
import { oneLine } from "../../util/text";
import { readAnnotations } from "../status/expiry";
import { DEPLOY_LEASE, heldLeases, LEADER_LEASE } from "./leases";
import { readPools } from "./read-pools";

export const EVENTS_PATH = "/api/v1/namespaces/default/events";
const SHOWN_EVENTS = 20;

interface Event extends KubeObject {
  readonly involvedObject: { readonly name?: string };
  readonly type?: string;
  readonly reason?: string;
  readonly message?: string;
}

export interface ControllerActivity {
  readonly state: "active" | "paused by a deploy" | "not running";
  /** By pool, how many scaled nodes are registered, and how many there can be. */
  readonly scaled: Readonly<Record<string, { readonly nodes: number; readonly max: number }>>;
  /** By node, the repair or OS update that is under way or has failed. Unlike Events, these do not expire. */
  readonly nodes: Readonly<Record<string, string>>;
  /** The latest, oldest first. */
  readonly events: readonly Readonly<Record<"time" | "type" | "reason" | "object" | "message", string>>[];
}

function describeWork(node: Pick<Node, "metadata">): string | undefined {
  const [repair, update] = [repairOf(node), osUpdateOf(node)];
  if (repair && isInRepair(node))
    return `is being repaired by a ${repair.action}, at step "${repair.step}" since ${repair.since}`;
  if (repair?.step === "failed") return `could not be repaired: ${repair.problem}`;
  if (update?.problem) return `its OS update has stopped: ${update.problem}`;
  return update && isInOsUpdate(node)
    ? `takes an OS update, at step "${update.step}" since ${update.since}`
    : undefined;
}

export async function readActivity(client: ApiClient, signal: AbortSignal): Promise<ControllerActivity> {
  const [leases, pools, nodes, events] = await Promise.all([
    heldLeases(client, "", { signal }),
    readPools(client, { signal }),
    readAnnotations(client, signal),
    client.list<Event>(EVENTS_PATH, { signal, query: { fieldSelector: `source=${CONTROLLER}` } }),
  ]);
  const registered = new Set(nodes.map(({ metadata }) => metadata.name));
  const isPaused = leases.some((name) => name.startsWith(DEPLOY_LEASE));
  const work = nodes.map((node) => [node.metadata.name, oneLine(describeWork(node) ?? "")] as const);
  return {
    state: leases.includes(LEADER_LEASE) ? (isPaused ? "paused by a deploy" : "active") : "not running",
    scaled: Object.fromEntries(
      pools
        .filter(({ scaling }) => scaling)
        .map(({ name, scaled }) => [
          name,
          { nodes: scaled.filter((node) => registered.has(node.name)).length, max: scaled.length },
        ]),
    ),
    nodes: Object.fromEntries(work.filter(([, text]) => text)),
    // An Event's name starts with its time.
    events: events.slice(-SHOWN_EVENTS).map(({ metadata, involvedObject, type = "", reason = "", message = "" }) => ({
      time: metadata.creationTimestamp ?? "",
      type,
      reason: oneLine(reason),
      object: oneLine(involvedObject.name ?? ""),
      message: oneLine(message),
    })),
  };
}
