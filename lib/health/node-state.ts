import { isApiError } from "../http/errors";
import { findCondition, type Node } from "../kube";
import type { Reader } from "../kube/reader";
import type { HealthRequest } from "../model/health-request";
import { oneLine } from "../util/text";
import { matchesVersion } from "../util/version";
import type { ClusterObjects, Heartbeat } from "./cluster-objects";
import { type MatchedNode, matchNodes } from "./expected-nodes";
import { hasLapsed, type LivenessHistory } from "./liveness";
import type { NodeReport, NodeState } from "./report";

/** A larger cluster is judged by its leases alone, so that a pass makes no request for each node. */
const MAX_PROBED_NODES = 20;
const UNINITIALIZED_TAINT = "node.cloudprovider.kubernetes.io/uninitialized";
/** A Ready condition that last changed within this time of registration has never been True. */
const REGISTRATION_MS = 2000;

export interface JudgedNode extends NodeReport {
  /** Made by this deploy, or never seen Ready. */
  readonly isNew: boolean;
}

interface Verdict {
  readonly state: NodeState;
  readonly detail: string;
}

export function isAlive({ state }: Pick<NodeReport, "state">): boolean {
  return state !== "missing" && state !== "stale" && state !== "unresponsive";
}

/** Decides the state of every node. `history` is absent when there will be no further pass. */
export function judgeNodes(
  reader: Reader,
  request: HealthRequest,
  snapshot: ClusterObjects,
  history?: LivenessHistory,
): Promise<JudgedNode[]> {
  if (isApiError(snapshot.nodes)) return Promise.resolve([]);
  const leasesAreVisible = !isApiError(snapshot.heartbeats);
  const heartbeats = new Map(isApiError(snapshot.heartbeats) ? [] : snapshot.heartbeats);
  if (history) heartbeats.forEach((heartbeat, name) => heartbeats.set(name, history.correct(name, heartbeat)));
  const matched = matchNodes(request, snapshot.nodes, (name) => heartbeats.get(name)?.renewedAt ?? 0);

  async function judge(entry: MatchedNode): Promise<Verdict> {
    if (!entry.node) return { state: "missing", detail: "not registered" };
    const shouldProbe = entry.listed && matched.length <= MAX_PROBED_NODES;
    return (
      (leasesAreVisible ? judgeLease(entry, heartbeats.get(entry.name)) : undefined) ??
      (shouldProbe ? await judgeKubelet(reader, request, entry.name, history) : undefined) ??
      judgeObject(entry.node, request)
    );
  }

  return Promise.all(
    matched.map(async (entry) => {
      const verdict = await judge(entry);
      const { name, role, listed, node } = entry;
      const addresses = [...new Set(node?.status?.addresses?.map(({ address }) => address))];
      const isNew = madeByThisDeploy(entry, request) || verdict.state === "stale" || !node || !wasEverReady(node);
      return { name, role, ...verdict, version: node?.status?.nodeInfo?.kubeletVersion, addresses, listed, isNew };
    }),
  );
}

function judgeLease({ expected }: MatchedNode, heartbeat: Heartbeat | undefined): Verdict | undefined {
  if (!heartbeat) return { state: "unresponsive", detail: "has no lease" };
  const renewal = `lease last renewed ${heartbeat.renewTime.replace(/\.\d+/, "")}`;
  if (expected?.since && heartbeat.renewedAt < Date.parse(expected.since)) {
    return { state: "stale", detail: `no heartbeat since its server was made (${renewal})` };
  }
  return hasLapsed(heartbeat) ? { state: "unresponsive", detail: `no heartbeat (${renewal})` } : undefined;
}

/** Catches a node that lost power since its last renewal. */
async function judgeKubelet(
  reader: Reader,
  { expects }: HealthRequest,
  name: string,
  history?: LivenessHistory,
): Promise<Verdict | undefined> {
  if (!expects?.reachableKubelets && !history?.isWorthProbing(name)) return undefined;
  const error = await reader.probe(`/api/v1/nodes/${name}/proxy/healthz`);
  const isDown = expects?.reachableKubelets ? error && error.kind !== "forbidden" : history?.isInDoubt(name, error);
  return isDown ? { state: "unresponsive", detail: `kubelet does not answer (${error?.reason})` } : undefined;
}

function judgeObject(node: Node, { version, until = "healthy", expects }: HealthRequest): Verdict {
  const actual = node.status?.nodeInfo?.kubeletVersion || "an unknown version";
  if (version && !matchesVersion(actual, version)) {
    return { state: "wrong-version", detail: `runs ${actual}, not ${version}` };
  }
  // Readiness needs a CNI, and whatever installs one may be waiting for us.
  const needsReadiness = until === "healthy" && expects?.cni !== "none";
  const ready = findCondition(node, "Ready");
  if (needsReadiness && ready?.status !== "True") {
    return { state: "not-ready", detail: `not Ready: ${oneLine(ready?.message ?? ready?.reason ?? "no status yet")}` };
  }
  const network = findCondition(node, "NetworkUnavailable");
  if (needsReadiness && network?.status === "True") {
    return { state: "not-ready", detail: `network unavailable: ${oneLine(network.message ?? network.reason ?? "")}` };
  }
  if (until === "healthy" && expects?.cloudProvider && isUninitialized(node)) {
    return { state: "uninitialized", detail: "not yet initialized by the cloud provider" };
  }
  if (until === "healthy" && node.spec?.unschedulable) return { state: "cordoned", detail: "cordoned" };
  return { state: "ready", detail: ready?.status === "True" ? "Ready" : "alive; readiness not required" };
}

function isUninitialized(node: Node): boolean {
  return node.spec?.taints?.some(({ key }) => key === UNINITIALIZED_TAINT) ?? false;
}

function madeByThisDeploy({ expected }: MatchedNode, { deployStartedAt = "" }: HealthRequest): boolean {
  return Date.parse(expected?.since ?? "") >= Date.parse(deployStartedAt);
}

function wasEverReady(node: Node): boolean {
  const ready = findCondition(node, "Ready");
  if (!ready || ready.reason === "NodeStatusNeverUpdated" || isUninitialized(node)) return false;
  if (ready.status !== "False") return true;
  return (
    Date.parse(ready.lastTransitionTime ?? "") > Date.parse(node.metadata.creationTimestamp ?? "") + REGISTRATION_MS
  );
}
