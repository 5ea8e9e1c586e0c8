import type { Node, Pod } from "../../lib/kube";
import type { DrainSettings, NodeDrain } from "../../lib/model/drain-request";
import type { HealthRequest } from "../../lib/model/health-request";
import type { ManagedNodes } from "../../lib/model/managed-nodes";
import { revisionOf } from "../../lib/model/revision";
import { removeNode } from "../../lib/operations/drain/drain";
import type { Routes } from "../../lib/operations/drain/reach-api";
import { reconcile, type ReconcileOptions } from "../../lib/operations/reconcile/reconcile";
import { pollUntil } from "../../lib/util/poll";
import type { ApiServer } from "./api-server";
import { ClusterObjects } from "./cluster-objects";

const PODS = "/api/v1/namespaces/kube-system/pods";
const COMPONENTS = ["etcd", "kube-apiserver", "kube-controller-manager", "kube-scheduler"];
/** A timeout for operations that should succeed. No test waits for it to expire. */
export const PLENTY_MS = 60_000;

export function requestFor({ nodes }: ManagedNodes, more: HealthRequest = {}): HealthRequest {
  const withRole = (wanted: string): { id: string }[] =>
    nodes.filter(({ role }) => role === wanted).map(({ name }) => ({ id: name }));
  const expects = { controlPlanePods: true, etcdPods: true, reachableKubelets: true };
  return { controlPlaneNodes: withRole("control-plane"), workerNodes: withRole("worker"), expects, ...more };
}

export interface DrainCase extends Partial<DrainSettings> {
  readonly order?: Partial<NodeDrain>;
  readonly routes?: Partial<Routes>;
  readonly timeoutMs?: number;
}

/** Simulates the kubelets and controllers that a bare API server lacks. */
export class SimulatedCluster {
  readonly objects: ClusterObjects;
  readonly lines: string[] = [];
  private readonly plannedAt = new Date(Date.now() + PLENTY_MS).toISOString();
  readonly log = (line: string): void => void this.lines.push(line);

  constructor(readonly server: ApiServer) {
    this.objects = new ClusterObjects(server.client);
  }

  /** Registers the nodes as running their current configs. */
  async boot({ model, nodes }: ManagedNodes): Promise<void> {
    await Promise.all(
      nodes.map(async (node) => {
        const { name, role, address } = node;
        await this.objects.node(name, { role: role === "worker" ? undefined : role, addresses: [address] });
        const components = role === "worker" ? [] : COMPONENTS;
        await Promise.all(components.map((component) => this.mirrorPod(component, name, address)));
        await this.annotate(name, { revision: revisionOf(model, node), addons: revisionOf(model, node) });
      }),
    );
  }

  reconcile(
    managed: ManagedNodes,
    more: HealthRequest = {},
    timeoutMs = PLENTY_MS,
    servers?: ReconcileOptions["servers"],
  ): Promise<void> {
    return reconcile(this.server.client, managed, requestFor(managed, more), {
      deadline: Date.now() + timeoutMs,
      log: this.log,
      servers,
      controller: { program: () => "" },
    });
  }

  /** Runs a node's drain. `nodes` are those still in the code, and the `named` nodes have a new entry in `replace`. */
  drain(node: string, { order, routes, timeoutMs = PLENTY_MS, ...given }: DrainCase = {}): Promise<void> {
    const settings: DrainSettings = {
      nodes: given.named ?? [],
      named: [],
      controlPlanes: ["cp"],
      etcdMembers: ["cp"],
      maxUnavailable: 1,
      recoveryAdvice: "set replace.recovery",
      healthEnabled: true,
      addsPoolsOnly: false,
      ...given,
    };
    const replacements = settings.named.includes(node) ? { "replace.servers": "new" } : {};
    return removeNode(
      { client: this.server.client, ...routes },
      { node, serverId: `server-of-${node}`, plannedAt: this.plannedAt, settings, replacements, ...order },
      { deadline: Date.now() + timeoutMs, log: this.log },
    );
  }

  node(name: string): Promise<Node | undefined> {
    return this.server.client.find<Node>(`/api/v1/nodes/${name}`);
  }

  async patch(name: string, patch: object): Promise<void> {
    await this.server.client.mergePatch(`/api/v1/nodes/${name}`, patch);
  }

  annotate(name: string, values: Record<string, string | null>): Promise<void> {
    const annotations = Object.fromEntries(
      Object.entries(values).map(([key, value]) => [`kube-cluster/${key}`, value]),
    );
    return this.patch(name, { metadata: { annotations } });
  }

  /** Creates a Ready pod. It has no grace period, so an eviction deletes it immediately. */
  async pod(name: string, nodeName: string, metadata: object = {}, more: object = {}): Promise<void> {
    const spec = {
      nodeName,
      terminationGracePeriodSeconds: 0,
      ...more,
      containers: [{ name: "main", image: "example.invalid/main" }],
    };
    await this.server.client.request("POST", PODS, {
      body: { metadata: { name, labels: { app: name }, ...metadata }, spec },
    });
    const status = { phase: "Running", conditions: [{ type: "Ready", status: "True" }] };
    await this.server.client.mergePatch(`${PODS}/${name}/status`, { status });
  }

  async mirrorPod(component: string, node: string, podIP: string): Promise<void> {
    const name = `${component}-${node}`;
    await this.pod(name, node, { labels: { component }, annotations: { "kubernetes.io/config.mirror": "1" } });
    await this.server.client.mergePatch(`${PODS}/${name}/status`, { status: { podIP } });
  }

  async pods(): Promise<string[]> {
    return (await this.server.client.list<Pod>(PODS)).map(({ metadata }) => metadata.name);
  }

  /** Creates or updates the PodDisruptionBudget of an app. */
  async budget(app: string, disruptionsAllowed: number, name = `${app}-budget`): Promise<void> {
    const path = `/apis/policy/v1/namespaces/kube-system/poddisruptionbudgets/${name}`;
    const spec = { minAvailable: 1, selector: { matchExpressions: [{ key: "app", operator: "In", values: [app] }] } };
    const body = { apiVersion: "policy/v1", kind: "PodDisruptionBudget", metadata: { name }, spec };
    await this.server.client.request("PATCH", path, {
      body,
      contentType: "application/apply-patch+yaml",
      query: { fieldManager: "test" },
    });
    const status = { observedGeneration: 1, disruptionsAllowed, currentHealthy: 1, desiredHealthy: 1, expectedPods: 1 };
    await this.server.client.mergePatch(`${path}/status`, { status });
  }

  async untilLogged(text: string): Promise<void> {
    await pollUntil({ deadline: Infinity, pauseMs: 20 }, () =>
      Promise.resolve(this.lines.find((line) => line.includes(text))),
    );
  }
}
