// The scaled nodes as the autoscaler sees them: a group for each pool and zone. The cloud's list of servers is the only
// record of a group's size, so a killed controller has nothing to recover.
import { randomUUID } from "node:crypto";
import { type KubeObject, METADATA_ONLY, type Node } from "../kube";
import { CloudRefusalError, type ScaledServer } from "../model/node-servers";
import { SCALED_LABEL, type ScaledNode } from "../model/scaled-pool";
import { CREATE_LEASE, releaseLease, takeLease } from "../operations/controller/leases";
import { readPayload, readPools, type StoredPool } from "../operations/controller/read-pools";
import { nodePath } from "../operations/objects/nodes-and-pods";
import { readRecord } from "../operations/objects/record";
import { forEachLimited } from "../util/concurrency";
import { type Context, serversOf } from "./context";
import { refuseLosingVolumes } from "./local-data";
import type { NodeName } from "./protocol";
import { templateNode } from "./template-node";
import { isDeploying } from "./view";

const REQUESTS_AT_ONCE = 8;
/** A change lists the servers again after this long. No other pod can have created one since, because a change of leader takes 15 s. */
const FRESH_MS = 10_000;
/** The cloud may still act on a request whose answer was lost. Until then, no second server is asked for on its port. */
const CREATION_SECONDS = 120;

export interface Group {
  readonly id: string;
  readonly pool: StoredPool;
  readonly scaling: NonNullable<StoredPool["scaling"]>;
  readonly zone?: string;
  readonly members: readonly ScaledNode[];
  /** Whether a deploy is updating nodes, so that none may be removed. */
  readonly isPaused: boolean;
  /** They include those that are being deleted, which still hold their ports. */
  servers: readonly ScaledServer[];
}

export const sizeOf = ({ servers }: Group): number => servers.filter(({ state }) => state !== "deleting").length;

function groupsOf(pool: StoredPool, all: readonly ScaledServer[], isPaused: boolean): Group[] {
  const { name, scaled, scaling } = pool;
  return [...new Set(scaled.map(({ zone }) => zone))].flatMap((zone) => {
    const members = scaled.filter((node) => node.zone === zone);
    const ports = new Set(members.map(({ port }) => port));
    const servers = all.filter(({ port }) => ports.has(port));
    return scaling
      ? [{ id: zone === undefined ? name : `${name}/${zone}`, pool, scaling, zone, members, isPaused, servers }]
      : [];
  });
}

/** A Node has no provider id until the cloud controller has seen it. A name alone could be that of an earlier server. */
function serverOf({ servers }: Group, { providerId, name }: NodeName): ScaledServer | undefined {
  return servers.find((server) => (providerId ? server.providerId === providerId : server.node === name));
}

