// Takes one node through a rolling update: its drain, its server, its config, its reboot, and the checks after them.
import { setTimeout as sleep } from "node:timers/promises";
import { type ApiClient, type Node, type Pod, type RequestOptions, retrying } from "../../kube";
import type { HealthRequest } from "../../model/health-request";
import type { ManagedNodes } from "../../model/managed-nodes";
import type { NodeConfig } from "../../model/node";
import { ANNOTATIONS } from "../../model/released-names";
import {
  type ChangeOutcome,
  ChangeRefusedError,
  type ServerChange,
  type ServerUpdater,
} from "../../model/server-updates";
import { unitConfigHashes } from "../../node/config-hashes";
import { toIgnitionForRebuild } from "../../node/ignition";
import { shutdownRequest } from "../../node/shutdown";
import { pollUntil } from "../../util/poll";
import { type StepOptions, onlyIfSlow } from "../../util/step-options";
import { matchesVersion } from "../../util/version";
import { awaitDetachment } from "../drain/drain";
import { evictPods } from "../drain/evict";
import type { NodeConfigPublisher } from "../objects/node-config-publisher";
import { changeNode, cordonPatch, instanceTypePatch, uncordonPatch, withAnnotation } from "../objects/node-patches";
import { isReady, listPodsOn, nodePath } from "../objects/nodes-and-pods";
import { daemonProblems, kubeletProblems, memberProblems, podProblems, readyDaemons } from "./checks";
import type { Candidate } from "./outdated-nodes";

const PAUSE_MS = 500;
/** A pod can be unready for unrelated reasons, so it may delay the update only for this long. */
const POD_RECOVERY_MS = 60_000;
const UNDO_MS = 10_000;
/** Requests that the load balancer has already sent to a worker get this long to finish. */
const LAST_REQUESTS_MS = 2000;
/** This covers the 45 s that the node gives each of its two static pods. */
const SHUTDOWN_MS = 120_000;

export interface UpdateContext {
  readonly client: ApiClient;
  readonly managed: ManagedNodes;
  readonly request: HealthRequest;
  readonly publisher: NodeConfigPublisher;
  readonly updater?: ServerUpdater;
}

export const bootsAgain = ({ server, needsReboot }: Candidate): boolean => Boolean(server ?? needsReboot);

export function changesVersion({ model }: ManagedNodes, node: Node | undefined): boolean {
  return !matchesVersion(node?.status?.nodeInfo?.kubeletVersion ?? "", model.shared.version);
}

export class NodeUpdate {
  private readonly name: string;
  private readonly isWorker: boolean;
  private isDead = false;
  private hasBooted = false;

  constructor(
    private readonly context: UpdateContext,
    private readonly candidate: Candidate,
    private readonly config: NodeConfig,
    private readonly options: StepOptions,
  ) {
    this.name = candidate.model.name;
    this.isWorker = candidate.model.role === "worker";
  }

  async run(): Promise<void> {
    const { candidate, name, options } = this;
    await this.awaitOtherMembers();
    if (this.needsDrain) {
      await this.drain();
      await this.awaitOtherMembers();
    }
    const podsBefore = await this.pods();
    await this.patch(() => withAnnotation({}, ANNOTATIONS.rolling, this.config.revision));
    await this.setReceivesTraffic(false);

    const outcome = candidate.server && (await this.changeServer(candidate.server));
    const refusal = outcome instanceof ChangeRefusedError ? outcome : undefined;
    // Installing a config also starts the static pods that were stopped for the change.
    if (outcome !== "rebuilt" && (!candidate.hasCurrentConfig || candidate.wasInterrupted || refusal))
      await this.context.publisher.deliver({ set: this.config, install: true }, options);
    if (candidate.needsReboot && !this.hasBooted && !refusal) await this.reboot();

    await this.awaitHealth(podsBefore);
    if (this.hasBooted) options.log(`${name}: is healthy again`);
    await this.returnToService();
    if (refusal) throw new ChangeRefusedError(`${refusal.message}\nThe node is back in service.`);
    options.log(`${name}: updated`);
  }

