// Kubernetes' rules for label selectors, node selectors and tolerations.
import type { NodeSelector, Toleration } from "kubernetes-types/core/v1";
import type { LabelSelector, LabelSelectorRequirement as Requirement } from "kubernetes-types/meta/v1";
import type { KubeObject, Node } from "./objects";

function meets(labels: Readonly<Record<string, string>>, { key, operator, values = [] }: Requirement): boolean {
  const value = Object.hasOwn(labels, key) ? labels[key] : undefined;
  if (value === undefined) return operator === "NotIn" || operator === "DoesNotExist";
  if (operator === "Gt") return Number(value) > Number(values[0]);
  if (operator === "Lt") return Number(value) < Number(values[0]);
  return operator === "Exists" || operator === (values.includes(value) ? "In" : "NotIn");
}

/** An empty selector matches every object, and a missing selector matches none. */
export function selects(selector: LabelSelector | undefined, { metadata: { labels = {} } }: KubeObject): boolean {
  if (!selector) return false;
  const { matchLabels = {}, matchExpressions = [] } = selector;
  return (
    Object.entries(matchLabels).every(([key, value]) => labels[key] === value) &&
    matchExpressions.every((requirement) => meets(labels, requirement))
  );
}

/** At least one term must match. An empty term matches no node. */
export function selectsNode({ nodeSelectorTerms = [] }: Partial<NodeSelector>, { metadata }: Node): boolean {
  return nodeSelectorTerms.some(
    ({ matchExpressions = [], matchFields = [] }) =>
      matchExpressions.length + matchFields.length > 0 &&
      matchExpressions.every((requirement) => meets(metadata.labels ?? {}, requirement)) &&
      matchFields.every((requirement) => meets({ "metadata.name": metadata.name }, requirement)),
  );
}

export function tolerates({ key, operator, value = "", effect }: Toleration, taint: Toleration): boolean {
  return (
    (!effect || effect === taint.effect) &&
    (!key || key === taint.key) &&
    (operator === "Exists" || value === (taint.value ?? ""))
  );
}
