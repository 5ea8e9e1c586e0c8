// Takes running nodes to their new file sets, a few at a time.
import { setTimeout as sleep } from "node:timers/promises";
import type { ApiClient, Node, RequestOptions } from "../../kube";
import { retrying } from "../../kube/retry";
import type { Cloud } from "../../model/cloud";
import type { HealthRequest } from "../../model/health-request";
import type { ManagedNodes } from "../../model/managed-nodes";
import type { NodeConfig, NodeModel } from "../../model/node";
import { ANNOTATIONS } from "../../model/released-names";
import { unitConfigHashes } from "../../node/config-hashes";
import { nodeConfigBuilder } from "../../node/node-config";
import { forEachLimited } from "../../util/concurrency";
import { type StepOptions, withoutRepeats } from "../../util/step-options";
import { matchesVersion } from "../../util/version";
import { isDead } from "../drain/dead-node";
import { evictPods } from "../drain/evict";
import { NodeConfigPublisher } from "../objects/node-config-publisher";
import { changeNode, cordonPatch, uncordonPatch } from "../objects/node-patches";
import { isReady, kubeletProblems, memberProblems, podReadiness } from "./checks";
import { type Candidate, workersAtOnce } from "./outdated-nodes";

const DOWNLOADS_AT_ONCE = 10;
const PAUSE_MS = 500;
/** A pod can be unready for reasons of its own, and must not hold the roll for ever. */
const POD_RECOVERY_MS = 60_000;
const UNDO_MS = 10_000;

export class RollingUpdateError extends Error {
  override readonly name = "RollError";

  constructor(node: string, cause: unknown) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    super(`The update stopped at node ${node}: ${reason}\nNo further node was begun. Deploy again to resume.`);
  }
}

export class RollingUpdate {
  private readonly publisher: NodeConfigPublisher;
  private readonly configOf: (node: NodeModel) => NodeConfig;

  constructor(
    private readonly client: ApiClient,
    private readonly managed: ManagedNodes,
    private readonly request: HealthRequest,
    private readonly options: StepOptions & { readonly cloud?: Cloud },
  ) {
    this.publisher = new NodeConfigPublisher(client, managed.model.secrets, options);
    this.configOf = nodeConfigBuilder(managed.model, { cloud: options.cloud });
  }

  async run(candidates: readonly Candidate[]): Promise<void> {
    const members = candidates.filter(({ model }) => model.role !== "worker");
    const workers = candidates.filter(({ model }) => model.role === "worker");
    const absent = await this.absentAmong(workers);
    const present = workers.filter((worker) => !absent.has(worker));

    // A download that fails then stops the roll before it has touched any node.
    const upgraded = [...members, ...present].filter(
      ({ node, neverStarted }) => !neverStarted && this.changesVersion(node),
    );
    await this.each(upgraded, DOWNLOADS_AT_ONCE, ({ model }) =>
      this.publisher.deliver({ set: this.configOf(model), install: false }),
    );

    await this.each(await this.sickFirst(members), 1, (member) => this.update(member));
    // Whatever stopped the last roll must not reach more workers before it is mended.
    for (const resumes of [true, false]) {
      const batch = present.filter(({ wasInterrupted }) => wasInterrupted === resumes);
      await this.each(batch, workersAtOnce(this.managed), (worker) => this.update(worker));
    }
    await this.each([...absent], DOWNLOADS_AT_ONCE, async ({ model, node }) => {
      this.options.log(`${model.name}: is not up; its file set is left for it to find`);
      await this.publisher.publish(
        { set: this.configOf(model), install: true },
        node?.metadata.annotations?.[ANNOTATIONS.serial],
      );
    });
  }

  private each(
    candidates: readonly Candidate[],
    limit: number,
    work: (candidate: Candidate) => Promise<void>,
  ): Promise<void> {
    return forEachLimited(candidates, limit, (candidate) =>
      work(candidate).catch((error: unknown) => {
        throw new RollingUpdateError(candidate.model.name, error);
      }),
    );
  }

  /** Workers that run no pod, so that nothing is lost if they update themselves later. */
  private async absentAmong(workers: readonly Candidate[]): Promise<Set<Candidate>> {
    const absent = new Set<Candidate>();
    await this.each(workers, DOWNLOADS_AT_ONCE, async (worker) => {
      const { node, wasInterrupted } = worker;
      if (!node || (!wasInterrupted && (await this.ask((options) => isDead(this.client, node, options)))))
        absent.add(worker);
    });
    return absent;
  }

