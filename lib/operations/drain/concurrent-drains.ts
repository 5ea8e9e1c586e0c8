// Coordinates the drains of one Terraform run, which are separate processes. Each announces itself in an annotation on
// its Node. Drains that have not started yet are predicted from the code and the cluster's record.
import { type ApiClient, findCondition, type Node, type RequestOptions, retrySlowApi } from "../../kube";
import { causeOf, type NodeDrain } from "../../model/drain-request";
import { ANNOTATIONS, NEXT_TO_LEAVE } from "../../model/released-names";
import { forEachLimited } from "../../util/concurrency";
import { unpackNames } from "../../util/name-ranges";
import { pollUntil } from "../../util/poll";
import { changeNode, cordonPatch, uncordonPatch, withAnnotation } from "../objects/node-patches";
import { listNodes } from "../objects/nodes-and-pods";
import type { StackEntry } from "../objects/record";
import { type DrainForecast, OutageError, refuseOutage } from "./blocked-pods";
import { allBudgets } from "./disruption-budgets";
import { workersAtOnce } from "./max-unavailable";
import { nodeCopies } from "./node-copies";
import { Placement } from "./placement";

const PAUSE_MS = 500;
const PATCHES_AT_ONCE = 8;
/** How long to wait for other drains to start, if `replace` names their nodes and if nothing predicts them. */
const NAMED_START_MS = 10_000;
const UNEXPLAINED_START_MS = 4000;
/** Terraform's default parallelism. Further drains start only when a running one has ended. */
const PARALLELISM = 10;
/** A node gets its zone labels from the cloud controller and the storage driver, a little after it is Ready. */
const LABELLING_MS = 30_000;

/** Stored in the `leaving` annotation. "stays" means that the drain failed, and "refused" that it stopped the run. */
type LeavingState = "removed" | "replaced" | "stays" | "refused";

export class ConcurrentDrains {
  private readonly configured: ReadonlySet<string>;
  private readonly removed: ReadonlySet<string>;
  private readonly named: ReadonlySet<string>;
  private readonly state: LeavingState;

  constructor(
    private readonly client: ApiClient,
    private readonly drain: NodeDrain,
    /** What the last deploy of this stack recorded. */
    private readonly entry: StackEntry | undefined,
    private readonly deadline: number,
  ) {
    const { nodes, named, addsPoolsOnly } = drain.settings;
    this.configured = new Set(unpackNames(nodes));
    this.named = new Set(unpackNames(named));
    this.removed = new Set(Object.keys(entry?.nodes ?? {}).filter((name) => !this.configured.has(name)));
    const cause = causeOf(drain);
    // Only the cluster's own stack learns of a destroy, so in a pool's stack an unexplained drain counts as a removal.
    this.state = cause === "removed" || (cause === "unexplained" && addsPoolsOnly) ? "removed" : "replaced";
  }

  announce(): Promise<void> {
    return this.annotate(this.state, (node) => cordonPatch(node, true));
  }

  /** Puts the node back into service after a failed drain, because its server stays. */
  retract(error: unknown): Promise<void> {
    return this.annotate(error instanceof OutageError ? "refused" : "stays", uncordonPatch);
  }

  /** Keeps pods off the nodes that are drained later. Throws if the run would violate a PodDisruptionBudget. */
  async prepare(): Promise<void> {
    const nodes = await this.awaitOthers();
    const later = nodes.filter((node) => this.stateOf(node) === undefined);
    await forEachLimited(later, PATCHES_AT_ONCE, async (listed) => {
      if (this.avoidancePatch(listed))
        await changeNode(this.client, listed.metadata.name, (node) => this.avoidancePatch(node), this.deadline);
    });
    await retrySlowApi(this.deadline, async (options) => {
      const forecast = await this.forecast(options);
      if (forecast.leaving > forecast.allowed) await refuseOutage(forecast, await allBudgets(this.client, options));
    });
  }

  async forecast(options: RequestOptions): Promise<DrainForecast & { readonly leaving: number }> {
    const { node: own, settings } = this.drain;
    const registered = await listNodes(this.client, options);
    const names = new Set(registered.map(({ metadata }) => metadata.name));
    const gone = (await nodeCopies(this.client, options))
      .map(({ node }) => node)
      .filter((node) => !names.has(node.metadata.name) && this.stateOf(node) !== undefined);
    const nodes = [...registered, ...gone];
    const refused = nodes.find((node) => node.metadata.name !== own && this.stateOf(node) === "refused");

    const isBusy = this.isBusy(nodes);
    const states = new Map<string, LeavingState>([[own, this.state]]);
    for (const node of nodes) {
      const { name } = node.metadata;
      const expected = this.removed.has(name) ? "removed" : isBusy && this.isNamed(node) ? "replaced" : "stays";
      const announced = this.stateOf(node) ?? expected;
      // Counting these nodes as replaced makes later drains refuse for the same reason as the first one.
      const state =
        announced === "refused" || (refused && announced === "stays" && this.isNamed(node)) ? "replaced" : announced;
      if (state !== "stays") states.set(name, state);
    }
    return {
      placement: new Placement(this.client, nodes, states, options),
      leaving: states.size,
      replaced: new Set([...states].filter(([, state]) => state === "replaced").map(([name]) => name)),
      arriving: this.arriving(registered),
      allowed: settings.recovery ? Infinity : this.maxUnavailable(),
      recoveryAdvice: settings.recoveryAdvice,
    };
  }

