// Repairs one worker. Each pass looks at its server and takes at most one step, so a new pod can go on from any of them.
// The server is switched off first: only then may Kubernetes give its volumes to another node.
import type { Node } from "../kube";
import type { RepairSettings } from "../model/controller";
import { isInRepair, type Repair, repairOf, taintsWhen } from "../model/maintenance";
import { CloudRefusalError, type NodeServer, type NodeServers } from "../model/node-servers";
import { ANNOTATIONS } from "../model/released-names";
import { readPayload } from "../operations/controller/read-pools";
import { mustLeave } from "../operations/drain/placement";
import { patchNode } from "../operations/objects/node-patches";
import { isReady, listPodsOn } from "../operations/objects/nodes-and-pods";
import { localVolumesOn } from "../operations/rollout/local-volumes";
import { formatDuration } from "../util/duration";
import { type Context, serversOf } from "./context";
import { backoffOf, isLeftAlone, LONGEST_BACKOFF_MS, planRepairs } from "./repair-policy";
import { ageOf, timeOf, type View } from "./view";

const MINUTE = 60_000;
const POWER_MS = 5 * MINUTE;
const DETACH_MS = 2 * MINUTE;
const REBUILD_MS = 15 * MINUTE;
/** However short `after` is, a slow boot must not cost a node its disk. */
const SHORTEST_BOOT_MS = 3 * MINUTE;

class NodeRepair {
  private readonly name: string;

  constructor(
    private readonly context: Context,
    private readonly view: View,
    private readonly settings: RepairSettings,
    private readonly node: Node,
    private readonly repair: Repair,
  ) {
    this.name = node.metadata.name;
  }

  /** The server is stopped only in the next pass, which sees any deploy that has begun in the meantime. */
  async begin(reason: string): Promise<void> {
    await this.save({});
    await this.context.events.normal(this.name, this.repair.action === "reboot" ? "Rebooting" : "Rebuilding", reason);
  }

  async advance(tooMany: string | undefined): Promise<void> {
    const { step } = this.repair;
    if (step === "boot") return this.awaitBoot(tooMany);
    const servers = await serversOf(this.context);
    const server = await this.findServer(servers);
    if (!server) return this.fail("it has no server that is provably this cluster's; deploy again");
    try {
      if (step === "stop") await this.stop(servers, server);
      else if (step === "detach") await this.detach(server);
      else if (step === "rebuild") await this.rebuild(servers, server);
      else await this.start(servers, server);
    } catch (error) {
      if (!(error instanceof CloudRefusalError)) throw error;
      const problem = `the cloud refused to ${step} its server (${error.message})`;
      await (step === "rebuild" ? this.save({ step: "start", problem }) : this.fail(problem));
    }
  }

  async succeed(): Promise<void> {
    await this.save({ step: "done", problem: undefined });
    await this.context.events.normal(this.name, "Repaired", "it is Ready again");
  }

  private async stop(servers: NodeServers, server: NodeServer): Promise<void> {
    if (server.state === "stopped") return this.save({ step: "detach" });
    const whyNot = isReady(this.node) ? "it is Ready again" : this.whyLeftAlone;
    if (server.state === "running" && whyNot) {
      await this.save({ step: "done", count: this.repair.count - 1 });
      return this.context.events.normal(this.name, "RepairCancelled", whyNot);
    }
    if (this.age > POWER_MS)
      return this.fail(
        `its server is ${server.status} and does not stop, so its volumes stay; if its host is down, replace the server`,
      );
    if (server.state === "running" || server.state === "failed") await servers.stop(server);
  }

  private async detach(server: NodeServer): Promise<void> {
    // Somebody has started the server, as a deploy does.
    if (server.state !== "stopped") return this.save({ step: "boot" });
    const pods = (await listPodsOn(this.context.client(), this.name, {})).filter(mustLeave);
    const isEmpty = pods.length === 0 && !this.node.status?.volumesAttached?.length;
    if (isEmpty || this.age > DETACH_MS)
      await this.save({ step: this.repair.action === "reboot" ? "start" : "rebuild" });
  }

  private async rebuild(servers: NodeServers, server: NodeServer): Promise<void> {
    const { since: id } = this.repair;
    if (server.state === "busy") {
      if (this.age > REBUILD_MS) await this.fail(`its server is still ${server.status}`);
      return;
    }
    const isDue = server.state === "stopped" && server.rebuiltFor !== id && !this.whyLeftAlone;
    const payload = isDue && (await readPayload(this.context.client(), this.name));
    await (payload ? servers.rebuild(server, payload, id) : this.save({ step: "start" }));
  }

