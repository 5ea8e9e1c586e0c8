// The drains of one Terraform run are separate processes, and Terraform tells none of the others. Each says on its Node
// that it is leaving. Those that have not started yet are known from the code and the cluster's record.
import { setTimeout as sleep } from "node:timers/promises";
import { type ApiClient, findCondition, type Node, type RequestOptions } from "../../kube";
import { patiently } from "../../kube/patiently";
import { causeOf, type NodeDrain } from "../../model/drain-request";
import { ANNOTATIONS, NEXT_TO_LEAVE } from "../../model/released-names";
import { forEachLimited } from "../../util/concurrency";
import { unpackNames } from "../../util/name-ranges";
import { annotating, changeNode, cordonPatch, uncordonPatch } from "../objects/node-patches";
import type { StackEntry } from "../objects/record";
import { type DrainForecast, OutageError, refuseOutage } from "./blocked-pods";
import { allBudgets } from "./disruption-budgets";
import { nodeCopies } from "./node-copies";
import { Placement } from "./placement";

const PAUSE_MS = 500;
const PATCHES_AT_ONCE = 8;
/** How long the other drains get to start: those of nodes that `replace` names, and those that nothing foretells. */
const NAMED_START_MS = 10_000;
const UNEXPLAINED_START_MS = 4000;
/** Terraform's default. Further drains start only when one of these has ended. */
const PARALLELISM = 10;
/** A node gets its zone labels from the cloud controller and the storage driver, a little after it is Ready. */
const LABELLING_MS = 30_000;

/** "stays" follows a drain that failed, and "refused" one that stopped the whole run. */
type Fate = "removed" | "replaced" | "stays" | "refused";

export class ConcurrentDrains {
  private readonly configured: ReadonlySet<string>;
  private readonly removed: ReadonlySet<string>;
  private readonly named: ReadonlySet<string>;
  private readonly fate: Fate;

  constructor(
    private readonly client: ApiClient,
    private readonly order: NodeDrain,
    /** What the last deploy of this stack recorded. */
    private readonly entry: StackEntry | undefined,
    private readonly deadline: number,
  ) {
    const { nodes, named, addsPoolsOnly } = order.settings;
    this.configured = new Set(unpackNames(nodes));
    this.named = new Set(unpackNames(named));
    this.removed = new Set(Object.keys(entry?.nodes ?? {}).filter((name) => !this.configured.has(name)));
    const cause = causeOf(order);
    // Only the cluster's own stack is told of a destroy.
    this.fate = cause === "removed" || (cause === "unexplained" && addsPoolsOnly) ? "removed" : "replaced";
  }

  /** Cordons the node, and tells the other drains. */
  announce(): Promise<void> {
    return this.tell(this.fate, (node) => cordonPatch(node, true));
  }

  /** Puts the node back to work, since its server stays. */
  retract(error: unknown): Promise<void> {
    return this.tell(error instanceof OutageError ? "refused" : "stays", uncordonPatch);
  }

  /** Keeps pods off the nodes that go later. Throws, before anything is evicted, if the run cannot keep a budget. */
  async prepare(): Promise<void> {
    const nodes = await this.awaitOthers();
    const later = nodes.filter((node) => this.fateOf(node) === undefined);
    await forEachLimited(later, PATCHES_AT_ONCE, async (listed) => {
      if (this.shunning(listed))
        await changeNode(this.client, listed.metadata.name, (node) => this.shunning(node), this.deadline);
    });
    await patiently(this.deadline, async (options) => {
      const forecast = await this.forecast(options);
      if (forecast.leaving > forecast.allowed) await refuseOutage(forecast, await allBudgets(this.client, options));
    });
  }

