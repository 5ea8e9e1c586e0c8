// What a stack asks of its cloud, as plain data.
import type { OwnedType } from "../ownership/ownership-id";

/** Turns the checks off. `kube-cluster import` sets it too, because what it adopts exists already. */
export const SKIP_VARIABLE = "KUBE_CLUSTER_SKIP_PREFLIGHT";

/** The names of the checks that the user has turned off. "1" stands for all. */
export const skippedChecks = (): string[] => (process.env[SKIP_VARIABLE] ?? "").split(/\s*,\s*/);

/** A value, and the prop that a message about it names. */
export interface Given {
  readonly prop: string;
  readonly value: string;
}

export interface PoolDemand {
  readonly prop: string;
  /** The names of its servers, without their ordinals. */
  readonly serverPrefix: string;
  /** The most servers that it can have. */
  readonly count: number;
  /** How many of them are scaled nodes, for which the stack declares no server. */
  readonly scaled?: number;
  readonly flavor?: Given;
  readonly image?: Given;
  readonly zones: readonly Given[];
  readonly bootGiB?: number;
  readonly dataGiB?: number;
  readonly hasServerGroup: boolean;
}

/** A value that only the apply will know is left out, and its prop is listed in `unknown`. */
export interface Demand {
  readonly name: string;
  readonly hasCloudController: boolean;
  readonly pools: readonly PoolDemand[];
  /** How many resources of each type the stack declares. */
  readonly counts: Readonly<Partial<Record<OwnedType, number>>>;
  /** Every flavor that the stack looks up. The caps also count the pools of other stacks. */
  readonly flavors: readonly string[];
  readonly volumeTypes: readonly Given[];
  readonly volumeZones: readonly Given[];
  readonly externalNetwork?: Given;
  readonly existingNetwork?: Given;
  readonly portSecurity?: boolean;
  /** Whether the provider will look for Keystone in the catalog, in `keystoneRegion` or else in its own region. */
  readonly looksUpKeystone?: boolean;
  readonly keystoneRegion?: string;
  readonly dnsZone?: Given;
  readonly octaviaProvider?: Given;
  readonly octaviaFlavor?: Given;
  /** Set if the stack creates an application credential. An empty list means all of the user's roles. */
  readonly credentialRoles?: readonly Given[];
  /** Whether the cloud controller will reach the catalog's Keystone with only the public CAs. */
  readonly trustsPublicCasOnly?: boolean;
  readonly unknown: readonly string[];
}
