// Decides in which order running nodes are updated, a few at a time. A "member" is a control plane or an etcd node.
import { type ApiClient, retrying } from "../../kube";
import type { Cloud, CloudConnection } from "../../model/cloud";
import type { HealthRequest } from "../../model/health-request";
import type { ManagedNodes } from "../../model/managed-nodes";
import type { NodeConfig, NodeModel } from "../../model/node";
import { ChangeRefusedError, type ServerUpdater } from "../../model/server-updates";
import { nodeConfigBuilder } from "../../node/node-config";
import { forEachLimited } from "../../util/concurrency";
import type { StepOptions } from "../../util/step-options";
import { isDead } from "../drain/dead-node";
import { workersAtOnce } from "../drain/max-unavailable";
import { NEW_ADDRESS_ADVICE, NodeConfigPublisher } from "../objects/node-config-publisher";
import { isCordonedByUs } from "../objects/node-patches";
import { summarizeServer } from "../reconcile/stuck-nodes";
import { memberProblems } from "./checks";
import { bootsAgain, changesVersion, NodeUpdate, type UpdateContext } from "./node-update";
import type { Candidate } from "./outdated-nodes";

const DOWNLOADS_AT_ONCE = 10;

export interface RollingUpdateOptions extends StepOptions {
  readonly cloud?: Cloud;
  readonly raisesEtcd?: boolean;
  readonly updater?: ServerUpdater;
  readonly servers?: Pick<CloudConnection, "describeServer">;
  /** Starts the deploy's timeout again, and returns the new deadline. */
  readonly renewDeadline?: () => Promise<number>;
}

export function stoppedAt(node: string, cause: unknown): Error {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new Error(`The update stopped at node ${node}: ${reason}\nNo further node was begun. Deploy again to resume.`);
}

export class RollingUpdate {
  private readonly context: UpdateContext;
  private readonly configOf: (node: NodeModel) => NodeConfig;
  private step: StepOptions;
  private begun = 0;
  private total = 0;

  constructor(
    private readonly client: ApiClient,
    private readonly managed: ManagedNodes,
    request: HealthRequest,
    private readonly options: RollingUpdateOptions,
  ) {
    const publisher = new NodeConfigPublisher(client, managed.model);
    this.context = { client, managed, request, publisher, updater: options.updater };
    this.configOf = nodeConfigBuilder(managed.model, { cloud: options.cloud, raisesEtcd: options.raisesEtcd });
    this.step = options;
  }

  async run(candidates: readonly Candidate[]): Promise<void> {
    await this.refuseWithoutHost(candidates);
    const members = candidates.filter(({ model }) => model.role !== "worker");
    const workers = candidates.filter(({ model }) => model.role === "worker");
    const absent = await this.absentAmong(workers);
    const present = workers.filter((worker) => !absent.has(worker));
    this.total = candidates.filter((candidate) => !absent.has(candidate) || candidate.server).length;

    // All nodes download first, so that a failed download stops the update before any node has changed.
    const upgraded = [...members, ...present].filter(
      ({ node, neverStarted, server }) =>
        node && !neverStarted && !server?.isUnfinished && changesVersion(this.managed, node),
    );
    await this.each(upgraded, DOWNLOADS_AT_ONCE, ({ model }) =>
      this.context.publisher.deliver({ set: this.configOf(model), install: false }, this.step),
    );

    await this.each(await this.unhealthyFirst(members), 1, (member) => this.update(member));
    await this.updateWorkers(present);
    await this.each(
      [...absent].filter(({ server }) => server),
      1,
      (worker) => this.update(worker),
    );
    await this.each(
      [...absent].filter(({ server }) => !server),
      DOWNLOADS_AT_ONCE,
      (worker) => this.leaveForLater(worker),
    );
  }

  /** A refusal must not keep an interrupted node out of service, so an update that is under way goes on unasked. */
  private async refuseWithoutHost(candidates: readonly Candidate[]): Promise<void> {
    const resizes = candidates.flatMap(({ server }) => (server?.needsResize ? [server] : []));
    const isUnderWay = candidates.some(({ node, wasInterrupted }) => wasInterrupted || (node && isCordonedByUs(node)));
    if (resizes.length > 0 && !isUnderWay) await this.options.updater?.refuseWithoutHost(resizes, this.step);
  }

