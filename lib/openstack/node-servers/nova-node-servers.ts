// Implements `NodeServers`. A server counts as the cluster's only if both its tag and its ownership id say so.
import { posix } from "node:path";
import { ignoring, isApiError } from "../../http/errors";
import {
  CloudRefusalError,
  type NodeServer,
  type NodeServers,
  type Payload,
  type ScaledServer,
  type ServerSize,
} from "../../model/node-servers";
import type { ScaledNode } from "../../model/scaled-pool";
import { Search } from "../adoption/search";
import type { OpenStack, Port } from "../api";
import { ID_KEY, isScaledServer, SCALED_KEY } from "../ownership/owners";
import { constructPathOf, OWNED_KINDS, OWNERSHIP_KEY, ownershipId } from "../ownership/ownership-id";
import { rebuildRequest } from "../server-updates/change-server";
import { switchMembersOf } from "../server-updates/members";
import { PORT_KEY, REPAIR_KEY, REVISION_KEY, SETTINGS_KEY } from "../server-updates/metadata-keys";
import { act, imageOf, type NovaServer, readServer, WITH_FLAVOR_ID } from "../server-updates/nova-server";
import { requestDeletion, WITH_TAGS } from "../server-updates/trial-server";
import { lacksFault, toNodeServer, toScaledServer } from "./describe";
import { sizeOf } from "./size";
import { type ServerTemplate, settingsHash } from "./template";

const WITH_VOLUME_TYPE = "2.67";
/** Small pages keep the controller's memory low. */
const PAGE_SIZE = "100";
const MEMBERS_MS = 20_000;

function refusal(error: unknown): never {
  const isAnswer = isApiError(error) && error.status !== undefined && error.status < 500;
  throw isAnswer ? new CloudRefusalError(error.reason) : error;
}

function rootDisk({ image, bootVolume }: ServerTemplate): object {
  if (!bootVolume) return { imageRef: image };
  const source = { boot_index: 0, source_type: "image", uuid: image, delete_on_termination: true };
  const volume = { destination_type: "volume", volume_size: bootVolume.sizeGiB, volume_type: bootVolume.type };
  return { block_device_mapping_v2: [{ ...source, ...volume }] };
}

export class NovaNodeServers implements NodeServers<ServerTemplate> {
  /** A repeated request could create a second server, or rebuild one twice. */
  private readonly once: OpenStack;

  constructor(
    private readonly cloud: OpenStack,
    private readonly clusterId: string,
  ) {
    this.once = cloud.withRetries({ deadline: 0, log: () => undefined });
  }

  async listScaled(node?: string): Promise<ScaledServer[]> {
    const servers: ScaledServer[] = [];
    for await (const server of this.scaledServers(node)) {
      const again = lacksFault(server) && (await readServer(this.cloud, server.id).catch(ignoring("not-found")));
      servers.push(toScaledServer(again || server));
    }
    return servers;
  }

  async differing(template: ServerTemplate, nodes: readonly ScaledNode[], isRolled: boolean): Promise<string[]> {
    const byPort = new Map(nodes.map((node) => [node.port, node]));
    const names: string[] = [];
    for await (const server of this.scaledServers()) {
      const node = byPort.get(server.metadata?.[PORT_KEY] ?? "");
      if (!node) continue;
      const isSame =
        server.metadata?.[SETTINGS_KEY] === settingsHash(template, node) &&
        (isRolled || (server.flavor.id === template.flavor && (await imageOf(this.cloud, server)) === template.image));
      if (!isSame) names.push(node.name);
    }
    return names.sort();
  }

  async serverOn(port: string): Promise<string | undefined> {
    // A list proves that a port is gone. A 404 could also come from a proxy in front of Neutron.
    return (await this.cloud.list<Port>("network", "/ports", "ports", { id: port }))[0]?.device_id;
  }

