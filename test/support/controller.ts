// Runs the controller's parts against a real API server, with only the rights that the gate grants them.
import type { Context } from "../../lib/controller/context";
import { EventRecorder } from "../../lib/controller/events";
import { readView, type View } from "../../lib/controller/view";
import { ApiClient } from "../../lib/kube";
import { CONTROLLER, type ControllerSettings } from "../../lib/model/controller";
import type { ManagedNodes } from "../../lib/model/managed-nodes";
import type { NodeServers, Payload, ScaledServer } from "../../lib/model/node-servers";
import type { ScaledNode } from "../../lib/model/scaled-pool";
import { EVENTS_PATH, readActivity } from "../../lib/operations/controller/activity";
import { createNamespace, installController } from "../../lib/operations/controller/install";
import { publishPools } from "../../lib/operations/controller/publish-pools";
import { NAMESPACE_PATH } from "../../lib/operations/controller/read-pools";
import { updateRecord } from "../../lib/operations/objects/record";
import { withStack } from "../../lib/operations/objects/record-changes";
import { pollUntil } from "../../lib/util/poll";
import type { ApiServer } from "./api-server";
import { PLENTY_MS, SimulatedCluster } from "./simulated-cluster";

/** Servers that change at once. The lab's tests use Nova. */
export class MemoryServers implements NodeServers {
  servers: ScaledServer[] = [];
  /** Each change, such as "stop w1". */
  readonly calls: string[] = [];
  readonly payloads: Payload[] = [];
  /** What a call throws instead, by its first word. */
  errors: Record<string, Error> = {};

  add(node: string, more: Partial<ScaledServer> = {}): ScaledServer {
    const id = more.id ?? `server-of-${node}`;
    const server = {
      id,
      node,
      providerId: `cloud:///${id}`,
      state: "running" as const,
      status: "ACTIVE",
      port: "",
      revision: "",
      ...more,
    };
    this.servers.push(server);
    return server;
  }

  private change(verb: string, { id, node }: { id: string; node: string }, to: Partial<ScaledServer>): Promise<void> {
    const error = this.errors[verb];
    if (error) return Promise.reject(error);
    this.calls.push(`${verb} ${node}`);
    this.servers = this.servers.map((server) => (server.id === id ? { ...server, ...to } : server));
    return Promise.resolve();
  }

  listScaled = (node?: string) =>
    Promise.resolve(this.servers.filter((each) => each.port && (!node || each.node === node)));
  differing = () => Promise.resolve([]);
  serverOn = (port: string) => Promise.resolve(this.servers.find((each) => each.port === port)?.id ?? "");
  find = (node: string, id: string) =>
    Promise.resolve(this.servers.find((each) => each.id === id && each.node === node));
  sizeOf = (_: unknown, zone = "") =>
    Promise.resolve({ cpus: 4, memoryMiB: 8192, diskGiB: 47, labels: { "topology.kubernetes.io/zone": zone } });
  stop: NodeServers["stop"] = (server) => this.change("stop", server, { state: "stopped" });
  start: NodeServers["start"] = (server) => this.change("start", server, { state: "running" });
  delete: NodeServers["delete"] = (server) => this.change("delete", server, { port: "" });
  setReceivesTraffic = (node: string, isOn: boolean) => this.change(isOn ? "enable" : "disable", { id: "", node }, {});
  rebuild: NodeServers["rebuild"] = (server, payload, rebuiltFor) => {
    this.payloads.push(payload);
    return this.change("rebuild", server, { rebuiltFor });
  };

  async create(_: unknown, { name, port }: ScaledNode, payload: Payload): Promise<ScaledServer> {
    await this.change("create", { id: "", node: name }, {});
    this.payloads.push(payload);
    return this.add(name, { port, state: "creating", revision: payload.revision });
  }
}

export class ControlledCluster extends SimulatedCluster {
  readonly servers = new MemoryServers();
  readonly context: Context;

  constructor(server: ApiServer) {
    super(server);
    const own = new ApiClient(server.connectionFor(`system:serviceaccount:${CONTROLLER}:${CONTROLLER}`));
    const [client, servers] = [() => own, () => Promise.resolve(this.servers)];
    this.context = { client, servers, events: new EventRecorder(client, this.log), ownNode: "cp1", log: this.log };
  }

  /** Boots the fixed nodes, puts the workers into the pool "web", and does what the gate does for the controller. */
  async install(stack: ManagedNodes, settings: ControllerSettings): Promise<ManagedNodes> {
    const { client } = this.server;
    const managed: ManagedNodes = {
      ...stack,
      nodes: stack.nodes.map((node) => (node.role === "worker" ? { ...node, pool: "web" } : node)),
      serverIds: Object.fromEntries(stack.nodes.map(({ name }) => [name, this.servers.add(name).id])),
      repairsNodes: settings.autoRepair && true,
      controller: settings,
    };
    const deadline = Date.now() + PLENTY_MS;
    await Promise.all([
      this.boot(managed),
      createNamespace(client, deadline),
      updateRecord(client, withStack(managed, {})),
    ]);
    const leftovers = [
      EVENTS_PATH,
      `${NAMESPACE_PATH}/configmaps`,
      `/apis/coordination.k8s.io/v1/namespaces/${CONTROLLER}/leases`,
    ];
    await Promise.all(leftovers.map((path) => client.request("DELETE", path)));
    await installController(client, settings, managed.model.shared, "", deadline);
    await publishPools(client, managed, deadline);
    // The API server learns of a new role through a watch.
    await pollUntil({ deadline, pauseMs: 50 }, () => this.view().catch(() => undefined));
    return managed;
  }

  /** What the controller would see this much later. */
  async view(laterMs = 0): Promise<View> {
    const view = await readView(this.context.client());
    return { ...view, now: view.now + laterMs };
  }

  async setStatus(node: string, status: object): Promise<void> {
    await this.server.client.mergePatch(`/api/v1/nodes/${node}/status`, { status });
  }

  setReady(node: string, isReady: boolean): Promise<void> {
    const condition = {
      type: "Ready",
      status: isReady ? "True" : "Unknown",
      lastTransitionTime: new Date().toISOString(),
    };
    return this.setStatus(node, { conditions: [condition] });
  }

  /** Gives the node a local volume of the claim default/db. */
  async localVolume(node: string): Promise<void> {
    const matchExpressions = [{ key: "disk", operator: "Exists" }];
    const spec = {
      local: { path: "/data" },
      claimRef: { namespace: "default", name: "db" },
      capacity: { storage: "1Gi" },
      accessModes: ["ReadWriteOnce"],
      nodeAffinity: { required: { nodeSelectorTerms: [{ matchExpressions }] } },
    };
    await this.server.client.request("POST", "/api/v1/persistentvolumes", {
      body: { metadata: { generateName: "local-" }, spec },
    });
    await this.patch(node, { metadata: { labels: { disk: "" } } });
  }

  activity() {
    return readActivity(this.server.client, {}, AbortSignal.timeout(PLENTY_MS));
  }

  async events(): Promise<string[]> {
    return (await this.activity()).events.map(({ object, reason }) => `${object} ${reason}`);
  }
}
