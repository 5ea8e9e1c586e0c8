// The labels and taints of a node.
import type { NodeModel, TaintSpec } from "./node";
import { POOL_LABEL } from "./released-names";

export type LabelledNode = Pick<NodeModel, "role" | "pool" | "labels" | "taints">;

const SELF_ASSIGNABLE = [
  /^([^/]+\.)?(kubelet|node)\.kubernetes\.io\//,
  /^kubernetes\.io\/(hostname|arch|os)$/,
  /^topology\.kubernetes\.io\/(zone|region)$/,
];

/** Whether a kubelet may set this label on its own node. A kubelet exits if it is started with any other label. */
export function kubeletMaySet(key: string): boolean {
  return !/^([^/]+\.)?(kubernetes|k8s)\.io\//.test(key) || SELF_ASSIGNABLE.some((pattern) => pattern.test(key));
}

export function labelsOf({ role, pool, labels }: LabelledNode): Record<string, string> {
  return {
    [`node-role.kubernetes.io/${role}`]: "",
    ...(role === "worker" ? {} : { "node.kubernetes.io/exclude-from-external-load-balancers": "" }),
    ...(pool === undefined ? {} : { [POOL_LABEL]: pool }),
    ...labels,
  };
}

export function taintsOf({ role, taints }: LabelledNode): readonly TaintSpec[] {
  return (
    taints ?? (role === "worker" ? [] : [{ key: `node-role.kubernetes.io/${role}`, value: "", effect: "NoSchedule" }])
  );
}
