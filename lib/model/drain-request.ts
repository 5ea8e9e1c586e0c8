// What a drain is told. A destroy provisioner sees only its own triggers, which are as old as its server, and literals.
import { type NameRanges, unpackNames } from "../util/name-ranges";
import type { CloudLogin } from "./cloud";
import type { DestroyContext } from "./destroy";
import type { ManagedNodes } from "./managed-nodes";

/** The texts that replace a node's server when they change, by prop. Also frozen in state, so a stored format. */
export type Replacements = Readonly<
  Partial<Record<"replace.servers" | "replace.etcdVolumes" | "restore.id" | "serverIds", string>>
>;

/** What the code says today. */
export interface DrainSettings {
  /** The nodes of this stack. */
  readonly nodes: NameRanges;
  /** Those that `replace` names, perhaps since an earlier deploy. */
  readonly named: NameRanges;
  /** The whole cluster's. */
  readonly controlPlanes: readonly string[];
  readonly etcdMembers: readonly string[];
  readonly maxUnavailable: ManagedNodes["maxUnavailable"];
  /** The prop with which the user accepts an outage, if it is set. */
  readonly recovery?: string;
  /** How to set that prop. */
  readonly recoveryAdvice: string;
  readonly healthEnabled: boolean;
  readonly addsPoolsOnly: boolean;
}

export interface NodeDrain {
  readonly node: string;
  readonly serverId: string;
  /** `plantimestamp()`, which all drains of one run share. */
  readonly plannedAt: string;
  readonly settings: DrainSettings;
  /** What the code says of this node today. */
  readonly replacements: Replacements;
  /** What it said when the drain was made. Drains of the first release do not know. */
  readonly madeWith?: Replacements;
  /** In a stack that only adds pools, a node has a drain of its own and one in a block. This is the latter. */
  readonly isInBlock?: boolean;
}

/** The props whose new text replaces the node in this run. In doubt, a text counts as new. */
export function newReplacements({ replacements, madeWith, serverId }: NodeDrain): (keyof Replacements)[] {
  const before: Replacements = { ...madeWith, serverIds: serverId };
  const props = Object.keys(replacements) as (keyof Replacements)[];
  return props.filter((prop) => replacements[prop] !== before[prop]);
}

/** "unexplained" stands for a destroy, `-replace`, `taint`, a server that has vanished, and the like. */
export function causeOf(order: NodeDrain): "removed" | "requested" | "unexplained" {
  if (!unpackNames(order.settings.nodes).includes(order.node)) return "removed";
  return newReplacements(order).length > 0 ? "requested" : "unexplained";
}

/** The prop that lets the node go undrained when the API does not answer. */
export function consentOf(order: NodeDrain): string | undefined {
  const { recovery, healthEnabled } = order.settings;
  if (newReplacements(order).includes("restore.id")) return "restore is set";
  return recovery ? `${recovery} is set` : healthEnabled ? undefined : "health.enabled is false";
}

/** The ways to the API, as far as the code gives them as literals. */
export interface DrainRoutes {
  readonly endpoint?: string;
  /** The endpoint is a Terraform value that the user can change, so the one in the triggers may be old. */
  readonly mayBeOld?: boolean;
  readonly otherEndpoints?: readonly string[];
  /** A deploy writes today's endpoint into it. */
  readonly kubeconfigPath?: string;
}

export interface DrainRequest extends Omit<NodeDrain, "replacements" | "madeWith"> {
  readonly context: DestroyContext;
  readonly routes: DrainRoutes;
  readonly cloud?: Omit<CloudLogin, "clusterId">;
  /** By node name. */
  readonly replacements: Readonly<Record<string, Replacements>>;
  readonly madeWith?: Replacements;
  readonly timeoutMs: number;
}