  async find(node: string, id: string): Promise<NodeServer | undefined> {
    const server = await readServer(this.cloud, id).catch(ignoring("not-found"));
    return server?.name === node && this.isOurs(server) ? toNodeServer(server) : undefined;
  }

  sizeOf(template: ServerTemplate, zone: string | undefined, peerLabels: ServerSize["labels"]): Promise<ServerSize> {
    return sizeOf(this.cloud, template, zone, peerLabels);
  }

  async create(template: ServerTemplate, node: ScaledNode, payload: Payload): Promise<ScaledServer> {
    const { clusterId } = this;
    const { port } = await this.cloud.request<{ port: Port }>("network", "GET", `/ports/${node.port}`).catch(refusal);
    const path = constructPathOf(port, OWNED_KINDS.openstack_networking_port_v2, clusterId);
    if (path === undefined) throw new CloudRefusalError(`the port ${port.id} is not this cluster's`);
    // With an ownership id, a destroy finds the server among those that the state lacks.
    const metadata = {
      [OWNERSHIP_KEY]: ownershipId(clusterId, posix.join(path, "../server")),
      [PORT_KEY]: node.port,
      [REVISION_KEY]: payload.revision,
      [SETTINGS_KEY]: settingsHash(template, node),
    };
    const body = {
      server: {
        name: node.name,
        flavorRef: template.flavor,
        ...rootDisk(template),
        availability_zone: node.zone,
        networks: [{ port: node.port }],
        config_drive: template.configDrive,
        user_data: Buffer.from(payload.ignition).toString("base64"),
        tags: [...template.tags, `${SCALED_KEY}=${clusterId}`],
        metadata,
      },
      "os:scheduler_hints": template.group && { group: template.group },
    };
    const version = template.bootVolume?.type ? WITH_VOLUME_TYPE : WITH_TAGS;
    const { server } = await this.once
      .request<{ server: { id: string } }>("compute", "POST", "/servers", body, version)
      .catch(refusal);
    return toScaledServer({ id: server.id, name: node.name, status: "BUILD", metadata });
  }

  delete({ id }: ScaledServer): Promise<void> {
    return requestDeletion(this.cloud, id);
  }

  stop({ id }: NodeServer): Promise<void> {
    return act(this.once, id, { "os-stop": null }).catch(refusal);
  }

  start({ id }: NodeServer): Promise<void> {
    return act(this.once, id, { "os-start": null }).catch(refusal);
  }

  async rebuild({ id }: NodeServer, { ignition }: Payload, repairId: string): Promise<void> {
    const server = await readServer(this.cloud, id);
    const image = await imageOf(this.cloud, server);
    if (!image) throw new CloudRefusalError("its image is unknown");
    const { action, microversion } = rebuildRequest(server, image, ignition, { [REPAIR_KEY]: repairId });
    await act(this.once, id, action, microversion).catch(refusal);
  }

  setReceivesTraffic(node: string, isOn: boolean): Promise<void> {
    return switchMembersOf(this.cloud, new Search(this.cloud, this.clusterId), node, isOn, Date.now() + MEMBERS_MS);
  }

  private isOurs(server: NovaServer): boolean {
    const { clusterId } = this;
    const path = constructPathOf(server, OWNED_KINDS.openstack_compute_instance_v2, clusterId);
    return path !== undefined && (server.tags ?? []).includes(`${ID_KEY}=${clusterId}`);
  }

  private async *scaledServers(node?: string): AsyncGenerator<NovaServer> {
    const query = { tags: `${SCALED_KEY}=${this.clusterId}`, limit: PAGE_SIZE, ...(node && { name: node }) };
    for await (const page of this.cloud.pages<NovaServer>(
      "compute",
      "/servers/detail",
      "servers",
      query,
      WITH_FLAVOR_ID,
    ))
      // Nova takes a name as a pattern.
      yield* page.filter((server) => this.isOurs(server) && isScaledServer(server) && (!node || server.name === node));
  }
}
