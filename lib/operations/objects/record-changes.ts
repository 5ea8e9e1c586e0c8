// The changes that a deploy makes to the cluster's record, and the health expectations that are read from it.
import type { HealthSummary } from "../../health";
import { hasAllReplicas } from "../../health/summary";
import type { ExpectedNode, HealthRequest } from "../../model/health-request";
import type { ManagedNodes } from "../../model/managed-nodes";
import type { NodeRole } from "../../model/node";
import type { RecordContents, StackEntry } from "./record";

type Change = (contents: RecordContents) => RecordContents;

/** A stack that only adds pools has no name, so its key is built from the names of its pools. */
function stackKey({ record, nodes }: ManagedNodes): string {
  return record ? "cluster" : `pools/${[...new Set(nodes.map(({ pool }) => pool))].sort().join(",")}`;
}

function stacksWithout({ stacks = {} }: RecordContents, names: ReadonlySet<string>): Record<string, StackEntry> {
  const entries = Object.entries(stacks).map(([key, entry]): [string, StackEntry] => {
    const kept = Object.entries(entry.nodes).filter(([name]) => !names.has(name));
    return [key, { ...entry, nodes: Object.fromEntries(kept) }];
  });
  return Object.fromEntries(entries.filter(([, { nodes }]) => Object.keys(nodes).length > 0));
}

function updatingEntry(managed: ManagedNodes, fields: Partial<StackEntry>): Change {
  const key = stackKey(managed);
  return (contents) => {
    const entry = contents.stacks?.[key];
    return entry ? { ...contents, stacks: { ...contents.stacks, [key]: { ...entry, ...fields } } } : contents;
  };
}

/** Records this stack's nodes. The cluster's own stack also records the cluster's facts and health expectations. */
export function withStack(managed: ManagedNodes, { version, expects, skip, minReadyWorkers }: HealthRequest): Change {
  const key = stackKey(managed);
  const nodes = Object.fromEntries(managed.nodes.map(({ name, role }) => [name, role]));
  const ownDrains = managed.record ? undefined : true;
  return (contents) => ({
    ...contents,
    ...(managed.record && {
      ...managed.record,
      createdAt: contents.createdAt ?? managed.record.createdAt,
      // A deploy after an interrupted destroy keeps the cluster, so drains must run again.
      deleting: undefined,
      scaledPools: managed.scaledPools?.flatMap(({ common }) => common.pool ?? []),
      validityMs: managed.model.shared.validityMs,
      health: { version, expects, skip, minReadyWorkers },
    }),
    stacks: {
      ...stacksWithout(contents, new Set(Object.keys(nodes))),
      ...(managed.nodes.length > 0 && { [key]: { ...contents.stacks?.[key], nodes, ownDrains } }),
    },
  });
}

/** Records the deadline of a rolling update, in milliseconds since 1970. Undefined means that it is complete. */
export function withUpgradeDeadline(managed: ManagedNodes, until: number | undefined): Change {
  return updatingEntry(managed, { upgrading: until === undefined ? undefined : new Date(until).toISOString() });
}

export function withProgramHashes(managed: ManagedNodes, programs: StackEntry["programs"]): Change {
  return updatingEntry(managed, { programs });
}

export function withDefaults({ model }: ManagedNodes): Change {
  return (contents) => ({ ...contents, defaults: model.shared.defaults });
}

/** Moves the deadline of an unfinished rolling update to now, so that the status no longer says "Upgrading". */
export function withUpgradeStopped(managed: ManagedNodes): Change {
  return (contents) =>
    contents.stacks?.[stackKey(managed)]?.upgrading ? withUpgradeDeadline(managed, Date.now())(contents) : contents;
}

/** Records that a deploy has finished, and when the cluster first had all of its HA replicas. */
export function withDeployFinished(
  summary: Pick<HealthSummary, "apiServers" | "etcd">,
  podNetworkWorks = false,
): Change {
  const isComplete = hasAllReplicas(summary);
  const now = new Date().toISOString();
  return (contents) => ({
    ...contents,
    hasBeenRunning: true,
    podNetworkHasWorked: podNetworkWorks || contents.podNetworkHasWorked,
    haEnabledAt: contents.haEnabledAt ?? (contents.highAvailability && isComplete ? now : undefined),
  });
}

/** Removes a worker from the expected nodes. Nodes of other roles are only ever replaced, so they stay expected. */
export function withoutWorker(name: string): Change {
  return (contents) =>
    Object.values(contents.stacks ?? {}).some(({ nodes }) => nodes[name] === "worker")
      ? { ...contents, stacks: stacksWithout(contents, new Set([name])) }
      : contents;
}

/** Takes each expectation that the request does not set from the record. */
export function withRecordedExpectations(request: HealthRequest, record: RecordContents | undefined): HealthRequest {
  if (!record?.stacks) return request;
  const nodes = Object.values(record.stacks).flatMap((entry) => Object.entries(entry.nodes));
  const withRole = (wanted: NodeRole): ExpectedNode[] =>
    nodes.filter(([, role]) => role === wanted).map(([id]) => ({ id }));
  return {
    ...request,
    version: request.version ?? record.health?.version,
    expects: request.expects ?? record.health?.expects,
    skip: request.skip ?? record.health?.skip,
    minReadyWorkers: request.minReadyWorkers ?? record.health?.minReadyWorkers,
    controlPlaneNodes: request.controlPlaneNodes ?? withRole("control-plane"),
    etcdNodes: request.etcdNodes ?? withRole("etcd"),
    workerNodes: request.workerNodes ?? withRole("worker"),
  };
}
