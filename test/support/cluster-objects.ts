import { isApiError } from "../../lib/http/errors";
import type { ApiClient, KubeObject } from "../../lib/kube";

const NODES = "/api/v1/nodes";
const LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases";
const PODS = "/api/v1/namespaces/kube-system/pods";
const APPS = "/apis/apps/v1/namespaces/kube-system";

export const NODE_VERSION = "v1.34.3";

export interface NodeOptions {
  readonly role?: "control-plane" | "etcd";
  readonly addresses?: readonly string[];
  /** @default "True" */
  readonly ready?: "True" | "False" | "Unknown";
  /** @default 0 */
  readonly leaseAgeMs?: number;
  readonly version?: string;
  readonly spec?: object;
  readonly status?: object;
}

/** Writes to a bare API server what kubelets and controllers would. Workloads and pods go to kube-system. */
export class ClusterObjects {
  constructor(private readonly client: ApiClient) {}

  async node(name: string, options: NodeOptions = {}): Promise<void> {
    const { role, addresses = ["192.0.2.200"], ready = "True", version = NODE_VERSION, spec } = options;
    const condition = { type: "Ready", status: ready, lastTransitionTime: new Date().toISOString() };
    await this.put(NODES, {
      metadata: { name, labels: role && { [`node-role.kubernetes.io/${role}`]: "" } },
      spec,
      status: {
        conditions: [{ ...condition, message: ready === "False" ? "cni plugin not initialized" : undefined }],
        addresses: addresses.map((address) => ({ type: "InternalIP", address })),
        nodeInfo: { kubeletVersion: version },
        daemonEndpoints: { kubeletEndpoint: { Port: 10250 } },
        ...options.status,
      },
    });
    await this.renewLease(name, options.leaseAgeMs);
  }

  /** The lease lasts ten minutes in place of 40 seconds, so that a slow test does not outlive it. */
  renewLease(name: string, ageMs = 0): Promise<void> {
    const renewTime = new Date(Date.now() - ageMs).toISOString().replace("Z", "000Z");
    return this.put(LEASES, { metadata: { name }, spec: { renewTime, leaseDurationSeconds: 600 } });
  }

  /** A node with kubeadm's static pods, bound to `bindAddress`. */
  async controlPlane(name: string, address: string, { bindAddress = address, etcd = true } = {}): Promise<void> {
    await Promise.all([
      this.node(name, { role: "control-plane", addresses: [address] }),
      this.staticPod("kube-apiserver", name, address, "--secure-port=6443"),
      this.staticPod("kube-scheduler", name, address, `--bind-address=${bindAddress}`),
      this.staticPod("kube-controller-manager", name, address, `--bind-address=${bindAddress}`),
      etcd && this.staticPod("etcd", name, address, `--listen-metrics-urls=http://${bindAddress}:2381`),
    ]);
  }

  staticPod(component: string, node: string, address: string, flag: string): Promise<void> {
    return this.pod(`${component}-${node}`, node, { labels: { component }, address, command: [component, flag] });
  }

  pod(
    name: string,
    nodeName: string,
    options: { labels: Record<string, string>; address?: string; command?: string[]; ready?: boolean },
  ): Promise<void> {
    const { labels, address, command, ready = true } = options;
    return this.put(PODS, {
      metadata: { name, labels },
      spec: { nodeName, containers: [{ name: "main", image: `example.invalid/main:${NODE_VERSION}`, command }] },
      status: { phase: "Running", podIP: address, conditions: [{ type: "Ready", status: ready ? "True" : "False" }] },
    });
  }

  daemonSet(name: string, available: number, desired = available): Promise<void> {
    const counts = { desiredNumberScheduled: desired, updatedNumberScheduled: desired, numberReady: available };
    return this.workload("daemonsets", name, {}, { ...counts, numberAvailable: available });
  }

  deployment(name: string, available: number, replicas = available, updatedReplicas = replicas): Promise<void> {
    const status = { replicas, updatedReplicas, readyReplicas: available, availableReplicas: available };
    return this.workload("deployments", name, { replicas }, status);
  }

  async clear(): Promise<void> {
    const collections = [NODES, LEASES, PODS, `${APPS}/daemonsets`, `${APPS}/deployments`];
    await Promise.all(
      collections.map((path) => this.client.request("DELETE", path, { body: { gracePeriodSeconds: 0 } })),
    );
  }

  private workload(resource: string, name: string, spec: object, status: object): Promise<void> {
    const labels = { app: name };
    const template = { metadata: { labels }, spec: { containers: [{ name: "main", image: "example.invalid/main" }] } };
    const object = { metadata: { name }, spec: { ...spec, selector: { matchLabels: labels }, template }, status };
    return this.put(`${APPS}/${resource}`, object);
  }

  /** Creates or patches an object, and then its status. */
  private async put(collection: string, object: KubeObject & { spec?: object; status?: object }): Promise<void> {
    const path = `${collection}/${object.metadata.name}`;
    const { metadata } = await this.client
      .json<KubeObject>("POST", collection, { body: object })
      .catch((error: unknown) => {
        if (!isApiError(error, "conflict")) throw error;
        return this.client.mergePatch<KubeObject>(path, object);
      });
    if (!object.status) return;
    await this.client.mergePatch(`${path}/status`, {
      status: { ...object.status, observedGeneration: metadata.generation },
    });
  }
}
