// The ways in which a deploy changes the record, and what the record then tells a reader.
import type { HealthSummary } from "../../health";
import { hasAllReplicas } from "../../health/summary";
import type { ExpectedNode, HealthRequest } from "../../model/health-request";
import type { ManagedNodes } from "../../model/managed-nodes";
import type { NodeRole } from "../../model/node";
import type { RecordContents, StackEntry } from "./record";

type Change = (contents: RecordContents) => RecordContents;

/** A stack that only adds pools has no name of its own. */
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

export function describing(managed: ManagedNodes, { version, expects, skip, minReadyWorkers }: HealthRequest): Change {
  const key = stackKey(managed);
  const nodes = Object.fromEntries(managed.nodes.map(({ name, role }) => [name, role]));
  const ownDrains = managed.record ? undefined : true;
  return (contents) => ({
    ...contents,
    ...(managed.record && {
      ...managed.record,
      createdAt: contents.createdAt ?? managed.record.createdAt,
      // A deploy after an interrupted destroy keeps the cluster, and its drains must work again.
      deleting: undefined,
      validityMs: managed.model.shared.validityMs,
      health: { version, expects, skip, minReadyWorkers },
    }),
    stacks: {
      ...stacksWithout(contents, new Set(Object.keys(nodes))),
      ...(managed.nodes.length > 0 && { [key]: { ...contents.stacks?.[key], nodes, ownDrains } }),
    },
  });
}

/** `until` is in milliseconds since 1970; without it the mark is removed. */
export function upgrading(managed: ManagedNodes, until: number | undefined): Change {
  const key = stackKey(managed);
  const mark = until === undefined ? undefined : new Date(until).toISOString();
  return (contents) => {
    const entry = contents.stacks?.[key];
    return entry ? { ...contents, stacks: { ...contents.stacks, [key]: { ...entry, upgrading: mark } } } : contents;
  };
}

export function runningPrograms(managed: ManagedNodes, programs: StackEntry["programs"]): Change {
  const key = stackKey(managed);
  return (contents) => {
    const entry = contents.stacks?.[key];
    return entry ? { ...contents, stacks: { ...contents.stacks, [key]: { ...entry, programs } } } : contents;
  };
}

export function upgradeStopped(managed: ManagedNodes): Change {
  return (contents) =>
    contents.stacks?.[stackKey(managed)]?.upgrading ? upgrading(managed, Date.now())(contents) : contents;
}

export function running(summary: Pick<HealthSummary, "apiServers" | "etcd">): Change {
  const isComplete = hasAllReplicas(summary);
  const now = new Date().toISOString();
  return (contents) => ({
    ...contents,
    hasBeenRunning: true,
    haEnabledAt: contents.haEnabledAt ?? (contents.highAvailability && isComplete ? now : undefined),
  });
}

/** Other roles stay expected, since they are only ever replaced. */
export function withoutWorker(name: string): Change {
  return (contents) =>
    Object.values(contents.stacks ?? {}).some(({ nodes }) => nodes[name] === "worker")
      ? { ...contents, stacks: stacksWithout(contents, new Set([name])) }
      : contents;
}

/** Fills in what the request leaves open. */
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
