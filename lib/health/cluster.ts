import { isApiError, isTimeout } from "../http/errors";
import { findCondition, type Node, type Reader } from "../kube";
import { CHECK_NAMES, type HealthRequest } from "../model/health-request";
import { isScaled } from "../model/scaled-pool";
import { abridge, oneLine } from "../util/text";
import { CLUSTER_CHECKS, type Pass, skipOutcome, toleratedNodes } from "./checks";
import { type Finding, unreadable } from "./checks/outcome";
import { type ClusterObjects, readClusterObjects } from "./cluster-objects";
import type { LivenessHistory } from "./liveness";
import { type AssessedNode, assessNodes } from "./node-state";
import type { CheckOutcome, NodeReport } from "./report";

const NOTHING_LISTED: ClusterObjects = { nodes: [], heartbeats: new Map(), controlPlanePods: [] };

/** What an extra check may look at. It contains no client, so that a check cannot write to the cluster. */
export interface ExtraCheckContext {
  /** Every registered Node, without its images and managed fields. */
  readonly nodes: readonly Node[];
  readonly nodeReports: readonly NodeReport[];
}

/** A check that the caller supplies. It runs in every pass, whatever `until` is. If it throws, it has failed. */
export interface ExtraCheck {
  readonly name: string;
  run(context: ExtraCheckContext): CheckOutcome | Promise<CheckOutcome>;
}

export interface ClusterFindings {
  readonly findings?: ReadonlyMap<string, Finding>;
  readonly nodes?: readonly AssessedNode[];
  readonly warnings?: readonly string[];
  /** Set when no check could run. It is then the outcome of every check. */
  readonly pending?: Finding;
}

export async function checkCluster(
  reader: Reader,
  request: HealthRequest,
  extraChecks: readonly ExtraCheck[],
  history?: LivenessHistory,
): Promise<ClusterFindings> {
  try {
    const objects =
      request.until === "api" && extraChecks.length === 0 ? NOTHING_LISTED : await readClusterObjects(reader);
    if (isApiError(objects.nodes) && objects.nodes.kind !== "forbidden") {
      const summary = `cannot read nodes: ${objects.nodes.reason}`;
      return { pending: { status: "pending", summary, readTimedOut: isTimeout(objects.nodes) } };
    }
    const pass: Pass = { reader, request, objects, nodes: assessNodes(reader, request, objects, history) };
    const runs = [
      ...CHECK_NAMES.flatMap((name) =>
        name === "endpoints" || skipOutcome(name, request) ? [] : [named(name, CLUSTER_CHECKS[name].run(pass))],
      ),
      ...extraChecks.map((check) => named(check.name, runExtraCheck(check, pass))),
    ];
    const [nodes, warnings, findings] = await Promise.all([pass.nodes, nodeWarnings(pass), Promise.all(runs)]);
    return { findings: new Map(failedIfNothingWasSeen(findings, objects)), nodes, warnings };
  } catch (error) {
    return { pending: { status: "pending", summary: describeFailure(error) } };
  }
}

/** Credentials that may read nothing skip every check. That shows only that the API answers, not that all is well. */
function failedIfNothingWasSeen(findings: [string, Finding][], { nodes }: ClusterObjects): [string, Finding][] {
  if (!isApiError(nodes) || findings.some(([, { status }]) => status !== "skipped")) return findings;
  const failure: Finding = {
    status: "failed",
    summary: "these credentials may read nothing that the checks need",
    advice: 'Use credentials that may list nodes, name your own workloads in waitFor, or set until to "api".',
  };
  return findings.map(([name, finding]) => [name, name.endsWith("-nodes") ? failure : finding]);
}

async function named(name: string, finding: Promise<Finding>): Promise<[string, Finding]> {
  try {
    return [name, await finding];
  } catch (error) {
    return [name, { status: "failed", summary: describeFailure(error) }];
  }
}

/** The checks take the API's objects for what their schema says. A TypeError means that one was something else. */
function describeFailure(error: unknown): string {
  if (error instanceof TypeError) return "the API's answer is malformed: a field does not have its Kubernetes type";
  return oneLine(error instanceof Error ? error.message : String(error));
}

async function runExtraCheck(check: ExtraCheck, pass: Pass): Promise<Finding> {
  const { nodes } = pass.objects;
  return isApiError(nodes) ? unreadable("nodes", nodes, true) : check.run({ nodes, nodeReports: await pass.nodes });
}

async function nodeWarnings(pass: Pass): Promise<string[]> {
  // Scaled nodes come and go, so nothing lists them.
  const scaled = new Set(
    isApiError(pass.objects.nodes) ? [] : pass.objects.nodes.filter(isScaled).map(({ metadata }) => metadata.name),
  );
  const unlisted = (await pass.nodes).filter(({ name, listed }) => !listed && !scaled.has(name));
  const tolerated = pass.request.minReadyWorkers === undefined ? [] : await toleratedNodes(pass);
  const leasesAreHidden = isApiError(pass.objects.heartbeats, "forbidden") && !isApiError(pass.objects.nodes);
  const full = isApiError(pass.objects.nodes)
    ? []
    : pass.objects.nodes.filter((node) => findCondition(node, "DiskPressure")?.status === "True");
  return [
    ...abridge(
      full.map(({ metadata }) => `the disk of node ${metadata.name} is nearly full, so its kubelet evicts pods`),
    ),
    ...abridge(unlisted.map(({ name, state }) => `node ${name} is not among the expected nodes (${state})`)),
    ...abridge(
      tolerated.filter(({ listed }) => listed).map(({ name, detail }) => `node ${name} is left out: ${detail}`),
    ),
    ...(isApiError(pass.objects.nodes, "forbidden")
      ? ["these credentials may not list nodes, so the checks that were skipped for that say nothing of the cluster"]
      : []),
    ...(leasesAreHidden
      ? ["these credentials may not read node leases, so a dead node can read Ready for a minute"]
      : []),
  ];
}