  async forecast(options: RequestOptions): Promise<DrainForecast & { readonly leaving: number }> {
    const { node: own, settings } = this.order;
    const registered = await this.list(options);
    const names = new Set(registered.map(({ metadata }) => metadata.name));
    const gone = (await nodeCopies(this.client, options))
      .map(({ node }) => node)
      .filter((node) => !names.has(node.metadata.name) && this.fateOf(node) !== undefined);
    const nodes = [...registered, ...gone];
    const refused = nodes.find((node) => node.metadata.name !== own && this.fateOf(node) === "refused");

    const isBusy = this.isBusy(nodes);
    const fates = new Map<string, Fate>([[own, this.fate]]);
    for (const node of nodes) {
      const { name } = node.metadata;
      const expected = this.removed.has(name) ? "removed" : isBusy && this.isNamed(node) ? "replaced" : "stays";
      const told = this.fateOf(node) ?? expected;
      // Later drains then come to the same verdict as the one that refused.
      const fate = told === "refused" || (refused && told === "stays" && this.isNamed(node)) ? "replaced" : told;
      if (fate !== "stays") fates.set(name, fate);
    }
    return {
      placement: new Placement(this.client, nodes, fates, options),
      leaving: fates.size,
      replaced: new Set([...fates].filter(([, fate]) => fate === "replaced").map(([name]) => name)),
      arriving: this.arriving(registered),
      allowed: settings.recovery ? Infinity : this.maxUnavailable(),
      recoveryAdvice: settings.recoveryAdvice,
    };
  }

  /** An entry of `replace` may be left from an earlier deploy. Only its drain's start shows that it is not. */
  private async awaitOthers(): Promise<Node[]> {
    const startedAt = Date.now();
    const isForetold = this.fate === "removed" || this.named.has(this.order.node);
    for (;;) {
      const nodes = await patiently(this.deadline, (options) => this.list(options));
      const silent = nodes.filter((node) => this.fateOf(node) === undefined);
      const isAwaited = !this.isBusy(nodes) && silent.some((node) => this.isNamed(node) && !this.isShunned(node));
      const waitMs = isAwaited ? NAMED_START_MS : isForetold || silent.length === 0 ? 0 : UNEXPLAINED_START_MS;
      if (Date.now() >= Math.min(startedAt + waitMs, this.deadline)) return nodes;
      await sleep(PAUSE_MS);
    }
  }

  /** A node that is only named may well stay, so it is avoided but not cordoned. The gate undoes both. */
  private shunning(node: Node): object | undefined {
    if (this.fateOf(node) !== undefined) return undefined;
    if (this.removed.has(node.metadata.name)) return cordonPatch(node, false);
    if (!this.isNamed(node) || this.isShunned(node) || !this.order.settings.healthEnabled) return undefined;
    const others = (node.spec?.taints ?? []).filter(({ key }) => key !== NEXT_TO_LEAVE);
    return { spec: { taints: [...others, { key: NEXT_TO_LEAVE, value: this.run, effect: "PreferNoSchedule" }] } };
  }

  private isShunned({ spec }: Node): boolean {
    const taints: readonly { key: string; value?: string }[] = spec?.taints ?? [];
    return taints.some(({ key, value }) => key === NEXT_TO_LEAVE && value === this.run);
  }

  /** Not a node that has its new server already. */
  private isNamed({ metadata }: Node): boolean {
    const createdAt = Date.parse(metadata.creationTimestamp ?? "") - this.client.clockSkewMs;
    return this.named.has(metadata.name) && !(createdAt > Date.parse(this.order.plannedAt) + 1000);
  }

  /** Whether so many replacements have begun that more may be waiting their turn. */
  private isBusy(nodes: readonly Node[]): boolean {
    return nodes.filter((node) => ["replaced", "refused"].includes(this.fateOf(node) ?? "")).length >= PARALLELISM;
  }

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
    const { maxUnavailable, controlPlanes, etcdMembers } = this.order.settings;
    const members = new Set([...controlPlanes, ...etcdMembers]);
    if (typeof maxUnavailable === "number") return maxUnavailable;
    const workers = [...this.configured, ...this.removed].filter((name) => !members.has(name));
    return Math.max(Math.floor((Number.parseFloat(maxUnavailable) * workers.length) / 100), 1);
  }

  private get run(): string {
    return String(Date.parse(this.order.plannedAt));
  }

  private fateOf({ metadata }: Node): Fate | undefined {
    const [run, fate] = metadata.annotations?.[ANNOTATIONS.leaving]?.split(" ") ?? [];
    return run === this.run ? (fate as Fate) : undefined;
  }

  private tell(fate: Fate, patchFor: (node: Node) => object | undefined): Promise<void> {
    const patch = (node: Node): object => annotating(patchFor(node), ANNOTATIONS.leaving, `${this.run} ${fate}`);
    return changeNode(this.client, this.order.node, patch, Date.now() + 15_000);
  }

  private list(options: RequestOptions): Promise<Node[]> {
    return this.client.list<Node>("/api/v1/nodes", options);
  }
}
