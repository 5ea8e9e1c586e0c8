// The input of a drain. It consists of literals and the drain's own triggers, which are as old as its server.
import { type NameRanges, unpackNames } from "../util/name-ranges";
import type { CloudLogin } from "./cloud";
import type { DestroyContext } from "./destroy";
import type { ManagedNodes } from "./managed-nodes";

/** For each prop, the text whose change replaces a node's server. This is a stored format, kept in the state. */
export type Replacements = Readonly<
  Partial<Record<"replace.servers" | "replace.etcdVolumes" | "restore.id" | "serverIds", string>>
>;

/** The settings from the current code. */
export interface DrainSettings {
  readonly nodes: NameRanges;
  /** The nodes that the pools can add with `maxCount`. They are not in `nodes`. */
  readonly scaled?: NameRanges;
  /** The nodes that `replace` names, possibly since an earlier deploy. */
  readonly named: NameRanges;
  /** The control planes of the whole cluster, not only of this stack. */
  readonly controlPlanes: readonly string[];
  readonly etcdMembers: readonly string[];
  readonly maxUnavailable: ManagedNodes["maxUnavailable"];
  /** The prop with which the user accepts an outage, if it is set. */
  readonly recovery?: string;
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
  /** This node's replacement texts in the current code. */
  readonly replacements: Replacements;
  /** The texts when the drain was created. Drains from the first release did not store them. */
  readonly madeWith?: Replacements;
  /** True for the drain in a block. In a stack that only adds pools, a node also has a separate drain. */
  readonly isInBlock?: boolean;
}

/** Terraform knows only the port of a scaled node, so its drain has this and the port's id in place of a server's id. */
export const PORT_PREFIX = "port/";

export function scaledPortOf({ serverId }: NodeDrain): string | undefined {
  return serverId.startsWith(PORT_PREFIX) ? serverId.slice(PORT_PREFIX.length) : undefined;
}

/** Returns the props whose new text replaces the node in this run. A text counts as new if the old one is unknown. */
function newReplacements({ replacements, madeWith, serverId }: NodeDrain): (keyof Replacements)[] {
  const before: Replacements = { ...madeWith, serverIds: serverId };
  const props = Object.keys(replacements) as (keyof Replacements)[];
  return props.filter((prop) => replacements[prop] !== before[prop]);
}

/** Returns why a node is drained. "unexplained" covers a destroy, `-replace`, `taint` and a vanished server. */
export function causeOf(drain: NodeDrain): "removed" | "requested" | "unexplained" {
  const { nodes, scaled = [] } = drain.settings;
  if (!unpackNames([...nodes, ...scaled]).includes(drain.node)) return "removed";
  return newReplacements(drain).length > 0 ? "requested" : "unexplained";
}

/** Returns the setting that allows removing the node without a drain when the API does not answer, if there is one. */
export function consentOf(drain: NodeDrain): string | undefined {
  const { recovery, healthEnabled } = drain.settings;
  if (newReplacements(drain).includes("restore.id")) return "restore is set";
  return recovery ? `${recovery} is set` : healthEnabled ? undefined : "health.enabled is false";
}

/** The addresses of the API that the current code contains as literals. */
export interface DrainRoutes {
  readonly endpoint?: string;
  /** True if the endpoint is a Terraform value that the user can change, so the triggers may have an old one. */
  readonly mayBeOld?: boolean;
  readonly otherEndpoints?: readonly string[];
  /** Each deploy writes the current endpoint into this kubeconfig. */
  readonly kubeconfigPath?: string;
}

export interface DrainRequest extends Omit<NodeDrain, "replacements"> {
  readonly context: DestroyContext;
  /** If set, the CA in `context` may be an old one. */
  readonly hasRotated?: true;
  readonly routes: DrainRoutes;
  readonly cloud?: Omit<CloudLogin, "clusterId">;
  readonly replacements: Readonly<Record<string, Replacements>>;
  readonly timeoutMs: number;
}
