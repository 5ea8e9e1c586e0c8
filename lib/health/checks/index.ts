import type { Reader } from "../../kube/reader";
import { type CheckName, HEALTH_LEVELS, type HealthLevel, type HealthRequest } from "../../model/health-request";
import type { ClusterObjects } from "../cluster-objects";
import type { JudgedNode } from "../node-state";
import { type CheckOutcome, holds, type MemberReport, type WorkloadReport } from "../report";
import type { RolloutRules } from "../workload-status";
import { checkMembers, type Component } from "./members";
import { checkControlPlaneNodes, checkWorkerNodes } from "./nodes";
import { skipped } from "./outcome";
import { checkDiscoveredWorkloads, checkNamedWorkloads, CNI, DNS, KUBE_PROXY } from "./workloads";

/** What the checks of one pass share. */
export interface Pass {
  readonly reader: Reader;
  readonly request: HealthRequest;
  readonly snapshot: ClusterObjects;
  /** Still being probed when the checks start, so that a dead server's timeouts overlap. */
  readonly nodes: Promise<readonly JudgedNode[]>;
}

export interface Finding extends CheckOutcome {
  readonly members?: readonly MemberReport[];
  readonly workloads?: readonly WorkloadReport[];
}

interface Check {
  /** The lowest `until` that includes it. */
  readonly level: HealthLevel;
  readonly needsCni?: boolean;
  readonly run: (pass: Pass) => Promise<Finding>;
}

/** Every check but "endpoints", which decides whether these can be made at all. */
export const CLUSTER_CHECKS: Readonly<Record<Exclude<CheckName, "endpoints">, Check>> = {
  etcd: members("etcd"),
  "api-servers": members("kube-apiserver"),
  "controller-managers": members("kube-controller-manager"),
  schedulers: members("kube-scheduler"),
  "control-plane-nodes": {
    level: "control-plane",
    run: async ({ request, snapshot, nodes }) => checkControlPlaneNodes(request, snapshot, await nodes),
  },
  "worker-nodes": {
    level: "healthy",
    run: async ({ request, snapshot, nodes }) => checkWorkerNodes(request, snapshot, await nodes),
  },
  "kube-proxy": {
    level: "healthy",
    run: async (pass) => {
      const isExpected = Boolean(pass.request.expects?.kubeProxy);
      const readyNodes = (await pass.nodes).filter(({ listed, state }) => listed && state === "ready").length;
      const minPods = isExpected ? Math.max(readyNodes, 1) : 1;
      return checkDiscoveredWorkloads(pass.reader, KUBE_PROXY, isExpected, await rules(pass, minPods));
    },
  },
  cni: {
    level: "healthy",
    needsCni: true,
    run: async (pass) => {
      const named = pass.request.expects?.cni;
      if (typeof named === "object") return checkNamedWorkloads(pass.reader, named, await rules(pass, 1));
      return checkDiscoveredWorkloads(pass.reader, CNI, false, await rules(pass, 1));
    },
  },
  dns: {
    level: "healthy",
    needsCni: true,
    run: async (pass) =>
      checkDiscoveredWorkloads(pass.reader, DNS, Boolean(pass.request.expects?.dns), await rules(pass, 1)),
  },
  "add-ons": {
    level: "healthy",
    needsCni: true,
    run: async (pass) => checkNamedWorkloads(pass.reader, pass.request.expects?.addOns ?? [], await rules(pass, 0)),
  },
  "wait-for": {
    level: "api",
    run: async (pass) => checkNamedWorkloads(pass.reader, pass.request.waitFor ?? [], await rules(pass, 0)),
  },
};

/** The outcome of a check that the request rules out, or undefined if it is to be made. */
export function ruledOut(name: CheckName, request: HealthRequest): CheckOutcome | undefined {
  const { skip = [], until = "healthy", expects, waitFor } = request;
  if (skip.includes(name)) return skipped("on request");
  if (name === "endpoints") return undefined;
  const { level, needsCni } = CLUSTER_CHECKS[name];
  if (HEALTH_LEVELS.indexOf(level) > HEALTH_LEVELS.indexOf(until)) return skipped(`not part of "${until}"`);
  if (needsCni && expects?.cni === "none") return skipped("no CNI yet");
  const isEmpty = (name === "wait-for" && !waitFor?.length) || (name === "add-ons" && !expects?.addOns?.length);
  return isEmpty ? skipped("none named") : undefined;
}

/** The nodes that are not ready and yet fail no check: unlisted, within minReadyWorkers, or of a skipped check. */
export async function toleratedNodes({ request, snapshot, nodes: judged }: Pass): Promise<JudgedNode[]> {
  const nodes = await judged;
  const workersHold = holds(ruledOut("worker-nodes", request) ?? checkWorkerNodes(request, snapshot, nodes));
  const othersHold = ruledOut("control-plane-nodes", request) !== undefined;
  return nodes.filter(
    ({ state, listed, role }) => state !== "ready" && (!listed || (role === "worker" ? workersHold : othersHold)),
  );
}

function members(component: Component): Check {
  return {
    level: "control-plane",
    run: ({ reader, request, snapshot, nodes }) =>
      checkMembers(component, { reader, request, nodes, pods: snapshot.controlPlanePods }),
  };
}

async function rules(pass: Pass, minPods: number): Promise<RolloutRules> {
  // The pods of a node that is merely cordoned or behind in version still serve.
  const down = (await toleratedNodes(pass)).filter(({ state }) => state !== "cordoned" && state !== "wrong-version");
  return { minPods, excusedNodes: new Set(down.map(({ name }) => name)) };
}
