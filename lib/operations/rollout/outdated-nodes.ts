import type { Node } from "../../kube";
import type { HealthRequest } from "../../model/health-request";
import type { ManagedNodes } from "../../model/managed-nodes";
import type { NodeModel } from "../../model/node";
import { ANNOTATIONS } from "../../model/released-names";
import { revisionOf } from "../../model/revision";
import type { ServerChange } from "../../model/server-updates";
import { minorNumber } from "../../util/version";

const ORDER: readonly NodeModel["role"][] = ["etcd", "control-plane", "worker"];

export interface Candidate {
  readonly model: NodeModel;
  readonly node?: Node;
  /** An earlier rolling update stopped at this node. */
  readonly wasInterrupted: boolean;
  /** The node has never finished booting, perhaps because its config is wrong. */
  readonly neverStarted: boolean;
  /** The node is due only for its server or for a reboot. */
  readonly hasCurrentConfig?: boolean;
  readonly server?: ServerChange;
  readonly needsReboot?: boolean;
}

const byRole = (a: Candidate, b: Candidate): number => ORDER.indexOf(a.model.role) - ORDER.indexOf(b.model.role);

/**
 * Returns the nodes that may not run their current config, in the order in which to update them. A server that this
 * deploy created is taken to be current, because its Node may still describe the previous server. `knownOutdated` names
 * the new servers that turned out to be outdated anyway.
 */
export function outdatedNodes(
  managed: ManagedNodes,
  request: HealthRequest,
  registered: readonly Node[],
  knownOutdated: ReadonlySet<string>,
): Candidate[] {
  const nodes = new Map(registered.map((node) => [node.metadata.name, node]));
  const expected = [request.controlPlaneNodes, request.etcdNodes, request.workerNodes].flatMap((list) => list ?? []);
  const createdAt = new Map(expected.map(({ id, since = "" }) => [id, Date.parse(since)]));
  const deployStartedAt = Date.parse(request.deployStartedAt ?? "");

  const candidates = managed.nodes.flatMap((model): Candidate[] => {
    const node = nodes.get(model.name);
    const { [ANNOTATIONS.revision]: revision, [ANNOTATIONS.rolling]: rolling } = node?.metadata.annotations ?? {};
    const candidate = { model, node, wasInterrupted: rolling !== undefined, neverStarted: revision === undefined };
    const age = deployStartedAt - (createdAt.get(model.name) ?? createdAt.get(model.address) ?? NaN);
    if (age <= 0 && !knownOutdated.has(model.name)) return [];
    if (candidate.neverStarted) return age > 0 ? [candidate] : [];
    return candidate.wasInterrupted || revision !== revisionOf(managed.model, model) ? [candidate] : [];
  });
  // If several control planes or etcd nodes have not started, they are bootstrapping and must not be disturbed.
  const isBootstrapping =
    candidates.filter(({ model, neverStarted }) => neverStarted && model.role !== "worker").length > 1;
  return candidates
    .filter(({ model, neverStarted }) => !(isBootstrapping && neverStarted && model.role !== "worker"))
    .sort(byRole);
}

/** A node that registered after the request has booted since then. */
export function needsReboot(
  { rebootRequestedAt }: Pick<ManagedNodes, "rebootRequestedAt">,
  { metadata }: Node,
): boolean {
  if (rebootRequestedAt === undefined || metadata.annotations?.[ANNOTATIONS.rebooted] === rebootRequestedAt)
    return false;
  return Date.parse(metadata.creationTimestamp ?? "") < Date.parse(rebootRequestedAt);
}

/** Adds the nodes that must boot again, for a change of their server or on request, to those with an outdated config. */
export function withBoots(
  managed: ManagedNodes,
  outdated: readonly Candidate[],
  registered: readonly Node[],
  changes: readonly ServerChange[],
): Candidate[] {
  const nodes = new Map(registered.map((node) => [node.metadata.name, node]));
  const known = new Map(outdated.map((candidate) => [candidate.model.name, candidate]));
  const servers = new Map(changes.map((change) => [change.node, change]));
  const candidates = managed.nodes.flatMap((model): Candidate[] => {
    const [node, server, candidate] = [nodes.get(model.name), servers.get(model.name), known.get(model.name)];
    const reboots = node !== undefined && needsReboot(managed, node);
    if (!candidate && !server && !reboots) return [];
    const base = candidate ?? { model, node, neverStarted: false, hasCurrentConfig: true };
    const wasInterrupted = Boolean(candidate?.wasInterrupted || server?.isUnfinished);
    return [{ ...base, wasInterrupted, server, needsReboot: reboots }];
  });
  return candidates.sort(byRole);
}

/** Checks the live versions, because the state has only the requested one, and an upgrade may have stopped halfway. */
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