  private get needsDrain(): boolean {
    const { managed } = this.context;
    const { node } = this.candidate;
    const runtime = node?.metadata.annotations?.[ANNOTATIONS.runtime];
    const changesRuntime = runtime && runtime !== unitConfigHashes(managed.model.shared, this.config).containerd;
    return (
      node !== undefined && (bootsAgain(this.candidate) || changesVersion(managed, node) || Boolean(changesRuntime))
    );
  }

  private async drain(): Promise<void> {
    const { candidate, name, options } = this;
    const { client } = this.context;
    await this.patch((node) => cordonPatch(node, bootsAgain(candidate)));
    const staying = new Set<string>();
    const onStaying = (reason: string): void => void staying.add(reason);
    const outcome = await evictPods(client, name, { ...options, onStaying }).catch(async (error: unknown) => {
      // The node has not changed yet, so it can go back into service.
      if (!candidate.wasInterrupted)
        await changeNode(client, name, uncordonPatch, Date.now() + UNDO_MS).catch(() => undefined);
      throw error;
    });
    const fate = bootsAgain(candidate) ? "it is down until the node has booted" : "it stays";
    for (const reason of staying) options.log(`${name}: ${reason}, but no other node could run it; ${fate}`);
    this.isDead = outcome === "dead";
    // Nova refuses a rebuild while a volume is detaching.
    if (bootsAgain(candidate) && !this.isDead) await awaitDetachment(client, name, options);
    options.log(`${name}: ${this.isDead ? "does not answer, so its pods are not waited for" : "drained"}`);
  }

  private async setReceivesTraffic(isOn: boolean): Promise<void> {
    const { updater } = this.context;
    // An API server leaves the load balancer by itself.
    if (!updater || !this.isWorker || !bootsAgain(this.candidate)) return;
    await updater.setReceivesTraffic(this.name, isOn, this.options);
    if (!isOn) await sleep(LAST_REQUESTS_MS);
  }

  private async changeServer(change: ServerChange): Promise<ChangeOutcome | ChangeRefusedError | undefined> {
    const { name, options } = this;
    const payload = toIgnitionForRebuild(this.config);
    const before = await this.read();
    if ((change.needsRebuild || change.needsResize) && this.hasPeers && before && !this.isDead) {
      // The new image may be what repairs a node that does not answer.
      await this.shutDown(before, false).catch((error: unknown) => {
        options.log(`${name}: going on, although it has not stopped its control plane: ${(error as Error).message}`);
      });
    }
    try {
      const outcome = await this.context.updater?.apply(change, payload, options);
      if (outcome !== "unchanged") await this.awaitBoot(before, outcome === "rebuilt");
      return outcome;
    } catch (error) {
      if (error instanceof ChangeRefusedError && !this.isDead) return error;
      throw error;
    }
  }

  private async reboot(): Promise<void> {
    this.options.log(`${this.name}: rebooting`);
    const before = await this.read();
    if (before) await this.shutDown(before, true);
    await this.awaitBoot(before, false);
  }

  /** Whether other members of the node's role can take over its clients. */
  private get hasPeers(): boolean {
    const { role } = this.candidate.model;
    return !this.isWorker && this.context.managed.nodes.filter((node) => node.role === role).length > 1;
  }

  private shutDown({ status }: Node, reboots: boolean): Promise<void> {
    const { deadline, log } = this.options;
    const set = shutdownRequest(this.name, {
      bootId: status?.nodeInfo?.bootID ?? "",
      stopsPods: this.hasPeers,
      reboots,
    });
    // The only control plane may answer only after its reboot.
    const limit = reboots ? deadline : Math.min(deadline, Date.now() + SHUTDOWN_MS);
    return this.context.publisher.deliver({ set, install: false }, { deadline: limit, log });
  }

