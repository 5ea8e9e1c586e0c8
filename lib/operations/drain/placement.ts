// Predicts where a pod could be scheduled. It ignores free CPU, memory and ports, because waiting can change those.
import type * as core from "kubernetes-types/core/v1";
import type { ApiClient, KubeObject, Node, Pod, RequestOptions, Taint } from "../../kube";
import { selects, selectsNode, tolerates } from "../../kube/selectors";
import { isCordonedByUs } from "../objects/node-patches";
import { isDaemonSetPod, isMirrorPod } from "../objects/nodes-and-pods";

/** Matches the taints that Kubernetes or a CNI sets while a node is starting or unhealthy. */
const TRANSIENT_TAINT = /^node\.([a-z]+\.)?(kubernetes|cilium)\.io\//;

const rulesOf = ({ spec }: Pod): Partial<core.PodSpec> => (spec ?? {}) as Partial<core.PodSpec>;
const antiAffinityOf = (pod: Pod): core.PodAffinityTerm[] =>
  rulesOf(pod).affinity?.podAntiAffinity?.requiredDuringSchedulingIgnoredDuringExecution ?? [];

/** Whether a drain moves this pod. */
export function mustLeave(pod: Pod): boolean {
  const hasEnded = pod.status?.phase === "Succeeded" || pod.status?.phase === "Failed";
  return !hasEnded && !isMirrorPod(pod) && !isDaemonSetPod(pod);
}

/** The cluster at one moment. Each object is read at most once, and only if a pod's rules refer to it. */
export class Placement {
  private readonly read = new Map<string, Promise<unknown>>();
  private readonly byName: ReadonlyMap<string, Node>;

  constructor(
    private readonly client: ApiClient,
    private readonly nodes: readonly Node[],
    readonly leaving: { has(name: string): boolean },
    private readonly options: RequestOptions,
  ) {
    this.byName = new Map(nodes.map((node) => [node.metadata.name, node]));
  }

  /**
   * Returns the nodes that fit a pod and its volumes, ignoring other pods. A node that is unhealthy or that we cordoned
   * still counts, because a PodDisruptionBudget matters most while such a node is out.
   */
  async fitting(pod: Pod): Promise<Node[]> {
    const { nodeSelector, tolerations = [], affinity } = rulesOf(pod);
    const required = [affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution];
    const selectors = [...required, ...(await this.volumeAffinities(pod))];
    const isTolerated = (taint: Taint): boolean =>
      taint.effect === "PreferNoSchedule" ||
      TRANSIENT_TAINT.test(taint.key) ||
      tolerations.some((toleration) => tolerates(toleration, taint));
    return this.nodes.filter(
      (node) =>
        (!node.spec?.unschedulable || isCordonedByUs(node)) &&
        (node.spec?.taints ?? []).every(isTolerated) &&
        selects({ matchLabels: nodeSelector }, node) &&
        selectors.every((selector) => !selector || selectsNode(selector, node)),
    );
  }

  /** Whether a node that is not leaving could take the pod. */
  async hasHost(pod: Pod): Promise<boolean> {
    const staying = (await this.fitting(pod)).filter(({ metadata }) => !this.leaving.has(metadata.name));
    if (staying.length === 0) return false;
    const taken = await this.takenDomains(pod);
    return staying.some(({ metadata }) => !taken.some(([key, value]) => metadata.labels?.[key] === value));
  }

  /** Returns the pods of one namespace or of all namespaces, except those that have ended or are terminating. */
  async podsIn(namespace: string | undefined): Promise<Pod[]> {
    const path = namespace === undefined ? "/api/v1/pods" : `/api/v1/namespaces/${namespace}/pods`;
    const query = { fieldSelector: "status.phase!=Succeeded,status.phase!=Failed" };
    const pods = await this.once(path, () => this.client.list<Pod>(path, { ...this.options, query }));
    return pods.filter(({ metadata }) => !metadata.deletionTimestamp);
  }

  /** Returns the topology domains that the pod's anti-affinity rules out, or that of a pod in its namespace. */
  private async takenDomains(pod: Pod): Promise<[key: string, value: string][]> {
    const spansNamespaces = antiAffinityOf(pod).some((term) => term.namespaceSelector ?? term.namespaces?.length);
    const taken: [string, string][] = [];
    for (const other of await this.podsIn(spansNamespaces ? undefined : pod.metadata.namespace)) {
      const node = this.byName.get(other.spec?.nodeName ?? "");
      if (!node || this.leaving.has(node.metadata.name)) continue;
      for (const key of [...(await this.keysAgainst(pod, other)), ...(await this.keysAgainst(other, pod))]) {
        const value = node.metadata.labels?.[key];
        if (value !== undefined) taken.push([key, value]);
      }
    }
    return taken;
  }

  /** Returns the topology keys of the anti-affinity terms of `owner` that select `other`. */
  private async keysAgainst(owner: Pod, other: Pod): Promise<string[]> {
    const { namespace = "" } = other.metadata;
    const keys: string[] = [];
    for (const { labelSelector, namespaces = [], namespaceSelector, topologyKey } of antiAffinityOf(owner)) {
      if (!selects(labelSelector, other)) continue;
      const named = namespaces.length > 0 || namespaceSelector ? namespaces : [owner.metadata.namespace];
      const object = namespaceSelector && (await this.find<KubeObject>(`/api/v1/namespaces/${namespace}`));
      if (named.includes(namespace) || (object && selects(namespaceSelector, object))) keys.push(topologyKey);
    }
    return keys;
  }

  /** Ephemeral volumes are ignored, because they are created again with the pod and so do not tie it to a node. */
  private volumeAffinities(pod: Pod): Promise<(core.NodeSelector | undefined)[]> {
    const claims = `/api/v1/namespaces/${pod.metadata.namespace}/persistentvolumeclaims`;
    const affinityOf = async (claimName: string): Promise<core.NodeSelector | undefined> => {
      const name = (await this.find<core.PersistentVolumeClaim>(`${claims}/${claimName}`))?.spec?.volumeName;
      if (!name) return undefined;
      const volume = await this.find<core.PersistentVolume>(`/api/v1/persistentvolumes/${name}`);
      return volume?.spec?.nodeAffinity?.required;
    };
    const names = (rulesOf(pod).volumes ?? []).flatMap((volume) => volume.persistentVolumeClaim?.claimName ?? []);
    return Promise.all(names.map(affinityOf));
  }

  private find<T>(path: string): Promise<T | undefined> {
    return this.once(path, () => this.client.find<T>(path, this.options));
  }

  private once<T>(path: string, read: () => Promise<T>): Promise<T> {
    if (!this.read.has(path)) this.read.set(path, read());
    return this.read.get(path) as Promise<T>;
  }
}
