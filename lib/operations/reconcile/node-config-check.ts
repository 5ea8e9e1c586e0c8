import type { CheckOutcome, ExtraCheck, ExtraCheckContext, NodeReport } from "../../health";
import { isAlive } from "../../health/node-state";
import type { Node } from "../../kube";
import type { HealthRequest } from "../../model/health-request";
import { isInOsUpdate } from "../../model/maintenance";
import type { ManagedNodes } from "../../model/managed-nodes";
import type { NodeModel } from "../../model/node";
import { ANNOTATIONS } from "../../model/released-names";
import { revisionOf } from "../../model/revision";
import { oneLine } from "../../util/text";
import { uncordonPatch } from "../objects/node-patches";
import { labelsAndTaintsPatch } from "./node-labels";
import type { NodePatch } from "./node-patcher";

/** A new server's kubelet starts shortly before that server overwrites the revision of the previous one. */
const CORRECTION_MS = 30_000;
const ADVICE = "Read the node's log: journalctl -u 'kube-cluster*', or its server's console.";

/** A managed node, the revision that it should run, and its Node if it is registered. */
interface Entry {
  readonly model: NodeModel;
  readonly revision: string;
  readonly node?: Node;
}

/** Whether the request waits for nodes of this role at all. */
function awaitsRole({ until = "healthy", skip = [] }: HealthRequest, role: NodeModel["role"]): boolean {
  if (role === "worker") return until === "healthy" && !skip.includes("worker-nodes");
  return until !== "api" && !skip.includes("control-plane-nodes");
}

/** With `minReadyWorkers`, the worker-nodes check decides whether an unready worker is acceptable. */
function isExcused(request: HealthRequest, { role }: NodeModel, report: NodeReport | undefined): boolean {
  if (!awaitsRole(request, role)) return true;
  return role === "worker" && request.minReadyWorkers !== undefined && report?.state !== "ready";
}

function annotationOf(node: Node | undefined, name: string): string | undefined {
  return node?.metadata.annotations?.[name];
}

/** Every control plane applies the same add-ons, so one success is enough. */
function addonProblems(controlPlanes: readonly Entry[]): string[] {
  const isApplied = controlPlanes.some(({ node, revision }) => annotationOf(node, ANNOTATIONS.addons) === revision);
  if (isApplied || controlPlanes.length === 0) return [];
  const cause = controlPlanes.map(({ node }) => annotationOf(node, ANNOTATIONS.addonsError)).find(Boolean);
  return [`add-ons: ${cause ? oneLine(cause) : "not applied yet"}`];
}

/**
 * Passes once the nodes run their current configs, have their labels and taints, and the add-ons are applied.
 * Like every check, it only reads. `reconcile` acts on what it finds.
 */
export class NodeConfigCheck implements ExtraCheck {
  readonly name = "configuration";
  /** The nodes that came up with an outdated config after the rolling update had been planned. */
  readonly lateNodes = new Set<string>();
  private readonly outdatedSince = new Map<string, number>();
  private readonly wanted: readonly { model: NodeModel; revision: string }[];
  private readonly hasWindow: boolean;
  private patches: NodePatch[] = [];

  constructor(
    managed: ManagedNodes,
    private readonly request: HealthRequest,
    private readonly patchErrors: ReadonlyMap<string, string>,
  ) {
    this.hasWindow = managed.model.shared.osUpdates === "window";
    this.wanted = managed.nodes.map((model) => ({ model, revision: revisionOf(managed.model, model) }));
  }

  patchesFor(nodes: readonly Node[]): NodePatch[] {
    return this.match(nodes).flatMap(({ model, revision, node }) => {
      if (!node) return [];
      // An interrupted update or drain leaves its cordon behind. The controller ends its own.
      const isCurrent =
        annotationOf(node, ANNOTATIONS.revision) === revision && !(this.hasWindow && isInOsUpdate(node));
      const patch = labelsAndTaintsPatch(model, node) ?? (isCurrent ? uncordonPatch(node) : undefined);
      return patch ? [{ node, patch }] : [];
    });
  }

  /** Returns the patches that the last run found, once. A pass that cannot list the nodes does not run this check. */
  takePatches(): NodePatch[] {
    return this.patches.splice(0);
  }

  run({ nodes, nodeReports }: ExtraCheckContext): CheckOutcome {
    const { request } = this;
    const reports = new Map(nodeReports.map((report) => [report.name, report]));
    const entries = this.match(nodes);
    for (const entry of entries) this.trackOutdated(entry, reports.get(entry.model.name));
    this.patches = this.patchesFor(nodes);
    const unpatched = new Set(this.patches.map(({ node }) => node.metadata.name));

    const awaited = entries.filter(({ model }) => !isExcused(request, model, reports.get(model.name)));
    const nodeProblems = awaited.flatMap((entry) => {
      const problem = this.problemOf(entry, unpatched.has(entry.model.name));
      return problem ? [`${entry.model.name}: ${problem}`] : [];
    });
    // At levels below "healthy", an add-on may be waiting for something that a resource after the gate installs.
    const awaitsAddons = (request.until ?? "healthy") === "healthy" && !request.skip?.includes("add-ons");
    const controlPlanes = entries.filter(({ model }) => awaitsAddons && model.role === "control-plane");
    const problems = [...nodeProblems, ...addonProblems(controlPlanes)];
    const summary = `${awaited.length - nodeProblems.length} of ${awaited.length} nodes up to date`;
    return problems.length === 0
      ? { status: "passed", summary }
      : { status: "failed", summary, problems, advice: ADVICE };
  }

  private match(nodes: readonly Node[]): Entry[] {
    const registered = new Map(nodes.map((node) => [node.metadata.name, node]));
    return this.wanted.map((entry) => ({ ...entry, node: registered.get(entry.model.name) }));
  }

  private problemOf({ model, revision, node }: Entry, needsPatch: boolean): string | undefined {
    if (!node) return "not registered";
    const patchError = this.patchErrors.get(model.name);
    if (needsPatch && patchError) return `cannot set its labels and taints: ${patchError}`;
    const reported = annotationOf(node, ANNOTATIONS.revision);
    if (reported !== revision) return reported ? "runs an earlier configuration" : "has not finished starting";
    return needsPatch ? "its labels, taints or cordon are not up to date" : undefined;
  }

  private trackOutdated({ model: { name }, revision, node }: Entry, report: NodeReport | undefined): void {
    const reported = annotationOf(node, ANNOTATIONS.revision);
    if (reported === undefined || reported === revision || !report || !isAlive(report)) {
      this.outdatedSince.delete(name);
      return;
    }
    const since = this.outdatedSince.get(name) ?? Date.now();
    this.outdatedSince.set(name, since);
    if (Date.now() - since > CORRECTION_MS) this.lateNodes.add(name);
  }
}
