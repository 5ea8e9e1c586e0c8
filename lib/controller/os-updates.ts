// Drains one node with a staged OS update, and permits its reboot. os-update.sh on the node does the rest.
import type { Node } from "../kube";
import type { WindowSettings } from "../model/controller";
import { isInOsUpdate, isInRepair, type OsUpdate, osUpdateOf } from "../model/maintenance";
import type { NodeModel } from "../model/node";
import { ANNOTATIONS } from "../model/released-names";
import { describeEviction, evict } from "../operations/drain/evict";
import { mustLeave } from "../operations/drain/placement";
import { cordonPatch, patchNode, uncordonPatch, withAnnotation } from "../operations/objects/node-patches";
import { isReady, listPodsOn } from "../operations/objects/nodes-and-pods";
import { daemonProblems, memberProblems, readyDaemons } from "../operations/rollout/checks";
import { isOpen, parseWindow } from "../util/time-window";
import type { Context } from "./context";
import { ageOf, isBeingDrained, isBeingUpdated, timeOf, type View } from "./view";

const STEP_MS = 15 * 60_000;
/** A node that could not be drained lets the others go first. */
const RETRY_MS = 3600_000;

const bootIdOf = ({ status }: Node): string => status?.nodeInfo?.bootID ?? "";

function membersOf({ record }: View): Pick<NodeModel, "name" | "role">[] {
  const nodes = Object.values(record?.stacks ?? {}).flatMap((entry) => Object.entries(entry.nodes));
  return nodes.filter(([, role]) => role !== "worker").map(([name, role]) => ({ name, role }));
}

/** Without a record, nothing tells how many members there should be, so no node counts as safe to reboot. */
async function quorumProblem(context: Context, view: View, node: string, except?: string): Promise<string | undefined> {
  const members = membersOf(view);
  if (members.length === 0) return "the cluster's record lists no control plane; deploy again";
  if (!members.some(({ name }) => name === node)) return undefined;
  return (await memberProblems(context.client(), members, except))[0]?.message;
}

class NodeReboot {
  private readonly name: string;

  constructor(
    private readonly context: Context,
    private readonly view: View,
    private readonly node: Node,
    private readonly update: OsUpdate,
  ) {
    this.name = node.metadata.name;
  }

  /** The drain starts only in the next pass, which sees any deploy that has begun in the meantime. */
  async begin(): Promise<void> {
    await this.save({}, cordonPatch(this.node, true));
    await this.context.events.normal(this.name, "Draining", "it has staged an OS update");
  }

  async drain(isInWindow: boolean): Promise<void> {
    const { context, view, name } = this;
    if (view.isPaused) return this.end("OsUpdateCancelled", "a deploy has begun");
    if (bootIdOf(this.node) !== this.update.bootId) return this.end("OsUpdateCancelled", "it has rebooted by itself");
    if (!isInWindow) return this.giveUp("the window closed before it was drained");
    if (!this.node.spec?.unschedulable) return this.giveUp("it was uncordoned before it was drained");

    const pods = await listPodsOn(context.client(), name, {});
    const waits: string[] = [];
    for (const pod of pods.filter(mustLeave)) {
      const refusal = pod.metadata.deletionTimestamp ? undefined : await evict(context.client(), pod, {});
      waits.push(describeEviction(pod, refusal));
    }
    const wait = waits[0] ?? (isReady(this.node) ? await quorumProblem(context, view, name, name) : "it is not Ready");
    if (wait) return this.isOverdue ? this.giveUp(wait) : undefined;

    // The load balancer's monitor would notice too, only later.
    await this.setReceivesTraffic(false).catch((error: unknown) => {
      context.log(`${name}: stays in the load balancer: ${(error as Error).message}`);
    });
    await this.save({ step: "reboot", since: timeOf(view), daemons: readyDaemons(pods) });
    await context.events.normal(name, "Rebooting", "it is drained, and takes its OS update");
  }

  async awaitReturn(): Promise<void> {
    const { context, view, name, node, update } = this;
    if (bootIdOf(node) === update.bootId && isReady(node)) {
      if (this.isOverdue) await this.giveUp("it did not reboot; see journalctl -u kube-cluster-os-update on the node");
      return;
    }
    const wait = isReady(node)
      ? (daemonProblems(update.daemons ?? {}, await listPodsOn(context.client(), name, {}))[0] ??
        (await quorumProblem(context, view, name)))
      : "it is not Ready";
    if (!wait) return this.end("OsUpdated", "it has rebooted, and is back in service");
    // The node keeps its step, so an update that does not work costs one node.
    if (this.isOverdue) await this.stall(wait);
  }

