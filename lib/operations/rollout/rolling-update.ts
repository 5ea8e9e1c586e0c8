// Updates running nodes to their new configs, a few at a time. A "member" is a control plane or an etcd node.
import { type ApiClient, type Node, type RequestOptions, retrying } from "../../kube";
import type { Cloud } from "../../model/cloud";
import type { HealthRequest } from "../../model/health-request";
import type { ManagedNodes } from "../../model/managed-nodes";
import type { NodeConfig, NodeModel } from "../../model/node";
import { ANNOTATIONS } from "../../model/released-names";
import { unitConfigHashes } from "../../node/config-hashes";
import { nodeConfigBuilder } from "../../node/node-config";
import { forEachLimited } from "../../util/concurrency";
import { pollUntil } from "../../util/poll";
import { type StepOptions, withoutRepeats } from "../../util/step-options";
import { matchesVersion } from "../../util/version";
import { isDead } from "../drain/dead-node";
import { evictPods } from "../drain/evict";
import { workersAtOnce } from "../drain/max-unavailable";
import { NEW_ADDRESS_ADVICE, NodeConfigPublisher } from "../objects/node-config-publisher";
import { changeNode, cordonPatch, uncordonPatch } from "../objects/node-patches";
import { isReady } from "../objects/nodes-and-pods";
import { kubeletProblems, memberProblems, podReadiness } from "./checks";
import type { Candidate } from "./outdated-nodes";

const DOWNLOADS_AT_ONCE = 10;
const PAUSE_MS = 500;
/** A pod can be unready for unrelated reasons, so it may delay the update only for this long. */
const POD_RECOVERY_MS = 60_000;
const UNDO_MS = 10_000;

function stoppedAt(node: string, cause: unknown): Error {
  const reason = cause instanceof Error ? cause.message : String(cause);
  return new Error(`The update stopped at node ${node}: ${reason}\nNo further node was begun. Deploy again to resume.`);
}

export class RollingUpdate {
  private readonly publisher: NodeConfigPublisher;
  private readonly configOf: (node: NodeModel) => NodeConfig;

  constructor(
    private readonly client: ApiClient,
    private readonly managed: ManagedNodes,
    private readonly request: HealthRequest,
    private readonly options: StepOptions & { readonly cloud?: Cloud; readonly raisesEtcd?: boolean },
  ) {
    this.publisher = new NodeConfigPublisher(client, managed.model.secrets, options);
    this.configOf = nodeConfigBuilder(managed.model, { cloud: options.cloud, raisesEtcd: options.raisesEtcd });
  }

  async run(candidates: readonly Candidate[]): Promise<void> {
    const members = candidates.filter(({ model }) => model.role !== "worker");
    const workers = candidates.filter(({ model }) => model.role === "worker");
    const absent = await this.absentAmong(workers);
    const present = workers.filter((worker) => !absent.has(worker));

    // All nodes download first, so that a failed download stops the update before any node has changed.
    const upgraded = [...members, ...present].filter(
      ({ node, neverStarted }) => !neverStarted && this.changesVersion(node),
    );
    await this.each(upgraded, DOWNLOADS_AT_ONCE, ({ model }) =>
      this.publisher.deliver({ set: this.configOf(model), install: false }),
    );

    await this.each(await this.unhealthyFirst(members), 1, (member) => this.update(member));
    const workerCount = this.managed.nodes.filter(({ role }) => role === "worker").length;
    const atOnce = workersAtOnce(this.managed.maxUnavailable, workerCount);
    // Interrupted workers are updated first, so that the fault which stopped the last update cannot reach more workers.
    for (const resumes of [true, false]) {
      const batch = present.filter(({ wasInterrupted }) => wasInterrupted === resumes);
      await this.each(batch, atOnce, (worker) => this.update(worker));
    }
    await this.each([...absent], DOWNLOADS_AT_ONCE, async ({ model, node }) => {
      this.options.log(
        `${model.name}: is not up; it will install its node config when it is back. ${NEW_ADDRESS_ADVICE}`,
      );
      const reportedSerial = node?.metadata.annotations?.[ANNOTATIONS.serial];
      await this.publisher.publish({ set: this.configOf(model), install: true }, reportedSerial);
    });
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
      if (!node || (!wasInterrupted && (await this.retry((options) => isDead(this.client, node, options)))))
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
    const awaitOtherMembers = async (): Promise<void> => {
      if (model.role === "worker") return;
      await this.awaitMembers(name, "waiting for the other members", name);
    };

    options.log(`${name}: updating`);
    await awaitOtherMembers();
    if (needsDrain) {
      await this.drain(name, wasInterrupted);
      await awaitOtherMembers();
    }
    const podsBefore = await this.retry((request) => podReadiness(client, name, request));
    const rolling = { metadata: { annotations: { [ANNOTATIONS.rolling]: set.revision } } };
    await changeNode(client, name, () => rolling, options.deadline);
    await this.publisher.deliver({ set, install: true });

    // Without a CNI, no node is Ready. A node that was not Ready before the update is left to the gate's checks.
    const expectsReadiness = (this.request.until ?? "healthy") === "healthy" && this.request.expects?.cni !== "none";
    const wanted = {
      version: shared.version,
      ready: node !== undefined && (isReady(node) || (wasInterrupted && expectsReadiness)),
    };
    await this.until(name, "waiting for the node", () =>
      this.retry((request) => kubeletProblems(client, name, wanted, request)),
    );
    if (model.role === "worker") await this.awaitPods(name, podsBefore);
    else await this.awaitMembers(name, "waiting for the control plane");
    await changeNode(client, name, uncordonPatch, options.deadline);
    options.log(`${name}: updated`);
  }

  private async drain(name: string, wasInterrupted: boolean): Promise<void> {
    const { client, options } = this;
    await changeNode(client, name, (node) => cordonPatch(node, false), options.deadline);
    await evictPods(client, name, options).catch(async (error: unknown) => {
      // The node's config has not changed yet, so the node can go back into service.
      if (!wasInterrupted) await changeNode(client, name, uncordonPatch, Date.now() + UNDO_MS).catch(() => undefined);
      throw error;
    });
  }

  /** Waits for the pods that were Ready before. A restarted kubelet reports them as unready until it probes them. */
  private async awaitPods(name: string, before: ReadonlyMap<string, boolean>): Promise<void> {
    const end = Date.now() + POD_RECOVERY_MS;
    await this.until(name, "waiting for its pods", async () => {
      const now = Date.now() < end ? await this.retry((request) => podReadiness(this.client, name, request)) : [];
      return [...now].filter(([pod, ready]) => !ready && before.get(pod)).map(([pod]) => `${pod} is not Ready`);
    });
  }

  private awaitMembers(name: string, what: string, except?: string): Promise<void> {
    return this.until(name, what, async () =>
      (await memberProblems(this.client, this.managed.nodes, except)).map(({ message }) => message),
    );
  }

  private async until(name: string, what: string, findProblems: () => Promise<string[]>): Promise<void> {
    const log = withoutRepeats(this.options.log);
    let problems: string[] = [];
    await pollUntil({ deadline: this.options.deadline, pauseMs: PAUSE_MS }, async () => {
      problems = await findProblems();
      if (problems.length === 0) return true;
      log(`${name}: ${what}: ${problems[0]}`);
      return undefined;
    });
    if (problems.length > 0) throw new Error(`time ran out while ${what}: ${problems.join("; ")}`);
  }

  private retry<T>(attempt: (options: RequestOptions) => Promise<T>): Promise<T> {
    return retrying(this.options.deadline, attempt);
  }
}
