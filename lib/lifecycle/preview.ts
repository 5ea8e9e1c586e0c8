// Tells, at plan time, what a deploy will do to running nodes. It only reads.
import { matchesVersion } from "../health/version";
import type { ApiClient, Node } from "../kube";
import { AGENT_REPORTS } from "../node/agent";
import { ANY_ADDRESS } from "../node/groups";
import { ANNOTATIONS, POOL_LABEL } from "../node/layout";
import type { NodeModel } from "../node/model";
import { revisionOf } from "../node/revision";
import { ROLLING } from "./cordon";
import { listed, outageWarnings, type Worker } from "./preview/outages";
import { changedPrograms, poolOf, programStamps, type ProgramStamps } from "./preview/restarts";
import type { RecordContents, StackEntry } from "./record";
import type { ManagedNodes } from "./requests";
import { retrying } from "./retry";

const LIST_MS = 10_000;

export interface PlannedNodes extends Pick<ManagedNodes, "model" | "nodes" | "maxUnavailable"> {
  /** Also those without nodes. */
  readonly pools: readonly string[];
  readonly ownsCluster: boolean;
  /** False when the gate is off, so that no running node is updated. */
  readonly updatesNodes: boolean;
  /** Nodes whose replacement the props ask for in this plan. */
  readonly requested: readonly string[];
  /** Nodes whose drain this plan makes. The plan does not tell their etcd disks. */
  readonly newDrains: readonly string[];
  /** A new drain means a new server, except after an import or a targeted destroy. */
  readonly drainsFollowServers: boolean;
}

/** The cluster before the deploy. */
export interface LiveCluster {
  readonly record: RecordContents;
  readonly nodes: readonly Node[];
}

export async function listNodes(client: ApiClient): Promise<Node[]> {
  return retrying(Date.now() + LIST_MS, (options) => client.list<Node>("/api/v1/nodes", options));
}

/** The record's entries for this stack. One that only adds pools is known by its nodes. */
function ownEntries(planned: PlannedNodes, { record, nodes }: LiveCluster): StackEntry[] {
  const inPools = nodes.filter(({ metadata }) => planned.pools.includes(metadata.labels?.[POOL_LABEL] ?? ""));
  const names = new Set([...planned.nodes, ...inPools.map(({ metadata }) => metadata)].map(({ name }) => name));
  return Object.entries(record.stacks ?? {})
    .filter(([key, entry]) =>
      key === "cluster"
        ? planned.ownsCluster
        : !planned.ownsCluster && Object.keys(entry.nodes).some((name) => names.has(name)),
    )
    .map(([, entry]) => entry);
}

function isOutdated({ model, newDrains }: PlannedNodes, wanted: NodeModel, { metadata, status }: Node): boolean {
  const { [ANNOTATIONS.revision]: revision, [ROLLING]: rolling } = metadata.annotations ?? {};
  if (revision === undefined || (wanted.role !== "worker" && newDrains.includes(wanted.name))) return false;
  const addresses = wanted.address === ANY_ADDRESS ? (status?.addresses ?? []) : [wanted];
  return (
    rolling !== undefined || addresses.every(({ address }) => revisionOf(model, { ...wanted, address }) !== revision)
  );
}

function needsDrain({ model }: PlannedNodes, { metadata, status }: Node, after: ProgramStamps): boolean {
  const runtime = metadata.annotations?.[AGENT_REPORTS.runtime] ?? after.containerd;
  return !matchesVersion(status?.nodeInfo?.kubeletVersion ?? "", model.shared.version) || runtime !== after.containerd;
}

function describeUpdate(isDrained: boolean, before: ProgramStamps | undefined, after: ProgramStamps): string {
  const restarts = before ? changedPrograms(before, after).join(", ") : "the programs whose settings changed";
  if (isDrained) return `Drained, with a restart of ${restarts || "the programs whose settings changed"}`;
  return restarts ? `Not drained, with a restart of ${restarts}` : "Updated without a drain or a restart";
}

/** Without a cluster to ask, only the replacements that the props name are known. */
export function previewOffline(planned: PlannedNodes): string[] {
  const workers = planned.nodes
    .filter(({ role }) => role === "worker")
    .map(({ name, pool }): Worker => ({ name, pool, fate: planned.requested.includes(name) ? "replaced" : undefined }));
  const silence = "The cluster does not answer, so this plan cannot tell which nodes will restart or drain.";
  return [...outageWarnings(workers, planned.maxUnavailable), ...(planned.updatesNodes ? [silence] : [])];
}

export function previewDeploy(planned: PlannedNodes, live: LiveCluster): string[] {
  const entries = ownEntries(planned, live);
  const recorded = new Map(entries.flatMap(({ nodes }) => Object.entries(nodes)));
  const stampsBefore = new Map(entries.flatMap(({ programs = {} }) => Object.entries(programs)));
  const stampsAfter = programStamps(planned.model, planned.nodes);
  const configured = new Map(planned.nodes.map((node) => [node.name, node]));
  const replaced = new Set([...planned.requested, ...(planned.drainsFollowServers ? planned.newDrains : [])]);

  const byEffect = new Map<string, string[]>();
  const workers: Worker[] = [];
  const membersOut: string[] = [];
  for (const node of live.nodes.filter(({ metadata }) => recorded.has(metadata.name))) {
    const { name, labels } = node.metadata;
    const wanted = configured.get(name);
    let fate: Worker["fate"];
    let effect: string | undefined;
    if (!wanted) [fate, effect] = ["removed", "Drained and removed"];
    else if (replaced.has(name)) [fate, effect] = ["replaced", "Drained and replaced by a new server"];
    else if (planned.updatesNodes && isOutdated(planned, wanted, node)) {
      const after = stampsAfter[poolOf(wanted)] ?? {};
      if (needsDrain(planned, node, after)) fate = "drained";
      effect = describeUpdate(fate === "drained", stampsBefore.get(poolOf(wanted)), after);
    }
    if (effect) byEffect.set(effect, [...(byEffect.get(effect) ?? []), name]);
    if (recorded.get(name) === "worker") workers.push({ name, pool: labels?.[POOL_LABEL], fate });
    else if (fate === "replaced") membersOut.push(name);
  }

  const withRole = (name: string): number =>
    [...recorded.values()].filter((role) => role === recorded.get(name)).length;
  const outOfRole = (name: string): number =>
    membersOut.filter((other) => recorded.get(other) === recorded.get(name)).length;
  const apiDown = membersOut.filter((name) => 2 * outOfRole(name) >= withRole(name));
  return [
    ...(apiDown.length > 0
      ? [`OUTAGE: the API is down until the new ${listed(apiDown)} has booted. Pods on workers keep running.`]
      : []),
    ...outageWarnings(workers, planned.maxUnavailable),
    ...[...byEffect].map(([effect, names]) => `${effect}: ${listed(names)}.`),
  ];
}