  private async start(servers: NodeServers, server: NodeServer): Promise<void> {
    if (server.state === "running") return this.save({ step: "boot" });
    // A rebuild can mend a server that does not start.
    if (server.state === "failed" && this.repair.action === "reboot") return this.save({ step: "boot" });
    if (server.state === "failed" || this.age > POWER_MS)
      return this.fail(`its server is ${server.status}, and does not start`);
    if (server.state === "stopped") await servers.start(server);
  }

  private async awaitBoot(tooMany: string | undefined): Promise<void> {
    const { action, problem } = this.repair;
    if (isReady(this.node)) return this.succeed();
    if (this.age < Math.max(this.settings.after, SHORTEST_BOOT_MS)) return;
    if (action === "rebuild")
      return this.fail(problem ?? "it is still unready after a rebuild; see `kube-cluster logs`");
    const whyNot = tooMany ?? this.whyLeftAlone;
    if (whyNot) return this.fail(`it is still unready after a reboot, and is not rebuilt, since ${whyNot}`);
    const [volume] = await localVolumesOn(this.context.client(), [this.node], Date.now());
    if (volume)
      return this.fail(`it is still unready after a reboot, and a rebuild would erase a local volume (${volume})`);
    const next: Repair = { ...this.repair, action: "rebuild", step: "stop" };
    await new NodeRepair(this.context, this.view, this.settings, this.node, next).begin(
      "it is still unready after a reboot",
    );
  }

  private async findServer(servers: NodeServers): Promise<NodeServer | undefined> {
    const isIt = ({ name }: { name: string }): boolean => name === this.name;
    const fixed = this.view.pools.flatMap((pool) => pool.fixed).find(isIt);
    const scaled = this.view.pools.flatMap((pool) => pool.scaled).find(isIt);
    const id = fixed?.serverId ?? (scaled && (await servers.serverOn(scaled.port)));
    const server = id ? await servers.find(this.name, id) : undefined;
    return server?.state === "deleting" ? undefined : server;
  }

  private get whyLeftAlone(): string | undefined {
    if (this.view.isPaused) return "a deploy has begun";
    return isLeftAlone(this.node) ? "it is in maintenance" : undefined;
  }

  private get age(): number {
    return ageOf(this.repair, this.view);
  }

  private async fail(problem: string): Promise<void> {
    await this.save({ step: "failed", problem });
    const again = formatDuration(backoffOf(this.repair, this.settings));
    await this.context.events.warning(this.name, "RepairFailed", `${problem}. The next try is in ${again}.`);
  }

  private save(change: Partial<Repair>): Promise<void> {
    const next = { ...this.repair, ...change, since: timeOf(this.view) };
    const annotations = {
      [ANNOTATIONS.repair]: JSON.stringify(next),
      // The stored payload is one for a new server, which takes a Node with a revision for its predecessor's. See
      // delete-stale-node.sh.
      ...(next.step === "rebuild" && { [ANNOTATIONS.revision]: null }),
    };
    const patch = { metadata: { annotations }, spec: { taints: taintsWhen(next.step === "detach", this.node) } };
    return patchNode(this.context.client(), this.node, patch, {});
  }
}

/** Closes the repairs of nodes that have recovered by themselves, and forgets old ones. */
async function closeOldRepairs(context: Context, view: View, settings: RepairSettings): Promise<void> {
  for (const node of view.nodes.filter(isReady)) {
    const last = repairOf(node);
    if (last?.step === "failed") await new NodeRepair(context, view, settings, node, last).succeed();
    else if (last?.step === "done" && ageOf(last, view) > LONGEST_BACKOFF_MS)
      await patchNode(context.client(), node, { metadata: { annotations: { [ANNOTATIONS.repair]: null } } }, {});
  }
}

export async function repairNodes(context: Context, view: View, settings: RepairSettings): Promise<void> {
  const { due, tooMany } = planRepairs(view, settings);
  const current = view.nodes.find(isInRepair);
  const repair = current && repairOf(current);
  if (current && repair) return new NodeRepair(context, view, settings, current, repair).advance(tooMany);

  await closeOldRepairs(context, view, settings);
  const [node] = due;
  if (!node || view.isPaused) return;
  if (tooMany) return context.events.warning(node.metadata.name, "RepairsPaused", tooMany);
  const first: Repair = {
    action: "reboot",
    step: "stop",
    since: timeOf(view),
    count: (repairOf(node)?.count ?? 0) + 1,
  };
  const reason = `it has been unready for more than ${formatDuration(settings.after)}`;
  await new NodeRepair(context, view, settings, node, first).begin(reason);
}
