import type { ExtraCheck, NodeReport } from "../../health";
import { isAlive } from "../../health/node-state";
import { isApiError } from "../../http/errors";
import type { Node } from "../../kube";
import type { HealthRequest } from "../../model/health-request";
import type { ManagedNodes } from "../../model/managed-nodes";
import type { NodeModel } from "../../model/node";
import { ANNOTATIONS } from "../../model/released-names";
import { revisionOf } from "../../model/revision";
import { forEachLimited } from "../../util/concurrency";
import { oneLine } from "../../util/text";
import { patchNode, uncordonPatch } from "../objects/node-patches";
import { labelsAndTaintsPatch } from "./node-labels";

const PATCHES_AT_ONCE = 16;
/** A new server's kubelet is up a little before the server has corrected its predecessor's report. */
const CORRECTION_MS = 30_000;
const ADVICE = "Read the node's log: journalctl -u 'kube-cluster*', or its server's console.";

/** Whether the request waits for nodes of this role at all. */
export function awaitsRole({ until = "healthy", skip = [] }: HealthRequest, role: NodeModel["role"]): boolean {
  if (role === "worker") return until === "healthy" && !skip.includes("worker-nodes");
  return until !== "api" && !skip.includes("control-plane-nodes");
}

/** Whether too many are sick, or a new one is, is for the check of the workers to say. */
function isExcused(request: HealthRequest, { role }: NodeModel, report: NodeReport | undefined): boolean {
  if (!awaitsRole(request, role)) return true;
  return role === "worker" && request.minReadyWorkers !== undefined && report?.state !== "ready";
}

function annotationOf(node: Node | undefined, name: string): string | undefined {
  return node?.metadata.annotations?.[name];
}

/** Every control plane applies the same add-ons, so one is enough. */
function addonProblems(controlPlanes: readonly { node?: Node; revision: string }[]): string[] {
  const isApplied = controlPlanes.some(({ node, revision }) => annotationOf(node, ANNOTATIONS.addons) === revision);
  if (isApplied || controlPlanes.length === 0) return [];
  const cause = controlPlanes.map(({ node }) => annotationOf(node, ANNOTATIONS.addonsError)).find(Boolean);
  return [`add-ons: ${cause ? oneLine(cause) : "not applied yet"}`];
}

/**
 * Sets the nodes' labels and taints, and holds once the nodes run their file sets and the add-ons are applied.
 * `onOutdated` hears of a node that has come up late with an earlier set.
 */
export function nodeConfigCheck(
  managed: ManagedNodes,
  request: HealthRequest,
  onOutdated: (name: string) => void,
): ExtraCheck {
  const outdatedSince = new Map<string, number>();
  const wanted = managed.nodes.map((model) => ({ model, revision: revisionOf(managed.model, model) }));
  return {
    name: "configuration",
    async run({ client, nodes, nodeReports, signal }) {
      const registered = new Map(nodes.map((node) => [node.metadata.name, node]));
      const reports = new Map(nodeReports.map((report) => [report.name, report]));
      const entries = wanted.map((entry) => ({ ...entry, node: registered.get(entry.model.name) }));
      const faults = new Map<string, string>();

      await forEachLimited(entries, PATCHES_AT_ONCE, async ({ model, revision, node }) => {
        const reported = annotationOf(node, ANNOTATIONS.revision);
        if (reported !== revision) {
          const fault = reported ? "runs an earlier configuration" : "has not finished starting";
          faults.set(model.name, node ? fault : "not registered");
        }
        const report = reports.get(model.name);
        if (reported === undefined || reported === revision || !report || !isAlive(report))
          outdatedSince.delete(model.name);
        else if (!outdatedSince.has(model.name)) outdatedSince.set(model.name, Date.now());
        if (Date.now() - (outdatedSince.get(model.name) ?? Infinity) > CORRECTION_MS) onOutdated(model.name);
        // An interrupted roll or drain leaves its cordon behind.
        const patch =
          node && (labelsAndTaintsPatch(model, node) ?? (reported === revision ? uncordonPatch(node) : undefined));
        if (!node || !patch) return;
        await patchNode(client, node, patch, { signal }).catch((error: unknown) => {
          if (!isApiError(error)) throw error;
          faults.set(model.name, `cannot set its labels and taints: ${error.reason}`);
        });
      });

      const awaited = entries.filter(({ model }) => !isExcused(request, model, reports.get(model.name)));
      const nodeProblems = awaited.flatMap(({ model: { name } }) =>
        faults.has(name) ? [`${name}: ${faults.get(name)}`] : [],
      );
      // Below "healthy", an add-on may be waiting for something that a dependent installs.
      const awaitsAddons = (request.until ?? "healthy") === "healthy" && !request.skip?.includes("add-ons");
      const controlPlanes = entries.filter(({ model }) => awaitsAddons && model.role === "control-plane");
      const problems = [...nodeProblems, ...addonProblems(controlPlanes)];
      const summary = `${awaited.length - nodeProblems.length} of ${awaited.length} nodes up to date`;
      return problems.length === 0
        ? { status: "passed", summary }
        : { status: "failed", summary, problems, advice: ADVICE };
    },
  };
}
