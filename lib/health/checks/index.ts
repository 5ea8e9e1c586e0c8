import { isApiError } from "../../http/errors";
import type { Reader } from "../../kube";
import {
  type ReadOnlyCheck,
  HEALTH_LEVELS,
  type HealthLevel,
  type HealthRequest,
  type WaitTarget,
} from "../../model/health-request";
import type { ClusterObjects } from "../cluster-objects";
import type { AssessedNode } from "../node-state";
import { type CheckOutcome, isSatisfied } from "../report";
import type { RolloutRules } from "../workload-status";
import { checkMembers, type Component } from "./members";
import { checkControlPlaneNodes, checkWorkerNodes } from "./nodes";
import { type Finding, skipped } from "./outcome";
import { checkDiscoveredWorkloads, checkNamedWorkloads, CNI, DNS, KUBE_PROXY } from "./workloads";

/** The data that the checks share in one pass, which is one round of all checks. `objects` has the Nodes. */
export interface Pass {
  readonly reader: Reader;
  readonly request: HealthRequest;
  readonly objects: ClusterObjects;
  /** The nodes are still being probed when the checks start, so that all timeouts for a dead server run in parallel. */
  readonly nodes: Promise<readonly AssessedNode[]>;
}

interface Check {
  /** The lowest `until` level that includes the check. */
  readonly level: HealthLevel;
  readonly needsCni?: boolean;
  /** The workloads that the request names for this check. If there are none, the check is skipped. */
  readonly targets?: (request: HealthRequest) => readonly WaitTarget[] | undefined;
  readonly run: (pass: Pass) => Promise<Finding>;
}

/**
 * Every check except "endpoints", whose result decides whether these checks can run at all. A check looks once and
 * never waits, because the gate repeats it. It must ignore the nodes that `toleratedNodes` returns, which may be down.
 */
export const CLUSTER_CHECKS: Readonly<Record<Exclude<ReadOnlyCheck, "endpoints">, Check>> = {
  etcd: members("etcd"),
  "api-servers": members("kube-apiserver"),
  "controller-managers": members("kube-controller-manager"),
  schedulers: members("kube-scheduler"),
  "control-plane-nodes": {
    level: "control-plane",
    run: async ({ request, objects, nodes }) => checkControlPlaneNodes(request, objects, await nodes),
  },
  "worker-nodes": {
    level: "healthy",
    run: async ({ request, objects, nodes }) => checkWorkerNodes(request, objects, await nodes),
  },
  "kube-proxy": {
    level: "healthy",
    run: async (pass) => {
      const isExpected = Boolean(pass.request.expects?.kubeProxy);
      const ready = (await pass.nodes).filter(({ listed, state }) => listed && state === "ready");
      const nodes = isExpected ? ready.map(({ name }) => name) : [];
      const onEveryNode = { ...(await rules(pass, Math.max(nodes.length, 1))), nodes };
      return checkDiscoveredWorkloads(pass.reader, KUBE_PROXY, isExpected, onEveryNode);
    },
  },
  cni: {
    level: "healthy",
    needsCni: true,
    run: async (pass) => {
      const expected = pass.request.expects?.cni;
      if (typeof expected === "object") return checkNamedWorkloads(pass.reader, expected, await rules(pass, 1));
      return checkDiscoveredWorkloads(pass.reader, CNI, false, await rules(pass, 1));
    },
  },
  dns: {
    level: "healthy",
    needsCni: true,
    run: async (pass) =>
      checkDiscoveredWorkloads(pass.reader, DNS, Boolean(pass.request.expects?.dns), await rules(pass, 1)),
  },
  "add-ons": { ...named("healthy", ({ expects }) => expects?.addOns), needsCni: true },
  "wait-for": named("api", ({ waitFor }) => waitFor),
};

/** Returns the "skipped" outcome if the request excludes a check, and undefined if the check must run. */
export function skipOutcome(name: ReadOnlyCheck, request: HealthRequest): CheckOutcome | undefined {
  const { skip = [], until = "healthy", expects } = request;
  if (skip.includes(name)) return skipped("on request");
  if (name === "endpoints") return undefined;
  const { level, needsCni, targets } = CLUSTER_CHECKS[name];
  if (HEALTH_LEVELS.indexOf(level) > HEALTH_LEVELS.indexOf(until)) return skipped(`not part of "${until}"`);
  if (needsCni && expects?.cni === "none") return skipped("no CNI yet");
  return targets && !targets(request)?.length ? skipped("none named") : undefined;
}

/** Returns the unready nodes that fail no check: they are unlisted, not needed, or their check is skipped. */
export async function toleratedNodes({ request, objects, nodes: assessed }: Pass): Promise<AssessedNode[]> {
  const nodes = await assessed;
  const workersPass = isSatisfied(skipOutcome("worker-nodes", request) ?? checkWorkerNodes(request, objects, nodes));
  const othersAreSkipped = skipOutcome("control-plane-nodes", request) !== undefined;
  return nodes.filter(
    ({ state, listed, role }) => state !== "ready" && (!listed || (role === "worker" ? workersPass : othersAreSkipped)),
  );
}

function members(component: Component): Check {
  return { level: "control-plane", run: (pass) => checkMembers(component, pass) };
}

function named(level: HealthLevel, targets: NonNullable<Check["targets"]>): Check {
  const run = async (pass: Pass): Promise<Finding> =>
    checkNamedWorkloads(pass.reader, targets(pass.request) ?? [], await rules(pass, 0));
  return { level, targets, run };
}

async function rules(pass: Pass, minPods: number): Promise<RolloutRules> {
  // A node that is only cordoned or runs an old version still runs its pods.
  const down = (await toleratedNodes(pass)).filter(({ state }) => state !== "cordoned" && state !== "wrong-version");
  const { nodes } = pass.objects;
  const registered =
    isApiError(nodes) || nodes.length === 0 ? undefined : new Set(nodes.map(({ metadata }) => metadata.name));
  return { minPods, registered, toleratedNodes: new Set(down.map(({ name }) => name)) };
}
