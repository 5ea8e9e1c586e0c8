import type { Node, Taint } from "../../kube";
import { type LabelledNode, labelsOf, taintsOf } from "../../model/labels-and-taints";
import { ANNOTATIONS } from "../../model/released-names";

const idOf = ({ key, effect }: Taint): string => `${key}:${effect}`;

/** Returns the merge patch that sets a Node's labels and taints, or undefined if they are up to date. */
export function labelsAndTaintsPatch(model: LabelledNode, { metadata, spec }: Node): object | undefined {
  const { labels: present = {}, annotations = {} } = metadata;
  const owned = (kind: "ownedLabels" | "ownedTaints"): string[] => annotations[ANNOTATIONS[kind]]?.split(",") ?? [];

  const wantedLabels = labelsOf(model);
  const labels = [
    ...owned("ownedLabels").flatMap((key) =>
      Object.hasOwn(present, key) && !Object.hasOwn(wantedLabels, key) ? [[key, null]] : [],
    ),
    ...Object.entries(wantedLabels).filter(([key, value]) => present[key] !== value),
  ];

  const presentTaints = spec?.taints ?? [];
  const wantedTaints = new Map(taintsOf(model).map((taint) => [idOf(taint), taint]));
  const kept = presentTaints.filter((taint) => {
    const wanted = wantedTaints.get(idOf(taint));
    return wanted ? wanted.value === (taint.value ?? "") : !owned("ownedTaints").includes(idOf(taint));
  });
  const added = [...wantedTaints.values()].filter((taint) => !kept.some((other) => idOf(other) === idOf(taint)));
  const taintsDiffer = added.length > 0 || kept.length < presentTaints.length;

  const ownership = {
    [ANNOTATIONS.ownedLabels]: Object.keys(wantedLabels).sort().join(",") || null,
    [ANNOTATIONS.ownedTaints]: [...wantedTaints.keys()].sort().join(",") || null,
  };
  const isTracked = Object.entries(ownership).every(([key, value]) => (annotations[key] ?? null) === value);
  if (labels.length === 0 && !taintsDiffer && isTracked) return undefined;
  return {
    metadata: { labels: Object.fromEntries(labels) as object, annotations: ownership },
    spec: taintsDiffer ? { taints: [...kept, ...added] } : undefined,
  };
}
