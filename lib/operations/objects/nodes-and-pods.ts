import { type ApiClient, findCondition, type Node, type Pod, type RequestOptions } from "../../kube";

export const nodePath = (name: string): string => `/api/v1/nodes/${name}`;
export const podPath = ({ metadata }: Pod): string => `/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}`;

export const isReady = (object: Node | Pod): boolean => findCondition(object, "Ready")?.status === "True";
export const isMirrorPod = ({ metadata }: Pod): boolean =>
  metadata.annotations?.["kubernetes.io/config.mirror"] !== undefined;
export const isDaemonSetPod = ({ metadata }: Pod): boolean =>
  (metadata.ownerReferences ?? []).some(({ kind }) => kind === "DaemonSet");

export function listNodes(client: ApiClient, options: RequestOptions): Promise<Node[]> {
  return client.list<Node>("/api/v1/nodes", options);
}

export function listPodsOn(client: ApiClient, node: string, options: RequestOptions): Promise<Pod[]> {
  return client.list<Pod>("/api/v1/pods", { ...options, query: { fieldSelector: `spec.nodeName=${node}` } });
}
