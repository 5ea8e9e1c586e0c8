// What `kube-cluster status` says about the controller.
import { type ApiClient, type KubeObject, METADATA_ONLY, type Node } from "../../kube";
import { CONTROLLER } from "../../model/controller";
import { isInOsUpdate, isInRepair, osUpdateOf, repairOf } from "../../model/maintenance";
import { isScaled } from "../../model/scaled-pool";
import { oneLine } from "../../util/text";
import type { RecordContents } from "../objects/record";
import { DEPLOY_LEASE, heldLeases, LEADER_LEASE } from "./leases";
import { readPools } from "./read-pools";

export const EVENTS_PATH = "/api/v1/namespaces/default/events";
const SHOWN_EVENTS = 20;
const UNKNOWN =
  "is in no pool that the controller knows, so it is neither scaled nor repaired; run its stack's gate again";

interface Event extends KubeObject {
  readonly involvedObject: { readonly name?: string };
  readonly type?: string;
  readonly reason?: string;
  readonly message?: string;
}

export interface ControllerActivity {
  readonly state: "active" | "paused by a deploy" | "paused by a destroy" | "not running";
  /** By pool, how many scaled nodes are registered, and how many there can be. */
  readonly scaled: Readonly<Record<string, { readonly nodes: number; readonly max: number }>>;
  /** By node, a repair or an OS update that is under way, or a problem. Unlike Events, these do not expire. */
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

function stateOf(leases: readonly string[], isDeleting = false): ControllerActivity["state"] {
  if (!leases.includes(LEADER_LEASE)) return "not running";
  if (isDeleting) return "paused by a destroy";
  return leases.some((name) => name.startsWith(DEPLOY_LEASE)) ? "paused by a deploy" : "active";
}

export async function readActivity(
  client: ApiClient,
  { deleting }: RecordContents,
  signal: AbortSignal,
): Promise<ControllerActivity> {
  const [leases, pools, nodes, events] = await Promise.all([
    heldLeases(client, "", { signal }),
    readPools(client, { signal }),
    client.list<KubeObject>("/api/v1/nodes", { signal, headers: METADATA_ONLY }),
    client.list<Event>(EVENTS_PATH, { signal, query: { fieldSelector: `source=${CONTROLLER}` } }),
  ]);
  const registered = new Set(nodes.map(({ metadata }) => metadata.name));
  const known = new Set(pools.flatMap(({ scaled }) => scaled.map(({ name }) => name)));
  const isUnknown = (node: KubeObject): boolean => isScaled(node) && !known.has(node.metadata.name);
  const work = nodes.map(
    (node) => [node.metadata.name, isUnknown(node) ? UNKNOWN : oneLine(describeWork(node) ?? "")] as const,
  );
  return {
    state: stateOf(leases, deleting),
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
