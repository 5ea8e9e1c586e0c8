import { isApiError } from "../http/errors";
import { findCondition, type Node, type Reader } from "../kube";
import type { HealthRequest } from "../model/health-request";
import { ANNOTATIONS } from "../model/released-names";
import { oneLine } from "../util/text";
import { matchesVersion } from "../util/version";
import type { ClusterObjects, Heartbeat } from "./cluster-objects";
import { type MatchedNode, matchNodes } from "./expected-nodes";
import { isLeaseOverdue, type LivenessHistory } from "./liveness";
import type { NodeReport } from "./report";

/** In a larger cluster only the leases are checked, so that a pass does not send a request for each node. */
const MAX_PROBED_NODES = 20;
const UNINITIALIZED_TAINT = "node.cloudprovider.kubernetes.io/uninitialized";
/** A Ready condition that last changed within this time of registration has never been True. */
const REGISTRATION_MS = 2000;

export interface AssessedNode extends NodeReport {
  /** This deploy created the node, or the node has never been Ready. */
  readonly isNew: boolean;
}

type NodeAssessment = Pick<NodeReport, "state" | "detail">;

export const DOWN_STATES: readonly NodeReport["state"][] = ["missing", "unresponsive", "stale"];

export function isAlive({ state }: Pick<NodeReport, "state">): boolean {
  return !DOWN_STATES.includes(state);
}

/** Determines the state of every node. `history` is undefined when no further pass will follow. */
export function assessNodes(
  reader: Reader,
  request: HealthRequest,
  objects: ClusterObjects,
  history?: LivenessHistory,
): Promise<AssessedNode[]> {
  if (isApiError(objects.nodes)) return Promise.resolve([]);
  const leasesAreVisible = !isApiError(objects.heartbeats);
  const heartbeats = new Map(isApiError(objects.heartbeats) ? [] : objects.heartbeats);
  if (history) heartbeats.forEach((heartbeat, name) => heartbeats.set(name, history.correct(name, heartbeat)));
  const matched = matchNodes(request, objects.nodes, (name) => heartbeats.get(name)?.renewedAt ?? 0);

  async function assess(entry: MatchedNode): Promise<NodeAssessment> {
    if (!entry.node) return { state: "missing", detail: "not registered" };
    const shouldProbe = entry.listed && matched.length <= MAX_PROBED_NODES;
    // Our own kubelets always have a lease.
    const heartbeat =
      heartbeats.get(entry.name) ??
      (request.expects?.reachableKubelets ? undefined : statusHeartbeat(entry.node, reader));
    return (
      (leasesAreVisible ? checkLease(entry, heartbeat) : undefined) ??
      (shouldProbe ? await checkKubelet(reader, request, entry.name, history) : undefined) ??
      checkNodeObject(entry.node, request)
    );
  }

  return Promise.all(
    matched.map(async (entry) => {
      const assessment = await assess(entry);
      const { name, role, listed, node } = entry;
      const addresses = [...new Set(node?.status?.addresses?.map(({ address }) => address))];
      const isNew = createdByThisDeploy(entry, request) || assessment.state === "stale" || !node || !wasEverReady(node);
      return { name, role, ...assessment, ...softwareOf(node), addresses, listed, isNew };
    }),
  );
}

function softwareOf(node: Node | undefined): Pick<NodeReport, "version" | "os" | "rebootPending"> {
  const { kubeletVersion, osImage, bootID } = node?.status?.nodeInfo ?? {};
  const askedIn = node?.metadata.annotations?.[ANNOTATIONS.rebootRequired];
  return { version: kubeletVersion, os: osImage && oneLine(osImage), rebootPending: !!askedIn && askedIn === bootID };
}

/** A node without a lease, such as a virtual kubelet, posts its status instead, at least once a minute. */
function statusHeartbeat(node: Node, { client }: Reader): Heartbeat | undefined {
  const renewTime = findCondition(node, "Ready")?.lastHeartbeatTime;
  if (!renewTime) return undefined;
  return {
    renewTime,
    renewedAt: Date.parse(renewTime) - client.clockSkewMs,
    readAt: Date.now(),
    leaseDurationMs: 240_000,
  };
}

function checkLease({ expected }: MatchedNode, heartbeat: Heartbeat | undefined): NodeAssessment | undefined {
  if (!heartbeat) return { state: "unresponsive", detail: "has no lease" };
  const renewal = `lease last renewed ${heartbeat.renewTime.replace(/\.\d+/, "")}`;
  if (expected?.since && heartbeat.renewedAt < Date.parse(expected.since)) {
    return { state: "stale", detail: `no heartbeat since its server was created (${renewal})` };
  }
  return isLeaseOverdue(heartbeat) ? { state: "unresponsive", detail: `no heartbeat (${renewal})` } : undefined;
}

/** Detects a node that has lost power since it last renewed its lease. */
async function checkKubelet(
  reader: Reader,
  { expects }: HealthRequest,
  name: string,
  history?: LivenessHistory,
): Promise<NodeAssessment | undefined> {
  if (!expects?.reachableKubelets && !history?.isWorthProbing(name)) return undefined;
  const error = await reader.probe(`/api/v1/nodes/${name}/proxy/healthz`);
  const isDown = expects?.reachableKubelets
    ? error && error.kind !== "forbidden"
    : history?.isPresumedDead(name, error);
  return isDown ? { state: "unresponsive", detail: `kubelet does not answer (${error?.reason})` } : undefined;
}

function checkNodeObject(node: Node, { version, until = "healthy", expects }: HealthRequest): NodeAssessment {
  const actual = node.status?.nodeInfo?.kubeletVersion || "an unknown version";
  if (version && !matchesVersion(actual, version)) {
    return { state: "wrong-version", detail: `runs ${actual}, not ${version}` };
  }
  // A node cannot become Ready without a CNI. If the user installs the CNI, that may happen only after this wait.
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

function createdByThisDeploy({ expected }: MatchedNode, { deployStartedAt = "" }: HealthRequest): boolean {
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
