// The controller keeps the progress of a repair or an OS update in an annotation of the Node, so any of its pods can go
// on with it. The gate and `kube-cluster status` read these too, so they are a stored format.
import type { Node } from "../kube";
import { orUndefined } from "../util/or-undefined";
import { ANNOTATIONS } from "./released-names";

interface Progress<Step> {
  readonly step: Step;
  /** When the step began, in RFC 3339 by the API server's clock. */
  readonly since: string;
  /** Why it has failed, or is overdue. */
  readonly problem?: string;
}

export interface Repair extends Progress<"stop" | "detach" | "rebuild" | "start" | "boot" | "done" | "failed"> {
  readonly action: "reboot" | "rebuild";
  /** How many repairs the node has needed in a row, with this one. */
  readonly count: number;
}

export interface OsUpdate extends Progress<"drain" | "reboot" | "failed"> {
  /** The boot that the update ends. */
  readonly bootId: string;
  /** The container of each DaemonSet that was ready before the reboot. */
  readonly daemons?: Readonly<Record<string, string>>;
}

/** Upstream's taint for a node that is switched off. Kubernetes then deletes its pods and detaches its volumes. */
export const OUT_OF_SERVICE = { key: "node.kubernetes.io/out-of-service", value: "kube-cluster", effect: "NoExecute" };

type Annotated = Pick<Node, "metadata">;

/** Anybody who may patch a Node can write anything here, and that must not stop the work on other nodes. */
function read({ metadata }: Annotated, annotation: string): unknown {
  const text = metadata.annotations?.[annotation];
  const value =
    text === undefined ? undefined : orUndefined(() => JSON.parse(text) as Partial<Progress<string>> | null);
  return value?.step && Date.parse(value.since ?? "") > 0 ? value : undefined;
}

export const repairOf = (node: Annotated): Repair | undefined => read(node, ANNOTATIONS.repair) as Repair | undefined;
export const osUpdateOf = (node: Annotated): OsUpdate | undefined =>
  read(node, ANNOTATIONS.osUpdate) as OsUpdate | undefined;

/** Whether the controller has switched the node's server off, or is about to. */
export const isSwitchingOff = (node: Annotated): boolean =>
  ["stop", "detach", "rebuild", "start"].includes(repairOf(node)?.step ?? "");
export const isInRepair = (node: Annotated): boolean => isSwitchingOff(node) || repairOf(node)?.step === "boot";
export const isInOsUpdate = (node: Annotated): boolean => ["drain", "reboot"].includes(osUpdateOf(node)?.step ?? "");

/** Returns the node's taints with or without ours. One that somebody else has set stays. */
export function taintsWhen(isOff: boolean, { spec }: Node): NonNullable<Node["spec"]>["taints"] {
  const others = (spec?.taints ?? []).filter(
    ({ key, value }) => key !== OUT_OF_SERVICE.key || value !== OUT_OF_SERVICE.value,
  );
  return isOff && !others.some(({ key }) => key === OUT_OF_SERVICE.key) ? [...others, OUT_OF_SERVICE] : others;
}
