import { isApiError } from "../http/errors";
import type { ServerReport } from "../model/cloud";
import { PORTS } from "../model/ports";
import { OpenStack, providerLogin } from "./api";
import type { ConfigSearchPaths, FloatingIp, Port, ProviderSettings, Server } from "./api";
import { describeServer } from "./console";
import { NAME_KEY } from "./ownership/owners";

const NOT_RUNNING = [
  "SHUTOFF",
  "ERROR",
  "DELETED",
  "SOFT_DELETED",
  "SHELVED",
  "SHELVED_OFFLOADED",
  "SUSPENDED",
  "PAUSED",
];
/** The power state of a running server. Nova can report ERROR for such a server, as after a failed migration. */
const POWERED_ON = 1;

function isDown(server: Server): boolean {
  const stillRuns = server.status === "ERROR" && server["OS-EXT-STS:power_state"] === POWERED_ON;
  return NOT_RUNNING.includes(server.status) && !stillRuns;
}

/** Returns the servers of every cluster of that name. */
export function clusterServers(cloud: OpenStack, name: string): Promise<Server[]> {
  return cloud.list<Server>("compute", "/servers/detail", "servers", { tags: `${NAME_KEY}=${name}` });
}

/** Asks Nova about a cluster's servers. They are found through their ports, which remain when a server is deleted. */
export class ServerStates {
  private session?: Promise<OpenStack>;
  private readonly tags: string;

  constructor(
    clusterId: string,
    private readonly provider: ProviderSettings = {},
    private readonly where?: ConfigSearchPaths,
  ) {
    this.tags = `kube-cluster-id=${clusterId}`;
  }

  async stoppedServers(nodes: readonly string[]): Promise<string[]> {
    const cloud = await this.connect();
    const ports = await Promise.all(nodes.map((name) => this.portOf(cloud, name)));
    // In another project or region, every server would seem to be gone.
    if (!ports.some(Boolean)) throw new Error("the login's project and region contain no port of this cluster");
    const servers = await Promise.all(nodes.map((name, index) => this.serversOf(cloud, name, ports[index])));
    return nodes.filter((_, index) => servers[index]?.every(isDown));
  }

  async describe(node: string): Promise<ServerReport | undefined> {
    const cloud = await this.connect();
    const [server] = await this.serversOf(cloud, node, await this.portOf(cloud, node));
    return server && describeServer(cloud, server);
  }

  /** Returns the current API URLs. A recreated floating IP has another address than the one stored in a drain. */
  async endpoints(): Promise<string[]> {
    const cloud = await this.connect();
    const ips = await cloud.list<FloatingIp>("network", "/floatingips", "floatingips", { tags: this.tags });
    return ips.map((ip) => `https://${ip.floating_ip_address}:${PORTS.api}`);
  }

  private async portOf(cloud: OpenStack, name: string): Promise<Port | undefined> {
    const ports = await cloud.list<Port>("network", "/ports", "ports", { name, tags: this.tags });
    return ports.find((port) => port.name === name && port.tags?.includes(this.tags));
  }

  private async serversOf(cloud: OpenStack, name: string, port: Port | undefined): Promise<Server[]> {
    if (!port?.device_id) {
      const servers = await cloud.list<Server>("compute", "/servers/detail", "servers", { name });
      return servers.filter((server) => server.name === name);
    }
    try {
      return [(await cloud.request<{ server: Server }>("compute", "GET", `/servers/${port.device_id}`)).server];
    } catch (error) {
      if (!isApiError(error, "not-found")) throw error;
      // A proxy in front of Nova can answer 404 too, so confirm with the server list.
      return this.serversOf(cloud, name, undefined);
    }
  }

  connect(): Promise<OpenStack> {
    return (this.session ??= OpenStack.connect(providerLogin(this.provider, this.where)).catch((error: unknown) => {
      // A refused password is not tried again, because Keystone could lock the user.
      if (isApiError(error, "retryable")) this.session = undefined;
      throw error;
    }));
  }
}
