import { isApiError } from "../http/errors";
import type { ApiClient, Node } from "../kube";
import type { Reader } from "../kube/reader";
import { CHECK_NAMES, type HealthRequest } from "../model/health-request";
import { untilAborted, withSignal } from "../util/abort";
import { abridge, oneLine } from "../util/text";
import { CLUSTER_CHECKS, type Finding, type Pass, ruledOut, toleratedNodes } from "./checks";
import { unreadable } from "./checks/outcome";
import { type ClusterObjects, readClusterObjects } from "./cluster-objects";
import type { LivenessHistory } from "./liveness";
import { type JudgedNode, judgeNodes } from "./node-state";
import type { CheckOutcome, NodeReport } from "./report";

const NOTHING_LISTED: ClusterObjects = { nodes: [], heartbeats: new Map(), controlPlanePods: [] };

export interface ExtraCheckContext {
  readonly client: ApiClient;
  /** Every registered Node, without its images and managed fields. */
  readonly nodes: readonly Node[];
  readonly nodeReports: readonly NodeReport[];
  /** Fires when the check's time is up. Pass it to each request. */
  readonly signal: AbortSignal;
}

/** A check of the caller's own, made in the same pass as the others and at every level. If it throws, it has failed. */
export interface ExtraCheck {
  readonly name: string;
  run(context: ExtraCheckContext): CheckOutcome | Promise<CheckOutcome>;
}

export interface ClusterFindings {
  readonly findings?: ReadonlyMap<string, Finding>;
  readonly nodes?: readonly JudgedNode[];
  readonly warnings?: readonly string[];
  /** Why there are no findings. */
  readonly obstacle?: string;
}

/** Makes the checks that look at the cluster's objects, side by side. */
export async function checkCluster(
  reader: Reader,
  request: HealthRequest,
  extraChecks: readonly ExtraCheck[],
  history?: LivenessHistory,
): Promise<ClusterFindings> {
  try {
    const snapshot =
      request.until === "api" && extraChecks.length === 0 ? NOTHING_LISTED : await readClusterObjects(reader);
    if (isApiError(snapshot.nodes) && snapshot.nodes.kind !== "forbidden") {
      return { obstacle: `cannot read nodes: ${snapshot.nodes.reason}` };
    }
    const pass: Pass = { reader, request, snapshot, nodes: judgeNodes(reader, request, snapshot, history) };
    const runs = [
      ...CHECK_NAMES.flatMap((name) =>
        name === "endpoints" || ruledOut(name, request) ? [] : [named(name, CLUSTER_CHECKS[name].run(pass))],
      ),
      ...extraChecks.map((check) => named(check.name, runExtraCheck(check, pass))),
    ];
    const [nodes, warnings, findings] = await Promise.all([pass.nodes, nodeWarnings(pass), Promise.all(runs)]);
    return { findings: new Map(findings), nodes, warnings };
  } catch (error) {
    return { obstacle: `unexpected answer from the API: ${oneLine(String(error))}` };
  }
}

async function named(name: string, finding: Promise<Finding>): Promise<[string, Finding]> {
  return [
    name,
    await finding.catch((error: unknown): Finding => ({
      status: "failed",
      summary: oneLine(error instanceof Error ? error.message : String(error)),
    })),
  ];
}

async function runExtraCheck(
  check: ExtraCheck,
  { reader, snapshot: { nodes }, nodes: judged }: Pass,
): Promise<Finding> {
  if (isApiError(nodes)) return unreadable("nodes", nodes, true);
  const context = { client: reader.client, nodes, nodeReports: await judged };
  return withSignal({ parents: [reader.limits.signal], timeoutMs: reader.limits.timeoutMs }, (signal) =>
    untilAborted(Promise.resolve(check.run({ ...context, signal })), signal).catch((error: unknown) => {
      throw signal.aborted ? new Error("no answer in time") : error;
    }),
  );
}

async function nodeWarnings(pass: Pass): Promise<string[]> {
  const unlisted = (await pass.nodes).filter(({ listed }) => !listed);
  const tolerated = pass.request.minReadyWorkers === undefined ? [] : await toleratedNodes(pass);
  const leasesAreHidden = isApiError(pass.snapshot.heartbeats, "forbidden") && !isApiError(pass.snapshot.nodes);
  return [
    ...abridge(unlisted.map(({ name, state }) => `node ${name} is not among the expected nodes (${state})`)),
    ...abridge(
      tolerated.filter(({ listed }) => listed).map(({ name, detail }) => `node ${name} is left out: ${detail}`),
    ),
    ...(leasesAreHidden
      ? ["these credentials may not read node leases, so a dead node can read Ready for a minute"]
      : []),
  ];
}