export class NodeGroups {
  private latest?: { readonly groups: readonly Group[]; readonly readAt: number };
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly context: Context) {}

  refresh(): Promise<unknown> {
    return this.inTurn(() => this.read());
  }

  async all(): Promise<readonly Group[]> {
    return this.latest?.groups ?? this.inTurn(() => this.read());
  }

  async named(id: string): Promise<Group> {
    return withId(await this.all(), id);
  }

  async of(node: NodeName): Promise<Group | undefined> {
    return (await this.all()).find((group) => serverOf(group, node));
  }

  async template(id: string): Promise<Uint8Array> {
    const { context } = this;
    const { pool, scaling, zone } = await this.named(id);
    const { labels = {} } = (await context.client().get<Node>(nodePath(context.ownNode))).metadata;
    const size = await (await serversOf(context)).sizeOf(scaling.template, zone, labels);
    return templateNode(pool, size, scaling.reservations);
  }

  /** Throws if the cloud refuses a server, as for a full quota. The autoscaler then tries another group. */
  increase(id: string, delta: number): Promise<void> {
    return this.change(id, async (group) => {
      const free = await this.freeMembers(group);
      if (delta < 1 || delta > free.length)
        throw new Error(`cannot add ${delta} nodes to ${id}, which has room for ${free.length}`);
      await forEachLimited(Array.from({ length: delta }), REQUESTS_AT_ONCE, async () => {
        for (let member = free.shift(); member; member = free.shift()) if (await this.create(group, member)) return;
        throw new Error(`every free node of ${id} is being created or removed, or lacks its port`);
      });
    });
  }

  /** The autoscaler has drained these nodes. The cloud controller deletes their Nodes once the servers are gone. */
  remove(id: string, nodes: readonly NodeName[]): Promise<void> {
    return this.change(id, async (group) => {
      const servers = nodes.map((node) => {
        const server = serverOf(group, node);
        if (!server) throw new Error(`${node.name} (${node.providerId}) is not a scaled node of ${id}`);
        return server;
      });
      if (servers.some(({ creationError }) => !creationError) && (await isDeploying(this.context.client())))
        throw new Error("a deploy is updating nodes, so none is removed now");
      for (const server of servers) await refuseLosingVolumes(this.context, server.node);
      await forEachLimited(servers, REQUESTS_AT_ONCE, (server) =>
        this.delete(group, server, "the autoscaler has removed it"),
      );
    });
  }

  /** One change at a time, so that a list from before a change never replaces one from after it. */
  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.queue.then(work);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private change(id: string, work: (group: Group) => Promise<void>): Promise<void> {
    return this.inTurn(async () => {
      if ((await readRecord(this.context.client()))?.deleting) throw new Error("the cluster is being destroyed");
      const { groups = [], readAt = 0 } = this.latest ?? {};
      await work(withId(Date.now() - readAt < FRESH_MS ? groups : await this.read(), id));
    });
  }

  private async read(): Promise<readonly Group[]> {
    const { context } = this;
    const [client, cloud] = [context.client(), await serversOf(context)];
    const [pools, servers, isPaused] = await Promise.all([readPools(client), cloud.listScaled(), isDeploying(client)]);
    const groups = pools.flatMap((pool) => groupsOf(pool, servers, isPaused));
    this.latest = { groups, readAt: Date.now() };
    for (const group of groups) await this.deleteDuplicates(group);
    for (const { node, creationError } of servers)
      if (creationError) await context.events.warning(node, "ScaleUpFailed", creationError.message);
    return groups;
  }

  /** A request that reached the cloud after its lease had expired can make a second server. Only one gets the port. */
  private async deleteDuplicates(group: Group): Promise<void> {
    const live = group.servers.filter(({ state }) => state !== "deleting");
    const firstOn = new Map(live.toReversed().map((server) => [server.port, server]));
    for (const port of new Set(live.filter((server) => firstOn.get(server.port) !== server).map((each) => each.port))) {
      const holder = await (await serversOf(this.context)).serverOn(port);
      const rivals = live.filter((server) => server.port === port);
      if (!rivals.some(({ id }) => id === holder)) continue;
      for (const server of rivals.filter(({ id }) => id !== holder))
        await this.delete(group, server, "another server has its port");
    }
  }

  /** A name whose Node still exists comes last, because a new server would have to wait until that is deleted. */
  private async freeMembers({ members, servers }: Group): Promise<ScaledNode[]> {
    const taken = new Set(servers.map(({ port }) => port));
    const registered = new Set<string>();
    const options = { query: { labelSelector: SCALED_LABEL, limit: 100 }, headers: METADATA_ONLY };
    for await (const page of this.context.client().pages<KubeObject>("/api/v1/nodes", options))
      for (const { metadata } of page) registered.add(metadata.name);
    const free = members.filter(({ port }) => !taken.has(port));
    return free.sort((a, b) => Number(registered.has(a.name)) - Number(registered.has(b.name)));
  }

  /** Returns false if this node cannot be used now. */
  private async create(group: Group, member: ScaledNode): Promise<boolean> {
    const { client, events } = this.context;
    const [servers, lease] = [await serversOf(this.context), CREATE_LEASE + member.name];
    if ((await servers.serverOn(member.port)) !== "") {
      await events.warning(member.name, "ScaleUpFailed", "its port is deleted, or another server has it");
      return false;
    }
    if (!(await takeLease(client(), lease, randomUUID(), CREATION_SECONDS))) return false;
    const payload = await readPayload(client(), member.name);
    const server =
      payload &&
      (await servers.create(group.scaling.template, member, payload).catch(async (error: unknown) => {
        if (error instanceof CloudRefusalError) await releaseLease(client(), lease);
        await events.warning(member.name, "ScaleUpFailed", (error as Error).message);
        throw error;
      }));
    if (server) group.servers = [...group.servers, server];
    await releaseLease(client(), lease);
    if (server) await events.normal(member.name, "ServerCreated", `the autoscaler has added it to ${group.id}`);
    return server !== undefined;
  }

  private async delete(group: Group, server: ScaledServer, reason: string): Promise<void> {
    if (server.state === "deleting") return;
    await (await serversOf(this.context)).delete(server);
    group.servers = group.servers.map((each) => (each.id === server.id ? { ...each, state: "deleting" } : each));
    await this.context.events.normal(server.node, "ServerDeleted", reason);
  }
}

function withId(groups: readonly Group[], id: string): Group {
  const group = groups.find((each) => each.id === id);
  if (!group) throw new Error(`there is no group "${id}"`);
  return group;
}
