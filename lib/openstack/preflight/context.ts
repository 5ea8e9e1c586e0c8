import { abridge } from "../../util/text";
import type { Search } from "../adoption/search";
import type { OpenStack, Resource } from "../api";
import type { Demand, Given } from "./demand";

export interface Flavor extends Resource {
  readonly vcpus: number;
  readonly ram: number;
  readonly disk: number;
}

/** What the checks share. */
export interface Context {
  readonly cloud: OpenStack;
  readonly demand: Demand;
  /** Finds what the stack has already. It is undefined before the first deploy. */
  readonly existing?: Pick<Search, "find">;
  readonly flavors: Promise<readonly Flavor[]>;
}

/** Returns a line for each problem, which starts with the prop. It throws if the cloud hides what it needs. */
export type Check = (context: Context) => Promise<string[]>;

/** A name takes precedence, so that a new flavor whose id equals that name changes no cluster. */
export function byNameOrId<Item extends Resource>(items: readonly Item[], text: string | undefined): Item | undefined {
  return text === undefined
    ? undefined
    : (items.find(({ name }) => name === text) ?? items.find(({ id }) => id === text));
}

/** Reports each value that is neither the name nor the id of an item. */
export function missingAmong(
  items: readonly Resource[],
  what: string,
  wanted: readonly (Given | undefined)[],
): string[] {
  const names = [...new Set(items.map(({ name, id }) => name || id))].sort();
  const choice = names.length > 0 ? `use one of ${abridge(names, 20).join(", ")}` : "the project sees none";
  return wanted.flatMap((given) =>
    given && !byNameOrId(items, given.value) ? [`${given.prop}: there is no ${what} "${given.value}"; ${choice}`] : [],
  );
}
