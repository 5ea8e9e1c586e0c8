// Many programs read the cluster's CA and their token only when they start, so a rotation restarts the pods that have them.
import { type ApiClient, type Pod, retrySlowApi } from "../../kube";
import type { ManagedNodes } from "../../model/managed-nodes";
import { forEachLimited } from "../../util/concurrency";
import { pollUntil } from "../../util/poll";
import { type StepOptions, throttled } from "../../util/step-options";
import { abridge } from "../../util/text";
import { idOf } from "../drain/disruption-budgets";
import { describeEviction, evict } from "../drain/evict";
import { workersAtOnce } from "../drain/max-unavailable";
import { isReady, listNodes } from "../objects/nodes-and-pods";

const WORKLOADS_AT_ONCE = 10;
const PAUSE_MS = 500;
/** A controller replaces a pod within this time, unless it has been scaled down. */
const REPLACEMENT_MS = 60_000;

export interface RestartOptions extends Pick<StepOptions, "log">, Pick<ManagedNodes, "maxUnavailable"> {
  /** Pods that were created before this time are restarted, in milliseconds since 1970. */
  readonly before: number;
  /** The restart fails if no pod can be evicted for this long. */
  readonly patienceMs: number;
}

const isRunning = ({ status }: Pod): boolean => status?.phase !== "Succeeded" && status?.phase !== "Failed";
const isLeaving = ({ metadata }: Pod): boolean => metadata.deletionTimestamp !== undefined;

function hasToken({ spec }: Pod): boolean {
  return (spec?.volumes ?? []).some(({ projected }) => projected?.sources?.some((each) => each.serviceAccountToken));
}

/** Returns the workload that would replace the pod. A Job's pod has none, because a restart would lose its work. */
function workloadOf({ metadata, spec }: Pod): string | undefined {
  const owner = metadata.ownerReferences?.find(({ controller }) => controller);
  return owner && spec?.restartPolicy === "Always" ? `${owner.kind} ${metadata.namespace}/${owner.name}` : undefined;
}

/** The pods of one controller, which are restarted in turn. */
class Workload {
  pods: Pod[] = [];
  /** The number of new pods that the evictions so far should have led to. */
  private expected = 0;
  private evictedAt = -Infinity;

  constructor(private readonly before: number) {}

  private isOld(pod: Pod): boolean {
    return Date.parse(pod.metadata.creationTimestamp ?? "") < this.before;
  }

  /** A pod that has no node yet gets the new files when it starts. */
  get due(): Pod[] {
    return this.pods.filter((pod) => this.isOld(pod) && hasToken(pod) && pod.spec?.nodeName && !isLeaving(pod));
  }

  private get replacements(): Pod[] {
    return this.pods.filter((pod) => !this.isOld(pod) && !isLeaving(pod));
  }

  private get wasJustEvicted(): boolean {
    return Date.now() - this.evictedAt < REPLACEMENT_MS;
  }

  /** Counts the pods that are stopping, missing or starting. Those of a dead node would never end. */
  unavailable(deadNodes: ReadonlySet<string>): number {
    const isAwaited = ({ spec }: Pod): boolean => !deadNodes.has(spec?.nodeName ?? "");
    const stopping = this.pods.filter(isLeaving).filter(isAwaited).length;
    const missing = this.wasJustEvicted ? Math.max(this.expected - this.replacements.length, 0) : 0;
    const starting = this.replacements.filter((pod) => !isReady(pod) && isAwaited(pod)).length;
    return Math.max(stopping, missing + starting);
  }

  /** The last pod is awaited only for a while, because it may not have worked before either. */
  isBusy(deadNodes: ReadonlySet<string>): boolean {
    return this.due.length > 0 || (this.wasJustEvicted && this.unavailable(deadNodes) > 0);
  }

  /** Pods that are not Ready serve nobody, so they go first and do not wait. */
  nextPods(atOnce: number, deadNodes: ReadonlySet<string>): Pod[] {
    const unready = this.due.filter((pod) => !isReady(pod));
    return unready.length > 0 ? unready : this.due.slice(0, Math.max(atOnce - this.unavailable(deadNodes), 0));
  }

  noteEviction({ spec }: Pod, deadNodes: ReadonlySet<string>): void {
    if (deadNodes.has(spec?.nodeName ?? "")) return;
    this.expected = Math.max(this.wasJustEvicted ? this.expected : 0, this.replacements.length) + 1;
    this.evictedAt = Date.now();
  }
}

/** Restarts the pods within their disruption budgets. Returns the names of those that nothing would replace. */
export async function restartPods(client: ApiClient, options: RestartOptions): Promise<string[]> {
  const { before, patienceMs, maxUnavailable } = options;
  const log = throttled(options.log);
  const workloads = new Map<string | undefined, Workload>();
  let [deadline, passMs] = [Date.now() + patienceMs, 0];

  // Listing every pod is expensive in a large cluster, so a slow pass is followed by a long pause.
  return pollUntil({ pauseMs: () => Math.max(PAUSE_MS, passMs) }, async () => {
    const startedAt = Date.now();
    const [pods, nodes] = await retrySlowApi(deadline, (request) =>
      Promise.all([client.list<Pod>("/api/v1/pods", request), listNodes(client, request)]),
    );
    passMs = Date.now() - startedAt;
    for (const workload of workloads.values()) workload.pods = [];
    for (const pod of pods.filter(isRunning)) {
      const name = workloadOf(pod);
      const workload = workloads.get(name) ?? new Workload(before);
      workloads.set(name, workload);
      workload.pods.push(pod);
    }
    const deadNodes = new Set(nodes.filter((node) => !isReady(node)).map(({ metadata }) => metadata.name));
    const busy = [...workloads].filter(([name, workload]) => name !== undefined && workload.isBusy(deadNodes));
    if (busy.length === 0) return (workloads.get(undefined)?.due ?? []).map(idOf);

    // Other pods need the network and the storage drivers to start, and those may need each other.
    const daemons = busy.filter(([name]) => name?.startsWith("DaemonSet "));
    const current = daemons.length > 0 ? daemons : busy.slice(0, WORKLOADS_AT_ONCE);
    const atOnce = daemons.length > 0 ? workersAtOnce(maxUnavailable, nodes.length) : 1;
    const waits: string[] = [];
    await forEachLimited(current, WORKLOADS_AT_ONCE, async ([name = "", workload]) => {
      const next = workload.nextPods(atOnce, deadNodes);
      if (next.length === 0 && workload.due.length > 0) waits.push(`${name} has a pod that is not Ready`);
      for (const pod of next) {
        const refusal = await retrySlowApi(deadline, (request) => evict(client, pod, request));
        if (refusal) waits.push(describeEviction(pod, refusal));
        else {
          workload.noteEviction(pod, deadNodes);
          deadline = Date.now() + patienceMs;
        }
      }
    });
    if (Date.now() >= deadline && waits.length > 0) throw stalled(waits);
    log(`restarting pods; ${busy.reduce((sum, [, { due }]) => sum + due.length, 0)} are left`);
    return undefined;
  });
}

function stalled(waits: readonly string[]): Error {
  const advice = "Repair these, or delete their older pods yourself. Then deploy again to resume.";
  const lines = abridge(waits.toSorted()).map((wait) => `  ${wait}`);
  return new Error(["The rotation could not restart every pod:", ...lines, advice].join("\n"));
}
