// Implements `ServerUpdater` with Nova's rebuild and resize, which keep a server's id, port and volumes.
import type { ChangeOutcome, ServerChange, ServerUpdater, WantedServer } from "../../model/server-updates";
import { forEachLimited } from "../../util/concurrency";
import { LABEL_VALUE } from "../../util/label-value";
import type { StepOptions } from "../../util/step-options";
import { abridge } from "../../util/text";
import { Search } from "../adoption/search";
import type { OpenStack } from "../api";
import { ID_KEY } from "../ownership/owners";
import { changeServer, needsRebuild } from "./change-server";
import { switchMembersOf } from "./members";
import { UPDATING_KEY } from "./metadata-keys";
import { isUpdating, type NovaServer, READS_AT_ONCE, readServer, WITH_FLAVOR_ID } from "./nova-server";
import { FactFinder, type Facts, obstaclesIn } from "./obstacles";
import { missingHosts } from "./resize-hosts";

function refuse(lines: readonly string[]): void {
  if (lines.length > 0)
    throw new Error(["The cloud cannot update these servers, so no node was drained:", ...lines].join("\n"));
}

function listServers(cloud: OpenStack, clusterId: string): Promise<NovaServer[]> {
  return cloud.list("compute", "/servers/detail", "servers", { tags: `${ID_KEY}=${clusterId}` }, WITH_FLAVOR_ID);
}

export class NovaUpdater implements ServerUpdater {
  private readonly search: Search;

  /** Throws if the login is for another project or region than the cluster. */
  static async connect(cloud: OpenStack, clusterId: string): Promise<NovaUpdater> {
    const servers = await listServers(cloud, clusterId);
    if (servers.length === 0) throw new Error("the login's project and region contain no server of this cluster");
    return new NovaUpdater(cloud, clusterId, servers);
  }

  private constructor(
    private readonly cloud: OpenStack,
    private readonly clusterId: string,
    /** Serves only the first search, because the servers may change after it. */
    private firstList?: readonly NovaServer[],
  ) {
    this.search = new Search(cloud, clusterId);
  }

  async findChanges(servers: readonly WantedServer[], options: StepOptions): Promise<ServerChange[]> {
    const cloud = this.cloud.withRetries(options);
    const listed = this.firstList ?? (await listServers(cloud, this.clusterId));
    this.firstList = undefined;
    const byId = new Map(listed.map((server) => [server.id, server]));
    const changes: ServerChange[] = [];
    await forEachLimited(servers, READS_AT_ONCE, async (wanted) => {
      const server = byId.get(wanted.id) ?? (await readServer(cloud, wanted.id));
      const change = {
        ...wanted,
        needsRebuild: await needsRebuild(cloud, server, wanted.image),
        needsResize: server.flavor.id !== wanted.flavor,
        isUnfinished: isUpdating(server),
      };
      if (change.needsRebuild || change.needsResize || change.isUnfinished) changes.push(change);
    });
    return changes;
  }

  async refuseImpossible(changes: readonly ServerChange[], options: StepOptions): Promise<void> {
    const finder = new FactFinder(this.cloud.withRetries(options));
    const due = changes.filter((change) => change.needsRebuild || change.needsResize);
    const all: Facts[] = [];
    await forEachLimited(due, READS_AT_ONCE, async (change) => void all.push(await finder.factsOf(change)));
    const lines = obstaclesIn(all, await finder.limits()).map(
      ([obstacle, nodes]) => `- ${abridge(nodes.sort(), 5).join(", ")}: ${obstacle}.`,
    );
    refuse(lines);
  }

  async refuseWithoutHost(resizes: readonly ServerChange[], options: StepOptions): Promise<void> {
    refuse(await missingHosts(this.cloud.withRetries(options), resizes, options));
  }

  apply(change: ServerChange, payload: string, options: StepOptions): Promise<ChangeOutcome> {
    return changeServer(this.cloud.withRetries(options), change, payload, options);
  }

  async finish({ id }: ServerChange, options: StepOptions): Promise<string> {
    const cloud = this.cloud.withRetries(options);
    type Reply = { server: { flavor: { original_name: string } } };
    const [{ server }] = await Promise.all([
      cloud.request<Reply>("compute", "GET", `/servers/${id}`),
      cloud.delete("compute", `/servers/${id}/metadata/${UPDATING_KEY}`),
    ]);
    const name = server.flavor.original_name;
    // The cloud controller makes the same choice.
    return LABEL_VALUE.test(name) ? name : (await readServer(cloud, id)).flavor.id;
  }

  setReceivesTraffic(node: string, isOn: boolean, options: StepOptions): Promise<void> {
    return switchMembersOf(this.cloud.withRetries(options), this.search, node, isOn, options.deadline);
  }
}
