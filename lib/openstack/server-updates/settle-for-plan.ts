// The provider fails to read a server in REBUILD, RESIZE or VERIFY_RESIZE, which would stop every plan and destroy
// during a repair, or after a killed rolling update. It reads the servers only after the step that runs this.
import type { Item, Search } from "../adoption/search";
import type { OpenStack } from "../api";
import { isScaledServer, parseOwner, terraformOwner } from "../ownership/owners";
import { REPAIR_KEY } from "./metadata-keys";
import { isUpdating, settle } from "./nova-server";
import { deleteTrialServers } from "./trial-server";

const LONGEST_WAIT_MS = 10 * 60_000;

const isRebuiltByRepair = ({ status, metadata = {} }: Item): boolean => status === "REBUILD" && REPAIR_KEY in metadata;

/**
 * Lets Nova finish what a rolling update asked for, deletes its trial server, and returns the problems. It leaves other
 * servers alone. The gate could not delete a trial server in time, because it may hold the host that a new server needs.
 */
export async function settleForPlan(cloud: OpenStack, search: Pick<Search, "find">): Promise<string[]> {
  // The search itself reports that it failed.
  const servers = await search.find("openstack_compute_instance_v2").catch(() => []);
  const deadline = Date.now() + LONGEST_WAIT_MS;
  const problems = servers
    // Terraform does not read the server of a scaled node.
    .filter(({ item }) => !isScaledServer(item) && (isUpdating(item) || isRebuiltByRepair(item)))
    .map(({ id }) =>
      settle(cloud, id, deadline).then(
        () => [],
        (error: unknown) => [`${(error as Error).message}. Wait for Nova, or go on with -refresh=false`],
      ),
    );
  const clusterId = servers.map(({ item }) => parseOwner(terraformOwner(item))?.id).find(Boolean);
  if (clusterId)
    problems.push(
      deleteTrialServers(cloud, clusterId, deadline).then(
        () => [],
        (error: unknown) => [
          `could not delete a trial server that a killed resize may have left: ${(error as Error).message}`,
        ],
      ),
    );
  return (await Promise.all(problems)).flat();
}