  private async updateWorkers(workers: readonly Candidate[]): Promise<void> {
    const workerCount = this.managed.nodes.filter(({ role }) => role === "worker").length;
    const atOnce = workersAtOnce(this.managed.maxUnavailable, workerCount);
    const update = (worker: Candidate): Promise<void> => this.update(worker);
    // Interrupted workers are updated first, so that the fault which stopped the last update cannot reach more workers.
    await this.each(
      workers.filter(({ wasInterrupted }) => wasInterrupted),
      atOnce,
      update,
    );

    // The first node of each pool boots alone, so that an image which does not boot costs one node.
    const others = workers.filter(({ wasInterrupted }) => !wasInterrupted);
    const firstOfPool = new Map(
      others
        .filter(bootsAgain)
        .reverse()
        .map((worker) => [worker.model.pool, worker]),
    );
    const isFirst = (worker: Candidate): boolean => atOnce > 1 && firstOfPool.get(worker.model.pool) === worker;
    await this.each(others.filter(isFirst), 1, update);
    await this.each(
      others.filter((worker) => !isFirst(worker)),
      atOnce,
      update,
    );
  }

  private async update(candidate: Candidate): Promise<void> {
    this.options.log(`${candidate.model.name}: updating (${++this.begun} of ${this.total})`);
    // A boot takes minutes on a real cloud, so no single timeout would suit both small and large clusters.
    if (bootsAgain(candidate)) await this.renewDeadline();
    try {
      await new NodeUpdate(this.context, candidate, this.configOf(candidate.model), this.step).run();
    } catch (error) {
      if (!bootsAgain(candidate) || error instanceof ChangeRefusedError) throw error;
      throw new Error([(error as Error).message, ...(await this.evidenceOf(candidate))].join("\n"));
    }
    if (bootsAgain(candidate)) await this.renewDeadline();
  }

  private async evidenceOf({ model, server }: Candidate): Promise<string[]> {
    const report = await this.options.servers?.describeServer(model.name).catch(() => undefined);
    return [
      ...(report ? [`Its server is ${summarizeServer(report)}`] : []),
      ...(server ? ["If the new image or flavor is at fault, deploy the old one again."] : []),
    ];
  }

  private async renewDeadline(): Promise<void> {
    this.step = { log: this.options.log, deadline: (await this.options.renewDeadline?.()) ?? this.step.deadline };
  }

  private async leaveForLater({ model, node, hasCurrentConfig }: Candidate): Promise<void> {
    const { log, deadline } = this.step;
    if (hasCurrentConfig) {
      log(`${model.name}: is not up, so it is not rebooted`);
      return;
    }
    log(`${model.name}: is not up; it will install its node config when it is back. ${NEW_ADDRESS_ADVICE}`);
    await this.context.publisher.publish({ set: this.configOf(model), install: true }, node, deadline);
  }

  private each(
    candidates: readonly Candidate[],
    limit: number,
    work: (candidate: Candidate) => Promise<void>,
  ): Promise<void> {
    return forEachLimited(candidates, limit, (candidate) =>
      work(candidate).catch((error: unknown) => {
        throw stoppedAt(candidate.model.name, error);
      }),
    );
  }

  /** Returns the workers that are unregistered or dead. They run no pods, so they can update later without a drain. */
  private async absentAmong(workers: readonly Candidate[]): Promise<Set<Candidate>> {
    const absent = new Set<Candidate>();
    await this.each(workers, DOWNLOADS_AT_ONCE, async (worker) => {
      const { node, wasInterrupted } = worker;
      if (
        !node ||
        (!wasInterrupted && (await retrying(this.step.deadline, (options) => isDead(this.client, node, options))))
      )
        absent.add(worker);
    });
    return absent;
  }

  /**
   * Puts interrupted and unhealthy members first. A member is updated only while all the others are healthy, so any
   * other order would block. An interrupted member may still be restarting, and the new config may fix an unhealthy
   * one.
   */
  private async unhealthyFirst(members: readonly Candidate[]): Promise<Candidate[]> {
    if (members.length < 2) return [...members];
    const problems = await memberProblems(this.client, this.managed.nodes);
    const urgency = ({ model, wasInterrupted, neverStarted }: Candidate): number =>
      Number(wasInterrupted) * 2 + Number(neverStarted || problems.some(({ node }) => node === model.name));
    return members.toSorted((a, b) => urgency(b) - urgency(a));
  }
}
