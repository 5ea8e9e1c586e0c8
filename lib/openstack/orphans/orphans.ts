// What clusters of one name have left in a project.
import { parseOwner, terraformOwner } from "../ownership/owners";
import { type Inventory, isListed } from "./inventory";
import { findLeftovers, type Leftover, ownersIn } from "./leftovers";

export interface OrphanQuery {
  readonly name: string;
  /** @default every cluster of that name */
  readonly id?: string;
  /** Ids of things in doubt that the user gives up, or `all`. */
  readonly given?: readonly string[];
}

export type Orphan = Leftover & { readonly clusterId: string };

export function findOrphans({ name, id, given = [] }: OrphanQuery, inventory: Inventory): Orphan[] {
  const isWhollySeen = isListed(inventory, "servers", "volumes");
  return ownersIn(inventory).flatMap((mark) => {
    const cluster = parseOwner(mark);
    if (cluster?.name !== name || (id !== undefined && cluster.id !== id)) return [];
    // Between the halves of a recovery or a restore a cluster has no server, but it still has etcd's volumes.
    const isStanding =
      !isWhollySeen || [...inventory.servers, ...inventory.volumes].some((each) => terraformOwner(each) === mark);
    return findLeftovers(mark, inventory).map((leftover): Orphan => {
      const { kind, name: shown } = leftover;
      const orphan = { kind, name: shown, id: leftover.id, clusterId: cluster.id };
      if (isStanding)
        return { ...orphan, fate: "keep", reason: `its cluster ${isWhollySeen ? "still stands" : "may still stand"}` };
      const isGivenUp = leftover.fate === "doubt" && (given.includes("all") || given.includes(leftover.id));
      return isGivenUp ? { ...orphan, fate: "delete" } : { ...leftover, ...orphan };
    });
  });
}