  /** Waits for other drains to start, because an entry of `replace` may be left over from an earlier deploy. */
  private async awaitOthers(): Promise<Node[]> {
    const startedAt = Date.now();
    const isExpected = this.state === "removed" || this.named.has(this.drain.node);
    let nodes: Node[] = [];
    await pollUntil({ deadline: this.deadline, pauseMs: PAUSE_MS }, async () => {
      nodes = await retrySlowApi(this.deadline, (options) => listNodes(this.client, options));
      const unannounced = nodes.filter((node) => this.stateOf(node) === undefined);
      const isAwaited = !this.isBusy(nodes) && unannounced.some((node) => this.isNamed(node) && !this.isTainted(node));
      const waitMs = isAwaited ? NAMED_START_MS : isExpected || unannounced.length === 0 ? 0 : UNEXPLAINED_START_MS;
      return Date.now() >= startedAt + waitMs || undefined;
    });
    return nodes;
  }

  /** Cordons a node that is being removed. A node that `replace` names may stay, so it is only tainted. */
  private avoidancePatch(node: Node): object | undefined {
    if (this.stateOf(node) !== undefined) return undefined;
    if (this.removed.has(node.metadata.name)) return cordonPatch(node, false);
    if (!this.isNamed(node) || this.isTainted(node) || !this.drain.settings.healthEnabled) return undefined;
    const others = (node.spec?.taints ?? []).filter(({ key }) => key !== NEXT_TO_LEAVE);
    return { spec: { taints: [...others, { key: NEXT_TO_LEAVE, value: this.run, effect: "PreferNoSchedule" }] } };
  }

  /** Whether a drain of this run has given the node the next-to-leave taint. */
  private isTainted({ spec }: Node): boolean {
    return (spec?.taints ?? []).some(({ key, value }) => key === NEXT_TO_LEAVE && value === this.run);
  }

  /** Whether `replace` names the node, and the node does not have its new server yet. */
  private isNamed({ metadata }: Node): boolean {
    const createdAt = Date.parse(metadata.creationTimestamp ?? "") - this.client.clockSkewMs;
    return this.named.has(metadata.name) && !(createdAt > Date.parse(this.drain.plannedAt) + 1000);
  }

  /** Whether so many replacements have started that Terraform may have queued more. */
  private isBusy(nodes: readonly Node[]): boolean {
    return nodes.filter((node) => ["replaced", "refused"].includes(this.stateOf(node) ?? "")).length >= PARALLELISM;
  }

  /** Returns the nodes that this run adds and that cannot run pods yet. */
  private arriving(registered: readonly Node[]): string[] {
    const { entry } = this;
    const nodes = new Map(registered.map((node) => [node.metadata.name, node]));
    return [...this.configured].filter((name) => {
      if (!entry || Object.hasOwn(entry.nodes, name) || this.named.has(name)) return false;
      const ready = findCondition(nodes.get(name) ?? {}, "Ready");
      const readyAt = Date.parse(ready?.lastTransitionTime ?? "") - this.client.clockSkewMs;
      return ready?.status !== "True" || Date.now() - readyAt < LABELLING_MS;
    });
  }

  private maxUnavailable(): number {
    const { maxUnavailable, controlPlanes, etcdMembers } = this.drain.settings;
    const members = new Set([...controlPlanes, ...etcdMembers]);
    const workers = [...this.configured, ...this.removed].filter((name) => !members.has(name));
    return workersAtOnce(maxUnavailable, workers.length);
  }

  /** The plan timestamp in milliseconds, which identifies this Terraform run. */
  private get run(): string {
    return String(Date.parse(this.drain.plannedAt));
  }

  private stateOf({ metadata }: Node): LeavingState | undefined {
    const [run, state] = metadata.annotations?.[ANNOTATIONS.leaving]?.split(" ") ?? [];
    return run === this.run ? (state as LeavingState) : undefined;
  }

  private annotate(state: LeavingState, patchFor: (node: Node) => object | undefined): Promise<void> {
    const patch = (node: Node): object => withAnnotation(patchFor(node), ANNOTATIONS.leaving, `${this.run} ${state}`);
    return changeNode(this.client, this.drain.node, patch, Date.now() + 15_000);
  }
}
