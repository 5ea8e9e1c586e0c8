// Finds the resources that clusters of one name have left in a project.
import { isScaledServer, parseOwner, terraformOwner } from "../ownership/owners";
import { type Inventory, isListed } from "./inventory";
import { findLeftovers, isTrial, type Leftover, ownersIn } from "./leftovers";

export interface OrphanQuery {
  readonly name: string;
  /** @default every cluster of that name */
  readonly id?: string;
  /** The ids of resources in doubt that the user wants deleted too, or `all`. */
  readonly given?: readonly string[];
}

export type Orphan = Leftover & { readonly clusterId: string };

export function findOrphans({ name, id, given = [] }: OrphanQuery, inventory: Inventory): Orphan[] {
  const isFullyListed = isListed(inventory, "servers", "volumes");
  return ownersIn(inventory).flatMap((owner) => {
    const cluster = parseOwner(owner);
    if (cluster?.name !== name || (id !== undefined && cluster.id !== id)) return [];
    // In the middle of a recovery or a restore, a cluster has no server but still has its etcd volumes.
    const fixedServers = inventory.servers.filter((server) => !isScaledServer(server));
    const mayExist =
      !isFullyListed || [...fixedServers, ...inventory.volumes].some((each) => terraformOwner(each) === owner);
    const reason = `its cluster ${isFullyListed ? "still stands" : "may still stand"}`;
    return findLeftovers(owner, inventory).map((leftover): Orphan => {
      const orphan = { ...leftover, clusterId: cluster.id };
      if (mayExist && !isTrial(leftover)) return { ...orphan, decision: "keep", reason };
      const isRequested = leftover.decision === "doubt" && (given.includes("all") || given.includes(leftover.id));
      return isRequested ? { ...orphan, decision: "delete", reason: undefined } : orphan;
    });
  });
}