  /** The Node keeps the status of the last boot until the kubelet has started. */
  private async awaitBoot(before: Node | undefined, isRebuilt: boolean): Promise<void> {
    const serialOf = (node: Node | undefined): string | undefined => node?.metadata.annotations?.[ANNOTATIONS.serial];
    await this.until("waiting for its boot", async () => {
      const node = await this.read();
      if (node?.status?.nodeInfo?.bootID === before?.status?.nodeInfo?.bootID) return ["its kubelet has not started"];
      return isRebuilt && serialOf(node) === serialOf(before) ? ["it has not finished starting"] : [];
    });
    this.hasBooted = true;
  }

  private async awaitHealth(podsBefore: readonly Pod[]): Promise<void> {
    const { client, managed, request } = this.context;
    const { node, wasInterrupted } = this.candidate;
    // Without a CNI, no node is Ready. A node that was not Ready before the update is left to the gate's checks.
    const expectsReadiness = (request.until ?? "healthy") === "healthy" && request.expects?.cni !== "none";
    const mustRecover = wasInterrupted && expectsReadiness;
    const wanted = {
      version: managed.model.shared.version,
      ready: node !== undefined && (isReady(node) || mustRecover),
    };
    await this.until("waiting for the node", () =>
      this.retry((options) => kubeletProblems(client, this.name, wanted, options)),
    );

    if (bootsAgain(this.candidate)) {
      // Otherwise a second deploy would take an image on which the CNI fails to the next node.
      const isNeeded = ({ metadata }: Pod): boolean => mustRecover && metadata.namespace === "kube-system";
      const before = this.hasBooted ? readyDaemons(podsBefore) : {};
      await this.until("waiting for its DaemonSets", async () => daemonProblems(before, await this.pods(), isNeeded));
    }
    if (!this.isWorker) return this.awaitMembers("waiting for the control plane");
    // A restarted kubelet reports its pods as unready until it probes them.
    const end = Date.now() + POD_RECOVERY_MS;
    await this.until("waiting for its pods", async () =>
      Date.now() < end ? podProblems(podsBefore, await this.pods()) : [],
    );
  }

  private async returnToService(): Promise<void> {
    const { updater, managed } = this.context;
    const { server } = this.candidate;
    const { rebootRequestedAt } = managed;
    await this.setReceivesTraffic(true);
    if (rebootRequestedAt && this.hasBooted)
      await this.patch(() => withAnnotation({}, ANNOTATIONS.rebooted, rebootRequestedAt));
    const instanceType = server && (await updater?.finish(server, this.options));
    if (instanceType) await this.patch((node) => instanceTypePatch(node, instanceType));
    await this.patch(uncordonPatch);
  }

  private async awaitOtherMembers(): Promise<void> {
    if (!this.isWorker) await this.awaitMembers("waiting for the other members", this.name);
  }

  private awaitMembers(what: string, except?: string): Promise<void> {
    const { client, managed } = this.context;
    return this.until(what, async () =>
      (await memberProblems(client, managed.nodes, except)).map(({ message }) => message),
    );
  }

  private async until(what: string, findProblems: () => Promise<string[]>): Promise<void> {
    const log = onlyIfSlow(this.options.log);
    let problems: string[] = [];
    await pollUntil({ deadline: this.options.deadline, pauseMs: PAUSE_MS }, async () => {
      problems = await findProblems();
      if (problems.length === 0) return true;
      log(`${this.name}: ${what}: ${problems[0]}`);
      return undefined;
    });
    if (problems.length > 0) throw new Error(`time ran out while ${what}: ${problems.join("; ")}`);
  }

  private read(): Promise<Node | undefined> {
    return this.retry((options) => this.context.client.find<Node>(nodePath(this.name), options));
  }

  private pods(): Promise<Pod[]> {
    return this.retry((options) => listPodsOn(this.context.client, this.name, options));
  }

  private patch(patchFor: (node: Node) => object | undefined): Promise<void> {
    return changeNode(this.context.client, this.name, patchFor, this.options.deadline);
  }

  private retry<T>(attempt: (options: RequestOptions) => Promise<T>): Promise<T> {
    return retrying(this.options.deadline, attempt);
  }
}
