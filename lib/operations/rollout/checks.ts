// The checks that must pass before and after a node is updated.
import { inspect } from "../../health";
import { type ApiClient, findCondition, type Node, type Pod, Reader, type RequestOptions } from "../../kube";
import type { HealthRequest } from "../../model/health-request";
import type { NodeModel } from "../../model/node";
import { matchesVersion } from "../../util/version";
import { isDaemonSetPod, isReady, nodePath } from "../objects/nodes-and-pods";

export interface MemberProblem {
  /** Undefined if the control plane could not be checked at all. */
  readonly node?: string;
  readonly message: string;
}

/** Checks every etcd member and control plane component, even if the gate skips them. Ignores the node `except`. */
export async function memberProblems(
  client: ApiClient,
  nodes: readonly Pick<NodeModel, "name" | "role">[],
  except?: string,
): Promise<MemberProblem[]> {
  const withRole = (wanted: NodeModel["role"]): { id: string }[] =>
    nodes.filter(({ role }) => role === wanted).map(({ name }) => ({ id: name }));
  const request: HealthRequest = {
    until: "control-plane",
    controlPlaneNodes: withRole("control-plane"),
    etcdNodes: withRole("etcd"),
    workerNodes: [],
    expects: { controlPlanePods: true, etcdPods: true, reachableKubelets: true },
  };
  const { components, checks } = await inspect(client, request);
  if (components.etcd.length === 0 || components.apiServers.length === 0) {
    const failed = checks.find(({ status }) => status === "failed" || status === "pending");
    return [{ message: `the control plane cannot be checked: ${failed?.problems?.[0] ?? failed?.summary}` }];
  }
  const { etcd, apiServers, controllerManagers, schedulers } = components;
  return Object.entries({
    etcd,
    "the API server": apiServers,
    "the controller manager": controllerManagers,
    "the scheduler": schedulers,
  }).flatMap(([component, members]) =>
    members
      .filter(({ node, ready }) => !ready && node !== except)
      .map(({ node, detail }) => ({ node, message: `${component} on ${node}: ${detail}` })),
  );
}

export async function kubeletProblems(
  client: ApiClient,
  name: string,
  wanted: { readonly version: string; readonly ready: boolean },
  options: RequestOptions,
): Promise<string[]> {
  const node = await client.find<Node>(nodePath(name), options);
  if (!node) return ["it is not registered"];
  const version = node.status?.nodeInfo?.kubeletVersion ?? "";
  if (!matchesVersion(version, wanted.version)) return [`its kubelet runs ${version}`];
  if (wanted.ready && !isReady(node)) return [`it is not Ready: ${findCondition(node, "Ready")?.message}`];
  const error = await new Reader(client, { timeoutMs: 3000, retries: 2 }).probe(`${nodePath(name)}/proxy/healthz`);
  return error ? [`its kubelet does not answer: ${error.reason}`] : [];
}

const nameOf = ({ metadata }: Pod): string => `${metadata.namespace}/${metadata.name}`;
const containerOf = ({ status }: Pod): string | undefined => status?.containerStatuses?.[0]?.containerID;
const isStaying = ({ metadata }: Pod): boolean => !metadata.deletionTimestamp;

/** Names the running pods that were Ready before, and are not now. */
export function podProblems(before: readonly Pod[], now: readonly Pod[]): string[] {
  const wereReady = new Set(before.filter(isReady).map(nameOf));
  return now
    .filter((pod) => isStaying(pod) && pod.status?.phase === "Running" && !isReady(pod) && wereReady.has(nameOf(pod)))
    .map((pod) => `${nameOf(pod)} is not Ready`);
}

// A graceful shutdown ends a node's pods, and their DaemonSets then make new ones under other names.
const ownerOf = ({ metadata }: Pod): string => `${metadata.namespace}/${metadata.ownerReferences?.[0]?.name}`;

/** Returns the container of each DaemonSet that is ready among these pods. */
export function readyDaemons(pods: readonly Pod[]): Record<string, string> {
  const ready = pods.filter((pod) => isDaemonSetPod(pod) && isReady(pod));
  return Object.fromEntries(ready.map((pod) => [ownerOf(pod), containerOf(pod) ?? ""]));
}

/**
 * Names the DaemonSet pods that have not come back from a boot. A pod seems Ready until the new kubelet has looked at it,
 * so its container must differ from the one that `ran`. `isNeeded` selects pods that must run even if they did not before.
 */
export function daemonProblems(
  ran: Readonly<Record<string, string>>,
  now: readonly Pod[],
  isNeeded: (pod: Pod) => boolean = () => false,
): string[] {
  return now
    .filter((pod) => isDaemonSetPod(pod) && isStaying(pod) && (ownerOf(pod) in ran || isNeeded(pod)))
    .filter((pod) => !isReady(pod) || (containerOf(pod) ?? "") === ran[ownerOf(pod)])
    .map((pod) => `${nameOf(pod)} is not Ready`);
}