  private get isOverdue(): boolean {
    return ageOf(this.update, this.view) > STEP_MS;
  }

  private async end(reason: string, message: string): Promise<void> {
    if (!(await this.returnToBalancer())) return;
    await patchNode(this.context.client(), this.node, withAnnotation(this.uncordon, ANNOTATIONS.osUpdate, null), {});
    await this.context.events.normal(this.name, reason, message);
  }

  private async giveUp(problem: string): Promise<void> {
    if (!(await this.returnToBalancer())) return;
    await this.save({ step: "failed", since: timeOf(this.view), problem, daemons: undefined }, this.uncordon);
    await this.context.events.warning(this.name, "OsUpdateFailed", `${problem}. It is back in service.`);
  }

  /** A deploy that has taken the node over ends the cordon itself. */
  private get uncordon(): object | undefined {
    const { node, view } = this;
    return isBeingDrained(node, view.now) || isBeingUpdated(node) ? undefined : uncordonPatch(node);
  }

  /** If that fails, the node keeps its step. Otherwise one worker after another could stay out of the load balancer. */
  private async returnToBalancer(): Promise<boolean> {
    try {
      await this.setReceivesTraffic(true);
      return true;
    } catch (error) {
      await this.stall(`it cannot return to the load balancer (${(error as Error).message})`, this.uncordon);
      return false;
    }
  }

  private async stall(cause: string, patch?: object): Promise<void> {
    const problem = `${cause}, so no other node is rebooted`;
    if (this.update.problem !== problem) await this.save({ problem }, patch);
    await this.context.events.warning(this.name, "OsUpdateFailed", problem);
  }

  /** An API server leaves the load balancer by itself. */
  private async setReceivesTraffic(isOn: boolean): Promise<void> {
    if (membersOf(this.view).some(({ name }) => name === this.name)) return;
    await (await this.context.servers?.())?.setReceivesTraffic(this.name, isOn);
  }

  private save(change: Partial<OsUpdate>, patch?: object): Promise<void> {
    const text = JSON.stringify({ ...this.update, ...change });
    return patchNode(this.context.client(), this.node, withAnnotation(patch, ANNOTATIONS.osUpdate, text), {});
  }
}

const awaitsReboot = (node: Node): boolean => node.metadata.annotations?.[ANNOTATIONS.awaitsReboot] === bootIdOf(node);

/** Workers come first, so that a bad update shows on one of them. */
function dueNodes(view: View): Node[] {
  const members = new Set(membersOf(view).map(({ name }) => name));
  const due = view.nodes.filter((node) => {
    const last = osUpdateOf(node);
    return awaitsReboot(node) && isReady(node) && !node.spec?.unschedulable && !(last && ageOf(last, view) < RETRY_MS);
  });
  return due.sort((a, b) => Number(members.has(a.metadata.name)) - Number(members.has(b.metadata.name)));
}

export async function updateSystems(context: Context, view: View, { window, timeZone }: WindowSettings): Promise<void> {
  const parsed = parseWindow(window);
  const isInWindow = parsed !== undefined && isOpen(parsed, timeZone, view.now);
  const current = view.nodes.find(isInOsUpdate);
  const update = current && osUpdateOf(current);
  if (current && update) {
    const reboot = new NodeReboot(context, view, current, update);
    return update.step === "drain" ? reboot.drain(isInWindow) : reboot.awaitReturn();
  }

  // A node that has rebooted in some other way no longer has the problem that its annotation reports.
  for (const node of view.nodes.filter((each) => osUpdateOf(each) && !awaitsReboot(each)))
    await patchNode(context.client(), node, withAnnotation({}, ANNOTATIONS.osUpdate, null), {});

  const [node] = dueNodes(view);
  if (!node || !isInWindow || view.isPaused || view.nodes.some(isInRepair)) return;
  const { name } = node.metadata;
  const stopped = view.nodes.find(isBeingUpdated);
  const problem = stopped
    ? `an update has stopped at ${stopped.metadata.name}; deploy again`
    : await quorumProblem(context, view, name, name);
  if (problem) return context.events.warning(name, "OsUpdatesPaused", problem);
  await new NodeReboot(context, view, node, { step: "drain", since: timeOf(view), bootId: bootIdOf(node) }).begin();
}
