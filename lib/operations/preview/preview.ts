// Describes at plan time what a deploy will do to running nodes. It changes nothing.
import type { Node } from "../../kube";
import type { PlannedNodes } from "../../model/managed-nodes";
import type { NodeModel, NodeRole } from "../../model/node";
import { ANY_ADDRESS } from "../../model/node-group";
import { ANNOTATIONS, POOL_LABEL } from "../../model/released-names";
import { revisionOf } from "../../model/revision";
import { isScaled } from "../../model/scaled-pool";
import { RESIZE_NOTICE } from "../../model/server-updates";
import { changedPrograms, poolOf, programHashes, type ProgramHashes } from "../../node/program-hashes";
import { matchesVersion } from "../../util/version";
import type { RecordContents, StackEntry } from "../objects/record";
import { needsReboot } from "../rollout/outdated-nodes";
import { listed, outageWarnings, type Worker } from "./outages";

export interface LiveCluster {
  readonly record: RecordContents;
  readonly nodes: readonly Node[];
}

const NEVER_BOOTED =
  "Servers are rebuilt and resized only once the API answers. If the cluster has never booted, use replace.servers.";

/** Returns the record's entries for this stack. A stack that only adds pools is recognized by its nodes. */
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
  const { [ANNOTATIONS.revision]: revision, [ANNOTATIONS.rolling]: rolling } = metadata.annotations ?? {};
  if (revision === undefined || (wanted.role !== "worker" && newDrains.includes(wanted.name))) return false;
  const addresses = wanted.address === ANY_ADDRESS ? (status?.addresses ?? []) : [wanted];
  return (
    rolling !== undefined || addresses.every(({ address }) => revisionOf(model, { ...wanted, address }) !== revision)
  );
}

function needsDrain({ model }: PlannedNodes, { metadata, status }: Node, after: ProgramHashes): boolean {
  const runtime = metadata.annotations?.[ANNOTATIONS.runtime] ?? after.containerd;
  return !matchesVersion(status?.nodeInfo?.kubeletVersion ?? "", model.shared.version) || runtime !== after.containerd;
}

function describeUpdate(isDrained: boolean, before: ProgramHashes | undefined, after: ProgramHashes): string {
  const restarts = before ? changedPrograms(before, after).join(", ") : "the programs whose settings changed";
  if (isDrained) return `Drained, with a restart of ${restarts || "the programs whose settings changed"}`;
  return restarts ? `Not drained, with a restart of ${restarts}` : "Updated without a drain or a restart";
}

function describeServerChange({ rebuilt = [], resized = [] }: PlannedNodes, name: string): string | undefined {
  const changes = [
    ...(resized.includes(name) ? ["resized to the new flavor"] : []),
    ...(rebuilt.includes(name) ? ["rebuilt from the new image, which erases the root disk"] : []),
  ];
  return changes.length > 0 ? `Drained and ${changes.join(", then ")}` : undefined;
}

function linesByEffect(outcomes: readonly Pick<Outcome, "name" | "effect">[]): string[] {
  const effects = [...new Set(outcomes.flatMap(({ effect }) => effect ?? []))];
  const namesWith = (wanted: string): string[] =>
    outcomes.filter(({ effect }) => effect === wanted).map(({ name }) => name);
  return effects.map((effect) => `${effect}: ${listed(namesWith(effect))}.`);
}

/** If the cluster does not answer, only the replacements that the props request are known. */
export function previewOffline(planned: PlannedNodes): string[] {
  const isReplaced = (name: string): boolean => planned.requested.includes(name);
  const workers = planned.nodes
    .filter(({ role }) => role === "worker")
    .map(({ name, pool }): Worker => ({ name, pool, action: isReplaced(name) ? "replaced" : undefined }));
  const noAnswer = "The cluster does not answer, so this plan cannot tell which nodes will restart or drain.";
  const servers = linesByEffect(
    planned.nodes.map(({ name }) => ({ name, effect: describeServerChange(planned, name) })),
  );
  return [
    ...outageWarnings(workers, planned.maxUnavailable),
    ...(planned.updatesNodes ? [noAnswer] : []),
    ...(servers.length > 0 ? [...servers, NEVER_BOOTED] : []),
  ];
}

