import { isApiError } from "../../http/errors";
import type { HealthRequest } from "../../model/health-request";
import type { NodeRole } from "../../model/node";
import type { ClusterObjects } from "../cluster-objects";
import { expectedNodes } from "../expected-nodes";
import type { AssessedNode } from "../node-state";
import type { NodeState } from "../report";
import { allReady, type Finding, skipped, unreadable } from "./outcome";

const BOOT_ADVICE = "Check that the server is running and can reach the API, and read its log: journalctl -u kubelet.";
const ADVICE: Readonly<Record<NodeState, string>> = {
  ready: "",
  missing: BOOT_ADVICE,
  stale: BOOT_ADVICE,
  unresponsive: BOOT_ADVICE,
  "wrong-version": "Finish the upgrade, or ask for the version that the nodes run.",
  "not-ready": "Look at the node and at its CNI pod: kubectl describe node <node>.",
  uninitialized: "Read the log of the cloud controller manager in kube-system.",
  cordoned: "When its maintenance is over: kubectl uncordon <node>.",
};

export function checkControlPlaneNodes(
  request: HealthRequest,
  objects: ClusterObjects,
  nodes: readonly AssessedNode[],
): Finding {
  const members = nodes.filter(({ role, listed }) => listed && role !== "worker");
  const isRequired = namesAny(request, "control-plane") || namesAny(request, "etcd");
  return (
    unreadableNodes(objects, isRequired) ??
    (members.length > 0 ? allNodesReady(members) : skipped("no control-plane nodes are visible"))
  );
}

export function checkWorkerNodes(
  request: HealthRequest,
  objects: ClusterObjects,
  nodes: readonly AssessedNode[],
): Finding {
  const { minReadyWorkers } = request;
  const unread = unreadableNodes(objects, namesAny(request, "worker") || minReadyWorkers !== undefined);
  if (unread) return unread;
  if (nodes.length === 0) return { status: "failed", summary: "no nodes are registered", advice: BOOT_ADVICE };

  const workers = nodes.filter(({ role, listed }) => listed && role === "worker");
  const needed = neededWorkers(minReadyWorkers, workers.length);
  if (workers.length === 0 && needed === 0) return skipped("no workers");

  const outcome = allNodesReady(workers);
  if (minReadyWorkers === undefined) return outcome;
  const summary = `${outcome.summary}, ${needed} needed`;
  const unready = workers.filter(({ state }) => state !== "ready");
  if (workers.length - unready.length < needed) return { ...outcome, status: "failed", summary };

  const newWorkers = unready.filter(({ isNew }) => isNew);
  if (newWorkers.length === 0) return { status: "passed", summary };
  return { ...allNodesReady(newWorkers), summary: `${summary}, and every new one` };
}

export function neededWorkers(minimum: HealthRequest["minReadyWorkers"], total: number): number {
  if (minimum === undefined) return total;
  return typeof minimum === "number" ? minimum : Math.ceil((Number.parseFloat(minimum) * total) / 100);
}

function namesAny(request: HealthRequest, role: NodeRole): boolean {
  return Boolean(expectedNodes(request, role)?.length);
}

/** If the credentials may not read leases and the request names no nodes, the Nodes' conditions are enough. */
function unreadableNodes({ nodes, heartbeats }: ClusterObjects, isRequired: boolean): Finding | undefined {
  if (isApiError(nodes)) return unreadable("nodes", nodes, isRequired);
  const lacksLeases = isApiError(heartbeats) && (isRequired || heartbeats.kind !== "forbidden");
  return lacksLeases ? unreadable("node leases", heartbeats, true) : undefined;
}

function allNodesReady(nodes: readonly AssessedNode[]): Finding {
  const advice = new Set(nodes.map(({ state }) => ADVICE[state]).filter(Boolean));
  const items = nodes.map(({ name, state, detail }) => ({ name, detail, ready: state === "ready" }));
  return allReady(items, [...advice].join(" "));
}
