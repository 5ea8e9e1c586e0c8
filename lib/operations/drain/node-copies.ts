// A drain deletes its Node, and a kubelet registers only when it starts. If the server then stays, as after
// `-replace` of the drain or a deploy that failed, the gate brings the Node back from the copy that the drain left.
import { isApiError } from "../../http/errors";
import type { ApiClient, KubeObject, Node, Pod, RequestOptions } from "../../kube";
import { patiently } from "../../kube/patiently";
import type { ManagedNodes } from "../../model/managed-nodes";
import { forEachLimited } from "../../util/concurrency";
import type { StepOptions } from "../../util/step-options";
import { changeNode, uncordonPatch } from "../objects/node-patches";
import { applyObject, deleteObject } from "../objects/rbac";

const CONFIG_MAPS = "/api/v1/namespaces/kube-system/configmaps";
const LABEL = "kube-cluster/drained-node";
const AT_ONCE = 8;
/** A stack that was destroyed has no gate left to delete its copies. */
const KEPT_MS = 30 * 24 * 3600_000;

/** A stored format. */
interface NodeCopy {
  readonly serverId: string;
  /** RFC 3339. */
  readonly drainedAt: string;
  readonly node: Node;
}

const nameOf = (node: string): string => `kube-cluster-drained-${node}`;
const podCidrOf = ({ spec }: Node): string | undefined => (spec as { podCIDR?: string } | undefined)?.podCIDR;

export function keepCopy(client: ApiClient, node: Node, serverId: string, deadline: number): Promise<void> {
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
    try {
      const copy = JSON.parse(data?.copy ?? "") as NodeCopy;
      return metadata.name === nameOf(copy.node.metadata.name) ? [copy] : [];
    } catch {
      return [];
    }
  });
}

async function register(client: ApiClient, node: Node, options: RequestOptions): Promise<void> {
  const { name } = node.metadata;
  // The CNI forgets a deleted Node, and sets it up again only when its pod starts.
  const query = { fieldSelector: `spec.nodeName=${name}` };
  for (const { metadata } of await client.list<Pod>("/api/v1/pods", { ...options, query })) {
    if (!metadata.ownerReferences?.some(({ kind }) => kind === "DaemonSet")) continue;
    await client.request("DELETE", `/api/v1/namespaces/${metadata.namespace}/pods/${metadata.name}`, options);
  }
  const others = await client.list<Node>("/api/v1/nodes", options);
  const isRangeTaken = others.some((other) => podCidrOf(other) === podCidrOf(node));
  const spec = isRangeTaken ? { ...node.spec, podCIDR: undefined, podCIDRs: undefined } : node.spec;
  await client.request("POST", "/api/v1/nodes", { ...options, body: { ...node, spec } }).catch((error: unknown) => {
    if (!isApiError(error, "conflict")) throw error;
  });
}

/** Registers each drained node whose server is still the same, and deletes the copies of this stack's nodes. */
export async function restoreNodes(
  client: ApiClient,
  { serverIds = {} }: Pick<ManagedNodes, "serverIds">,
  { deadline, log }: StepOptions,
): Promise<void> {
  const copies = await patiently(deadline, (options) => nodeCopies(client, options));
  const due = copies.filter(
    ({ node, drainedAt }) =>
      Object.hasOwn(serverIds, node.metadata.name) || Date.now() - Date.parse(drainedAt) > KEPT_MS,
  );
  await forEachLimited(due, AT_ONCE, async ({ node, serverId }) => {
    const { name } = node.metadata;
    const isMissing = (options: RequestOptions): Promise<boolean> =>
      client.find<Node>(`/api/v1/nodes/${name}`, options).then((found) => !found);
    if (serverIds[name] === serverId && (await patiently(deadline, isMissing))) {
      await patiently(deadline, (options) => register(client, node, options), ["not-found"]);
      await changeNode(client, name, uncordonPatch, deadline);
      log(`${name}: was drained, but its server stayed; registered it again`);
    }
    await deleteObject(client, `${CONFIG_MAPS}/${nameOf(name)}`, deadline);
  });
}