interface Outcome extends Worker {
  readonly role: NodeRole;
  readonly effect?: string;
  /** The server goes down, but stays. */
  readonly bootsAgain?: boolean;
}

function outcomesOf(planned: PlannedNodes, live: LiveCluster): Outcome[] {
  const entries = ownEntries(planned, live);
  const roles = new Map(entries.flatMap(({ nodes }) => Object.entries(nodes)));
  const hashesBefore = new Map(entries.flatMap(({ programs = {} }) => Object.entries(programs)));
  const hashesAfter = programHashes(planned.model, [...planned.nodes, ...(planned.scaledNodes ?? [])]);
  const configured = new Map([...planned.nodes, ...(planned.scaledNodes ?? [])].map((node) => [node.name, node]));
  const replaced = new Set([...planned.requested, ...(planned.drainsFollowServers ? planned.newDrains : [])]);
  const leaving = (how: string): string =>
    planned.drainsFollowServers
      ? `Drained and ${how}`
      : `OUTAGE: the state lacks drains, as after a targeted destroy or an import. Deploy once without this change first. Otherwise these may be ${how} with their pods`;

  const changeOf = (node: Node): Pick<Outcome, "action" | "effect" | "bootsAgain"> => {
    const wanted = configured.get(node.metadata.name);
    if (!wanted) return { action: "removed", effect: leaving("removed") };
    if (replaced.has(wanted.name)) return { action: "replaced", effect: leaving("replaced") };
    if (!planned.updatesNodes) return {};
    // Terraform does not see the servers of scaled nodes, but they get what the fixed servers of their pool get.
    const alike = isScaled(node) ? planned.nodes.find(({ pool }) => pool === wanted.pool) : wanted;
    const boot =
      (alike && describeServerChange(planned, alike.name)) ?? (needsReboot(planned, node) && "Drained and rebooted");
    if (boot) return { action: "drained", effect: boot, bootsAgain: true };
    if (!isOutdated(planned, wanted, node)) return {};
    const after = hashesAfter[poolOf(wanted)] ?? {};
    const isDrained = needsDrain(planned, node, after);
    const effect = describeUpdate(isDrained, hashesBefore.get(poolOf(wanted)), after);
    return { action: isDrained ? "drained" : undefined, effect };
  };
  return live.nodes.flatMap((node) => {
    const { name, labels } = node.metadata;
    const pool = labels?.[POOL_LABEL];
    // The record lists no scaled nodes. If their pool is gone, only the cluster's own stack can tell that it had them.
    const isOwn =
      planned.pools.includes(pool ?? "") || (planned.ownsCluster && live.record.scaledPools?.includes(pool ?? ""));
    const role = roles.get(name) ?? (isScaled(node) && isOwn ? "worker" : undefined);
    return role ? [{ name, role, pool, ...changeOf(node) }] : [];
  });
}

function apiOutage(outcomes: readonly Outcome[]): string[] {
  const down = (["control-plane", "etcd"] as const).flatMap((wanted) => {
    const members = outcomes.filter(({ role }) => role === wanted);
    const out = members.filter(
      ({ action, bootsAgain }) => action === "replaced" || (bootsAgain && members.length === 1),
    );
    return 2 * out.length >= members.length ? out.map(({ name }) => name) : [];
  });
  return down.length > 0
    ? [`OUTAGE: the API is down until ${listed(down)} has booted. Pods on workers keep running.`]
    : [];
}

export function previewDeploy(planned: PlannedNodes, live: LiveCluster): string[] {
  const outcomes = outcomesOf(planned, live);
  const workers = outcomes.filter(({ role }) => role === "worker");
  // A server is changed even if its node has never registered.
  const seen = new Set(outcomes.map(({ name }) => name));
  const unseen = planned.nodes.filter(({ name }) => !seen.has(name));
  return [
    ...apiOutage(outcomes),
    ...outageWarnings(workers, planned.maxUnavailable),
    ...linesByEffect([
      ...outcomes,
      ...unseen.map(({ name }) => ({ name, effect: describeServerChange(planned, name) })),
    ]),
    ...(planned.resized?.length ? [RESIZE_NOTICE] : []),
  ];
}