  /** An interrupted member may still be restarting. A sick one alone may be taken out, and its new files may cure it. */
  private async sickFirst(members: readonly Candidate[]): Promise<Candidate[]> {
    if (members.length < 2) return [...members];
    const problems = await memberProblems(this.client, this.managed.nodes);
    const urgency = ({ model, wasInterrupted, neverStarted }: Candidate): number =>
      Number(wasInterrupted) * 2 +
      Number(neverStarted || problems.some((problem) => problem.includes(` on ${model.name}:`)));
    return members.toSorted((a, b) => urgency(b) - urgency(a));
  }

  private changesVersion(node: Node | undefined): boolean {
    return !matchesVersion(node?.status?.nodeInfo?.kubeletVersion ?? "", this.managed.model.shared.version);
  }

  private async update({ model, node, wasInterrupted }: Candidate): Promise<void> {
    const { client, managed, options } = this;
    const { name } = model;
    const { shared } = managed.model;
    const set = this.configOf(model);
    const runtime = node?.metadata.annotations?.[ANNOTATIONS.runtime];
    const needsDrain =
      node && (this.changesVersion(node) || (runtime && runtime !== unitConfigHashes(shared, set).containerd));
    const othersAreHealthy = async (): Promise<void> => {
      if (model.role === "worker") return;
      await this.until(name, "waiting for the other members", () => memberProblems(client, managed.nodes, name));
    };

    options.log(`${name}: updating`);
    await othersAreHealthy();
    if (needsDrain) {
      await this.drain(name, wasInterrupted);
      await othersAreHealthy();
    }
    const podsBefore = await this.ask((request) => podReadiness(client, name, request));
    await changeNode(
      client,
      name,
      () => ({ metadata: { annotations: { [ANNOTATIONS.rolling]: set.revision } } }),
      options.deadline,
    );
    await this.publisher.deliver({ set, install: true });

    // Without a CNI no node is Ready, and one that was sick before is for the gate to judge.
    const expectsReadiness = (this.request.until ?? "healthy") === "healthy" && this.request.expects?.cni !== "none";
    const wanted = {
      version: shared.version,
      ready: node !== undefined && (isReady(node) || (wasInterrupted && expectsReadiness)),
    };
    await this.until(name, "waiting for the node", () =>
      this.ask((request) => kubeletProblems(client, name, wanted, request)),
    );
    if (model.role === "worker") await this.awaitPods(name, podsBefore);
    else await this.until(name, "waiting for the control plane", () => memberProblems(client, managed.nodes));
    await changeNode(client, name, uncordonPatch, options.deadline);
    options.log(`${name}: updated`);
  }

  private async drain(name: string, wasInterrupted: boolean): Promise<void> {
    const { client, options } = this;
    await changeNode(client, name, (node) => cordonPatch(node, false), options.deadline);
    await evictPods(client, name, options).catch(async (error: unknown) => {
      // Nothing on it has changed yet, so it goes back to work.
      if (!wasInterrupted) await changeNode(client, name, uncordonPatch, Date.now() + UNDO_MS).catch(() => undefined);
      throw error;
    });
  }

  /** A kubelet that restarts reports its pods unready until it has probed them again. */
  private async awaitPods(name: string, before: ReadonlyMap<string, boolean>): Promise<void> {
    const end = Date.now() + POD_RECOVERY_MS;
    await this.until(name, "waiting for its pods", async () => {
      const now = Date.now() < end ? await this.ask((request) => podReadiness(this.client, name, request)) : [];
      return [...now].filter(([pod, ready]) => !ready && before.get(pod)).map(([pod]) => `${pod} is not Ready`);
    });
  }

  private async until(name: string, what: string, findProblems: () => Promise<string[]>): Promise<void> {
    const log = withoutRepeats(this.options.log);
    for (let problems = await findProblems(); problems.length > 0; problems = await findProblems()) {
      if (Date.now() >= this.options.deadline) throw new Error(`time ran out while ${what}: ${problems.join("; ")}`);
      log(`${name}: ${what}: ${problems[0]}`);
      await sleep(PAUSE_MS);
    }
  }

  private ask<T>(attempt: (options: RequestOptions) => Promise<T>): Promise<T> {
    return retrying(this.options.deadline, attempt);
  }
}
