import { isApiError, orApiError } from "../../http/errors";
import type { Reader } from "../../kube";
import type { WaitTarget } from "../../model/health-request";
import type { WorkloadReport } from "../report";
import { checkRollout, type RolloutRules, type WorkloadObject } from "../workload-status";
import { allReady, type Finding, skipped, unreadable } from "./outcome";

/** How to find a component whose name the caller has not given. */
export interface Discovery {
  readonly what: string;
  readonly kind: WaitTarget["kind"];
  readonly namespaces: readonly string[];
  readonly name: RegExp;
}

export const KUBE_PROXY: Discovery = {
  what: "kube-proxy",
  kind: "DaemonSet",
  namespaces: ["kube-system"],
  name: /^kube-proxy$/,
};

export const DNS: Discovery = {
  what: "cluster DNS",
  kind: "Deployment",
  namespaces: ["kube-system"],
  name: /^(coredns|kube-dns|rke2-coredns-rke2-coredns)$/,
};

export const CNI: Discovery = {
  what: "well-known CNI",
  kind: "DaemonSet",
  namespaces: ["kube-system", "kube-flannel", "calico-system", "cilium"],
  name: /^((rke2-)?canal|calico-node|cilium|kube-flannel(-ds)?|kube-router|weave-net|antrea-agent|kindnet|aws-node|kube-ovn-cni)$/,
};

const ADVICE = "Look at its pods and their events: kubectl -n <namespace> describe pods.";

export async function checkNamedWorkloads(
  reader: Reader,
  waits: readonly WaitTarget[],
  rules: RolloutRules,
): Promise<Finding> {
  if (waits.length === 0) return skipped("none named");
  const workloads = await Promise.all(
    waits.map(async ({ kind, name, namespace = "default" }): Promise<WorkloadReport> => {
      const workload = await orApiError(reader.get<WorkloadObject>(`${collectionPath(kind, namespace)}/${name}`));
      if (!isApiError(workload)) return describe(reader, kind, workload, rules);
      const detail = workload.kind === "not-found" ? "does not exist" : workload.reason;
      return { name: titleOf(kind, namespace, name), ready: false, detail };
    }),
  );
  return { ...allReady(workloads, ADVICE), workloads };
}

export async function checkDiscoveredWorkloads(
  reader: Reader,
  { what, kind, namespaces, name }: Discovery,
  isExpected: boolean,
  rules: RolloutRules,
): Promise<Finding> {
  const lists = await Promise.all(
    namespaces.map((namespace) =>
      orApiError(reader.list(collectionPath(kind, namespace), {}, (item: WorkloadObject) => item)),
    ),
  );
  const errors = lists.filter((list) => isApiError(list));
  const found = lists
    .flatMap((list) => (isApiError(list) ? [] : list))
    .filter((workload) => name.test(workload.metadata.name) && (isExpected || !isDisabled(workload)));
  const error = errors.find((candidate) => candidate.kind !== "forbidden" || found.length === 0);
  if (error) return unreadable(`${kind}s`, error, isExpected);
  if (found.length === 0)
    return isExpected ? { status: "failed", summary: `no ${what} yet` } : skipped(`no ${what} found`);

  const workloads = await Promise.all(found.map((workload) => describe(reader, kind, workload, rules)));
  return { ...allReady(workloads, ADVICE), workloads };
}

/** Managed clusters keep unused components installed, with zero pods. */
function isDisabled({ metadata, spec, status }: WorkloadObject): boolean {
  const isCurrent = status?.observedGeneration === metadata.generation;
  return spec?.replicas === 0 || (isCurrent && status?.desiredNumberScheduled === 0);
}

async function describe(
  reader: Reader,
  kind: WaitTarget["kind"],
  workload: WorkloadObject,
  rules: RolloutRules,
): Promise<WorkloadReport> {
  const name = titleOf(kind, workload.metadata.namespace, workload.metadata.name);
  const readiness = await orApiError(checkRollout(reader, kind, workload, rules));
  return isApiError(readiness) ? { name, ready: false, detail: readiness.reason } : { name, ...readiness };
}

function titleOf(kind: WaitTarget["kind"], namespace: string | undefined, name: string): string {
  return kind === "CustomResourceDefinition" ? `${kind} ${name}` : `${kind} ${namespace}/${name}`;
}

function collectionPath(kind: WaitTarget["kind"], namespace: string): string {
  if (kind === "CustomResourceDefinition") return "/apis/apiextensions.k8s.io/v1/customresourcedefinitions";
  return `/apis/apps/v1/namespaces/${namespace}/${kind.toLowerCase()}s`;
}
