import type { DaemonSetStatus, DeploymentStatus, StatefulSetSpec } from "kubernetes-types/apps/v1";
import { isApiError, orApiError } from "../http/errors";
import { findCondition, type KubeList, type KubeObject, type Pod, type Reader } from "../kube";
import type { WaitTarget } from "../model/health-request";
import type { Readiness } from "./report";

const PULL_FAILURES = ["ErrImagePull", "ImagePullBackOff"];

/** The fields of a Deployment, DaemonSet, StatefulSet or CustomResourceDefinition that show whether it is ready. */
export interface WorkloadObject extends KubeObject {
  readonly spec?: Partial<Pick<StatefulSetSpec, "replicas" | "selector" | "updateStrategy">>;
  readonly status?: Partial<DeploymentStatus & DaemonSetStatus>;
}

export interface RolloutRules {
  /** Nodes that are down without failing a check. Their pods count neither for nor against a workload. */
  readonly toleratedNodes: ReadonlySet<string>;
  /**
   * The fewest pods that the workload must have. Its own desired count can be too low: a DaemonSet's status lags behind
   * a new node, and a Deployment may be scaled to zero.
   */
  readonly minPods: number;
  /** The nodes on which a DaemonSet must run, if they are known. */
  readonly nodes?: readonly string[];
  /** The names of all registered Nodes, if they can be read. */
  readonly registered?: ReadonlySet<string>;
}

export async function checkRollout(
  reader: Reader,
  kind: WaitTarget["kind"],
  workload: WorkloadObject,
  { toleratedNodes, minPods, nodes = [], registered }: RolloutRules,
): Promise<Readiness> {
  const { metadata, status } = workload;
  if (metadata.deletionTimestamp) return { ready: false, detail: "being deleted" };
  if (kind === "CustomResourceDefinition") {
    const ready = findCondition(workload, "Established")?.status === "True";
    return { ready, detail: ready ? "established" : "not established" };
  }
  if ((status?.observedGeneration ?? 0) < (metadata.generation ?? 0)) {
    return { ready: false, detail: "not yet seen by its controller" };
  }

  const counts = countPods(kind, workload);
  // A DaemonSet's status can miss a node for good, if the node has registered again and still has its pod.
  if (counts.desired < nodes.length && counts.available >= counts.desired && counts.outdated <= 0) {
    const served = new Set((await listPods(reader, workload)).filter(({ ready }) => ready).map(({ node }) => node));
    if (nodes.every((node) => served.has(node)))
      return { ready: true, detail: `${nodes.length} of ${nodes.length} pods available` };
  }
  const desired = Math.max(counts.desired, minPods);
  // A DaemonSet counts a deleted Node until its pod is collected, which takes about a minute after each scale-down.
  const countsDeleted =
    kind === "DaemonSet" && registered !== undefined && desired > Math.max(registered.size, counts.available);
  const isTolerated = (node: string): boolean =>
    toleratedNodes.has(node) || (countsDeleted && node !== "" && !registered.has(node));
  const pods = (toleratedNodes.size > 0 || countsDeleted) && desired > 0 ? await listPods(reader, workload) : undefined;
  const tolerated = pods?.filter(({ node }) => isTolerated(node)).length ?? 0;
  const readyElsewhere = pods?.filter(({ node, ready }) => ready && !isTolerated(node)).length ?? Infinity;
  const available = Math.min(counts.available, readyElsewhere);

  const detail = `${available} of ${desired} pods available${tolerated > 0 ? `, ${tolerated} on unready nodes` : ""}`;
  if (available + tolerated < desired || available < Math.min(desired, 1)) {
    const failedPull = await findFailedPull(reader, workload);
    return { ready: false, detail: failedPull ? `${detail}; a node cannot pull ${failedPull}` : detail };
  }
  if (counts.outdated > tolerated) return { ready: false, detail: `rolling out, ${counts.outdated} pods to replace` };
  return { ready: true, detail };
}

function countPods(
  kind: WaitTarget["kind"],
  { spec = {}, status = {} }: WorkloadObject,
): { desired: number; available: number; outdated: number } {
  const isDaemonSet = kind === "DaemonSet";
  const desired = isDaemonSet ? (status.desiredNumberScheduled ?? 0) : (spec.replicas ?? 1);
  const available = (isDaemonSet ? status.numberAvailable : status.availableReplicas) ?? 0;
  const updated = (isDaemonSet ? status.updatedNumberScheduled : status.updatedReplicas) ?? 0;
  // These strategies leave old pods in place on purpose.
  const { type, rollingUpdate } = spec.updateStrategy ?? {};
  const kept = type === "OnDelete" ? Infinity : (rollingUpdate?.partition ?? 0);
  return { desired, available, outdated: Math.max(desired, status.replicas ?? 0) - updated - kept };
}

/** Reads only a few pending pods, because this repeats in each pass while a large DaemonSet starts. */
async function findFailedPull(reader: Reader, workload: WorkloadObject): Promise<string | undefined> {
  const query = { labelSelector: selectorOf(workload), fieldSelector: "status.phase=Pending", limit: 10 };
  const list = await orApiError(reader.get<KubeList<Pod>>(podsPathOf(workload), query));
  return (isApiError(list) ? [] : (list.items ?? []))
    .flatMap(({ status }) => [...(status?.initContainerStatuses ?? []), ...(status?.containerStatuses ?? [])])
    .find(({ state }) => PULL_FAILURES.includes(state?.waiting?.reason ?? ""))?.image;
}

function listPods(reader: Reader, workload: WorkloadObject): Promise<{ node: string; ready: boolean }[]> {
  return reader.list(podsPathOf(workload), { labelSelector: selectorOf(workload) }, (pod: Pod) => ({
    node: pod.spec?.nodeName ?? "",
    ready: !pod.metadata.deletionTimestamp && findCondition(pod, "Ready")?.status === "True",
  }));
}

function podsPathOf({ metadata }: WorkloadObject): string {
  return `/api/v1/namespaces/${metadata.namespace}/pods`;
}

function selectorOf({ spec }: WorkloadObject): string {
  const { matchLabels = {}, matchExpressions = [] } = spec?.selector ?? {};
  return [
    ...Object.entries(matchLabels).map(([key, value]) => `${key}=${value}`),
    ...matchExpressions.map(({ key, operator, values }) => {
      if (values) return `${key} ${operator.toLowerCase()} (${values.join(",")})`;
      return operator === "Exists" ? key : `!${key}`;
    }),
  ].join(",");
}
