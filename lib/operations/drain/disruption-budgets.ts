import type { LabelSelector } from "kubernetes-types/meta/v1";
import type { ApiError } from "../../http/errors";
import type { ApiClient, KubeObject, Pod, RequestOptions } from "../../kube";
import { selects } from "../../kube/selectors";

/** The API server refuses further evictions while more than this many await the disruption controller. */
const MAX_DISRUPTED_PODS = 2000;

export interface PodDisruptionBudget extends KubeObject {
  readonly spec?: { readonly selector?: LabelSelector };
  readonly status?: { readonly disruptionsAllowed?: number; readonly disruptedPods?: object };
}

export const idOf = ({ metadata }: KubeObject): string => `${metadata.namespace}/${metadata.name}`;

export function covers({ metadata, spec }: PodDisruptionBudget, pod: Pod): boolean {
  return metadata.namespace === pod.metadata.namespace && selects(spec?.selector, pod);
}

export function allBudgets(client: ApiClient, options: RequestOptions): Promise<PodDisruptionBudget[]> {
  return client.list<PodDisruptionBudget>("/apis/policy/v1/poddisruptionbudgets", options);
}

export async function budgetsOf(client: ApiClient, pod: Pod, options: RequestOptions): Promise<PodDisruptionBudget[]> {
  const path = `/apis/policy/v1/namespaces/${pod.metadata.namespace}/poddisruptionbudgets`;
  return (await client.list<PodDisruptionBudget>(path, options)).filter((budget) => covers(budget, pod));
}

/**
 * Whether a PodDisruptionBudget caused a refused eviction. The status is not enough, because an overloaded API also
 * answers 429. Two refusals may come without a cause, so they are confirmed from the pod's budgets: a 500 for a pod
 * with several budgets, and a 403 for a budget that is overdrawn or has too many unconfirmed evictions.
 */
export async function isRefusedByBudget(
  client: ApiClient,
  pod: Pod,
  refusal: ApiError,
  options: RequestOptions,
): Promise<boolean> {
  if (refusal.causes?.includes("DisruptionBudget")) return true;
  if (refusal.status !== 500 && refusal.status !== 403) return false;
  // If the budgets cannot be read either, the drain reports the refusal itself and tries again.
  const budgets = await budgetsOf(client, pod, options).catch(() => []);
  if (refusal.status === 500) return budgets.length > 1;
  return budgets.some(
    ({ status: { disruptionsAllowed = 0, disruptedPods = {} } = {} }) =>
      disruptionsAllowed < 0 || Object.keys(disruptedPods).length > MAX_DISRUPTED_PODS,
  );
}
