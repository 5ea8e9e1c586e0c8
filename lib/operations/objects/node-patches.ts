// Takes a node out of service and back, undoing only what was done here.
import type { ApiClient, Node, RequestOptions } from "../../kube";
import { patiently } from "../../kube/patiently";
import { ANNOTATIONS, NEXT_TO_LEAVE } from "../../model/released-names";

const EXCLUDED = "node.kubernetes.io/exclude-from-external-load-balancers";

export const nodePath = (name: string): string => `/api/v1/nodes/${name}`;

function doneTo({ metadata }: Node): string[] {
  return metadata.annotations?.[ANNOTATIONS.cordonedByUs]?.split(",") ?? [];
}

export function isCordonedByUs(node: Node): boolean {
  return doneTo(node).includes("cordon");
}

export function cordonPatch(node: Node, fromLoadBalancers: boolean): object | undefined {
  const cordons = !node.spec?.unschedulable;
  const excludes = fromLoadBalancers && node.metadata.labels?.[EXCLUDED] === undefined;
  if (!cordons && !excludes) return undefined;
  const done = new Set([...doneTo(node), ...(cordons ? ["cordon"] : []), ...(excludes ? ["exclusion"] : [])]);
  return {
    metadata: {
      annotations: { [ANNOTATIONS.cordonedByUs]: [...done].join(",") },
      labels: excludes ? { [EXCLUDED]: "" } : undefined,
    },
    spec: { unschedulable: true },
  };
}

export function uncordonPatch(node: Node): object | undefined {
  const done = doneTo(node);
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

/** A patch that also sets an annotation. */
export function annotating(patch: object | undefined, key: string, value: string): object {
  const { metadata = {} } = (patch ?? {}) as { metadata?: { annotations?: object } };
  return { ...patch, metadata: { ...metadata, annotations: { ...metadata.annotations, [key]: value } } };
}

/** Fails with a conflict if the node has changed since it was read. */
export async function patchNode(client: ApiClient, node: Node, patch: object, options: RequestOptions): Promise<void> {
  const { name, resourceVersion } = node.metadata;
  const metadata = { ...(patch as { metadata?: object }).metadata, resourceVersion };
  await client.mergePatch(nodePath(name), { ...patch, metadata }, options);
}

/** Reads the node and patches it, if it exists and `patchFor` gives anything. */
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
  return patiently(deadline, attempt, ["conflict", "not-found"]);
}
