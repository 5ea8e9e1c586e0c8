import type { ApiClient, KubeObject, Pod, RequestOptions } from "../../kube";
import { type Selector, selects } from "../../kube/selectors";

export interface PodDisruptionBudget extends KubeObject {
  readonly spec?: { readonly selector?: Selector };
  readonly status?: { readonly disruptionsAllowed?: number };
}

export const idOf = ({ metadata }: KubeObject): string => `${metadata.namespace}/${metadata.name}`;

export function covers({ metadata, spec }: PodDisruptionBudget, pod: Pod): boolean {
  return metadata.namespace === pod.metadata.namespace && selects(spec?.selector, pod);
}

export function allBudgets(client: ApiClient, options: RequestOptions): Promise<PodDisruptionBudget[]> {
  return client.list<PodDisruptionBudget>("/apis/policy/v1/poddisruptionbudgets", options);
}

/** The disruption budgets that cover a pod. */
export async function budgetsOf(client: ApiClient, pod: Pod, options: RequestOptions): Promise<PodDisruptionBudget[]> {
  const { namespace } = pod.metadata;
  const budgets = await client.list<PodDisruptionBudget>(
    `/apis/policy/v1/namespaces/${namespace}/poddisruptionbudgets`,
    options,
  );
  return budgets.filter((budget) => covers(budget, pod));
}
