import type { Node } from "../../kube";
import type { HealthRequest } from "../../model/health-request";
import type { ManagedNodes } from "../../model/managed-nodes";
import type { NodeModel } from "../../model/node";
import { ANNOTATIONS } from "../../model/released-names";
import { revisionOf } from "../../model/revision";
import { minorNumber } from "../../util/version";

const ORDER: readonly NodeModel["role"][] = ["etcd", "control-plane", "worker"];

export interface Candidate {
  readonly model: NodeModel;
  readonly node?: Node;
  /** An earlier roll stopped at this node. */
  readonly wasInterrupted: boolean;
  /** It has never finished a boot, perhaps because of its files. */
  readonly neverStarted: boolean;
}

/**
 * The nodes that may not run their file set, in the order of the roll. A server of this deploy has the right one,
 * whatever the Node of the server before it says; `proven` names the nodes that turned out not to.
 */
export function outdatedNodes(
  managed: ManagedNodes,
  request: HealthRequest,
  registered: readonly Node[],
  proven: ReadonlySet<string>,
): Candidate[] {
  const nodes = new Map(registered.map((node) => [node.metadata.name, node]));
  const expected = [request.controlPlaneNodes, request.etcdNodes, request.workerNodes].flatMap((list) => list ?? []);
  const madeAt = new Map(expected.map(({ id, since = "" }) => [id, Date.parse(since)]));
  const deployStartedAt = Date.parse(request.deployStartedAt ?? "");

  const candidates = managed.nodes.flatMap((model): Candidate[] => {
    const node = nodes.get(model.name);
    const { [ANNOTATIONS.revision]: revision, [ANNOTATIONS.rolling]: rolling } = node?.metadata.annotations ?? {};
    const candidate = { model, node, wasInterrupted: rolling !== undefined, neverStarted: revision === undefined };
    const age = deployStartedAt - (madeAt.get(model.name) ?? madeAt.get(model.address) ?? NaN);
    if (age <= 0 && !proven.has(model.name)) return [];
    if (candidate.neverStarted) return age > 0 ? [candidate] : [];
    return candidate.wasInterrupted || revision !== revisionOf(managed.model, model) ? [candidate] : [];
  });
  // Several members that have not started are founding the cluster, and are best left alone.
  const isFounding = candidates.filter(({ model, neverStarted }) => neverStarted && model.role !== "worker").length > 1;
  return candidates
    .filter(({ model, neverStarted }) => !(isFounding && neverStarted && model.role !== "worker"))
    .sort((a, b) => ORDER.indexOf(a.model.role) - ORDER.indexOf(b.model.role));
}

/** State knows only what the last deploy asked for, and that deploy's upgrade may have stopped halfway. */
export function refuseVersionSkew({ model, nodes }: ManagedNodes, registered: readonly Node[]): void {
  const { version } = model.shared;
  const members = new Set(nodes.filter(({ role }) => role !== "worker").map(({ name }) => name));
  for (const { metadata, status } of registered) {
    const runs = status?.nodeInfo?.kubeletVersion ?? "";
    const step = minorNumber(version) - minorNumber(runs);
    if (members.has(metadata.name) && (step > 1 || step < 0)) {
      throw new Error(`${metadata.name} runs ${runs}, and cannot go to ${version}: go up one minor in each deploy.`);
    }
    if (members.size === 0 && metadata.labels?.["node-role.kubernetes.io/control-plane"] !== undefined && step > 0) {
      throw new Error(
        `${metadata.name} runs ${runs}, so no worker may run ${version}: deploy the cluster's stack first.`,
      );
    }
  }
}

export function workersAtOnce({
  maxUnavailable,
  nodes,
}: Pick<ManagedNodes, "maxUnavailable"> & { readonly nodes: readonly Pick<NodeModel, "role">[] }): number {
  if (typeof maxUnavailable === "number") return Math.max(maxUnavailable, 1);
  const workers = nodes.filter(({ role }) => role === "worker").length;
  return Math.max(Math.floor((Number.parseFloat(maxUnavailable) * workers) / 100), 1);
}
