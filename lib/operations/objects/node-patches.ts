// Patches that take a node out of service and put it back. A cordon that somebody else set is left in place.
import { type ApiClient, type Node, type RequestOptions, retrySlowApi } from "../../kube";
import { ANNOTATIONS, NEXT_TO_LEAVE } from "../../model/released-names";
import { nodePath } from "./nodes-and-pods";

const EXCLUDED = "node.kubernetes.io/exclude-from-external-load-balancers";
const INSTANCE_TYPE_LABELS = ["node.kubernetes.io/instance-type", "beta.kubernetes.io/instance-type"];

/** Returns what `cordonPatch` changed: "cordon", "exclusion" (from load balancers), both or neither. */
function ourChanges({ metadata }: Node): string[] {
  return metadata.annotations?.[ANNOTATIONS.cordonedByUs]?.split(",") ?? [];
}

export function isCordonedByUs(node: Node): boolean {
  return ourChanges(node).includes("cordon");
}

/** Returns undefined if the node needs no change. */
export function cordonPatch(node: Node, fromLoadBalancers: boolean): object | undefined {
  const cordons = !node.spec?.unschedulable;
  const excludes = fromLoadBalancers && node.metadata.labels?.[EXCLUDED] === undefined;
  if (!cordons && !excludes) return undefined;
  const done = new Set([...ourChanges(node), ...(cordons ? ["cordon"] : []), ...(excludes ? ["exclusion"] : [])]);
  return {
    metadata: {
      annotations: { [ANNOTATIONS.cordonedByUs]: [...done].join(",") },
      labels: excludes ? { [EXCLUDED]: "" } : undefined,
    },
    spec: { unschedulable: true },
  };
}

/** Removes what a drain or an update left on the node. Returns undefined if there is nothing to remove. */
export function uncordonPatch(node: Node): object | undefined {
  const done = ourChanges(node);
  const { annotations = {} } = node.metadata;
  const taints = node.spec?.taints?.filter(({ key }) => key !== NEXT_TO_LEAVE);
  const isTainted = taints?.length !== node.spec?.taints?.length;
  if (done.length === 0 && !isTainted && !(ANNOTATIONS.rolling in annotations) && !(ANNOTATIONS.leaving in annotations))
    return undefined;
  const labels = done.includes("exclusion") ? { [EXCLUDED]: null } : undefined;
  return {
    metadata: {
      annotations: { [ANNOTATIONS.cordonedByUs]: null, [ANNOTATIONS.rolling]: null, [ANNOTATIONS.leaving]: null },
      labels,
    },
    spec: { unschedulable: done.includes("cordon") ? null : undefined, taints: isTainted ? taints : undefined },
  };
}

/** The cloud controller sets these labels only when a node registers. Returns undefined if the node has none. */
export function instanceTypePatch({ metadata }: Node, instanceType: string): object | undefined {
  const keys = INSTANCE_TYPE_LABELS.filter((key) => metadata.labels?.[key] !== undefined);
  return keys.length > 0
    ? { metadata: { labels: Object.fromEntries(keys.map((key) => [key, instanceType])) } }
    : undefined;
}

export function withAnnotation(patch: object | undefined, key: string, value: string | null): object {
  const { metadata = {} } = (patch ?? {}) as { metadata?: { annotations?: object } };
  return { ...patch, metadata: { ...metadata, annotations: { ...metadata.annotations, [key]: value } } };
}

/** Fails with a conflict if the node has changed since it was read. */
export async function patchNode(client: ApiClient, node: Node, patch: object, options: RequestOptions): Promise<void> {
  const { name, resourceVersion } = node.metadata;
  const metadata = { ...(patch as { metadata?: object }).metadata, resourceVersion };
  await client.mergePatch(nodePath(name), { ...patch, metadata }, options);
}

/** Reads the node and patches it, retrying on conflicts. Does nothing if the node or the patch is missing. */
export function changeNode(
  client: ApiClient,
  name: string,
  patchFor: (node: Node) => object | undefined,
  deadline: number,
): Promise<void> {
  const attempt = async (options: RequestOptions): Promise<void> => {
    const node = await client.find<Node>(nodePath(name), options);
    const patch = node && patchFor(node);
    if (node && patch) await patchNode(client, node, patch, options);
  };
  return retrySlowApi(deadline, attempt, ["conflict", "not-found"]);
}
