// A drain deletes its Node, and a kubelet registers only when it starts. The server can outlive the drain, for example
// after `-replace` of the drain or a failed deploy. The gate then recreates the Node from a copy that the drain saved.
import { ignoring } from "../../http/errors";
import { type ApiClient, type KubeObject, type Node, type RequestOptions, retrySlowApi } from "../../kube";
import type { ManagedNodes } from "../../model/managed-nodes";
import { forEachLimited } from "../../util/concurrency";
import { orUndefined } from "../../util/or-undefined";
import type { StepOptions } from "../../util/step-options";
import { changeNode, uncordonPatch } from "../objects/node-patches";
import { isDaemonSetPod, listNodes, listPodsOn, nodePath, podPath } from "../objects/nodes-and-pods";
import { applyObject, deleteObject } from "../objects/write";

const CONFIG_MAPS = "/api/v1/namespaces/kube-system/configmaps";
const LABEL = "kube-cluster/drained-node";
const AT_ONCE = 8;
/** Any gate deletes copies that are this old, because a destroyed stack has no gate left to delete its own. */
const KEPT_MS = 30 * 24 * 3600_000;

/** This is a stored format; see test/released/drain-formats.test.ts. */
interface NodeCopy {
  readonly serverId: string;
  /** RFC 3339. */
  readonly drainedAt: string;
  readonly node: Node;
}

const nameOf = (node: string): string => `kube-cluster-drained-${node}`;

export function saveNodeCopy(client: ApiClient, node: Node, serverId: string, deadline: number): Promise<void> {
  const { name, labels, annotations } = node.metadata;
  const copy: NodeCopy = {
    serverId,
    drainedAt: new Date().toISOString(),
    node: { metadata: { name, labels, annotations }, spec: node.spec },
  };
  const metadata = { name: nameOf(name), labels: { [LABEL]: "" } };
  const body = { apiVersion: "v1", kind: "ConfigMap", metadata, data: { copy: JSON.stringify(copy) } };
  return applyObject(client, `${CONFIG_MAPS}/${metadata.name}`, body, deadline);
}

export async function nodeCopies(client: ApiClient, options: RequestOptions): Promise<NodeCopy[]> {
  const query = { labelSelector: LABEL };
  const objects = await client.list<KubeObject & { data?: { copy?: string } }>(CONFIG_MAPS, { ...options, query });
  return objects.flatMap(({ metadata, data }) => {
    const copy = orUndefined(() => JSON.parse(data?.copy ?? "") as NodeCopy);
    return copy && metadata.name === orUndefined(() => nameOf(copy.node.metadata.name)) ? [copy] : [];
  });
}

async function register(client: ApiClient, node: Node, options: RequestOptions): Promise<void> {
  const { name } = node.metadata;
  // Restart the DaemonSet pods. The CNI forgets a deleted Node, and sets it up again only when the CNI's pod starts.
  for (const pod of (await listPodsOn(client, name, options)).filter(isDaemonSetPod)) {
    await client.request("DELETE", podPath(pod), options);
  }
  const others = await listNodes(client, options);
  const isRangeTaken = others.some((other) => other.spec?.podCIDR === node.spec?.podCIDR);
  const spec = isRangeTaken ? { ...node.spec, podCIDR: undefined, podCIDRs: undefined } : node.spec;
  await client.request("POST", "/api/v1/nodes", { ...options, body: { ...node, spec } }).catch(ignoring("conflict"));
}

/** Registers each drained node whose server is still the same, and deletes the copies of this stack's nodes. */
export async function restoreNodes(
  client: ApiClient,
  { serverIds = {} }: Pick<ManagedNodes, "serverIds">,
  { deadline, log }: StepOptions,
): Promise<void> {
  const copies = await retrySlowApi(deadline, (options) => nodeCopies(client, options));
  const due = copies.filter(
    ({ node, drainedAt }) =>
      Object.hasOwn(serverIds, node.metadata.name) || Date.now() - Date.parse(drainedAt) > KEPT_MS,
  );
  await forEachLimited(due, AT_ONCE, async ({ node, serverId }) => {
    const { name } = node.metadata;
    const find = (options: RequestOptions): Promise<Node | undefined> => client.find(nodePath(name), options);
    if (serverIds[name] === serverId && !(await retrySlowApi(deadline, find))) {
      await retrySlowApi(deadline, (options) => register(client, node, options), ["not-found"]);
      await changeNode(client, name, uncordonPatch, deadline);
      log(`${name}: was drained, but its server stayed; registered it again`);
    }
    await deleteObject(client, `${CONFIG_MAPS}/${nameOf(name)}`, deadline);
  });
}
