// Removes what Kubernetes made in OpenStack, before the servers go. It never fails a destroy: it says what is left.
import type { ApiClient } from "../kube";
import type { OpenStack } from "../openstack/api";
import type { Inventory } from "./orphans/inventory";
import { describeLeftover, findLeftovers, type Wishes } from "./orphans/judge";
import { POLICY_KEY, volumeMark } from "./orphans/marks";
import { sweep, type Patience } from "./orphans/sweep";
import { markDeleting } from "./record";
import type { CloudLeftovers, Farewell } from "./requests";
import { reachProject } from "./teardown/access";
import { readWishes, stopControllers } from "./teardown/cluster";

/** A balancer may lead the first try to a control plane that has just died. */
const PROBES = 2;
const PROBE_TIMEOUT_MS = 2500;
const MARK_PATIENCE_MS = 15_000;

type Log = Patience["log"];

async function attempt<T>(what: string, work: Promise<T>, log: Log): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    log(`could not ${what}: ${(error as Error).message}`);
    return undefined;
  });
}

async function answers(client: ApiClient, log: Log): Promise<boolean> {
  for (let probe = 1; ; probe++) {
    try {
      // A read that needs etcd, since an API server without it still answers /version.
      await client.find("/api/v1/namespaces/kube-system", { timeoutMs: PROBE_TIMEOUT_MS, freshConnection: true });
      return true;
    } catch (error) {
      if (probe < PROBES) continue;
      log(`the cluster does not answer: ${(error as Error).message}`);
      return false;
    }
  }
}

/** Writes each reclaim policy on its volume, for a second try or `orphans` after the cluster has gone. */
async function notePolicies(project: OpenStack, mark: string, inventory: Inventory, wishes: Wishes): Promise<void> {
  for (const volume of inventory.volumes.filter((each) => volumeMark(each) === mark)) {
    const policy = wishes.reclaimPolicies.get(volume.id);
    if (policy === undefined || policy === volume.metadata?.[POLICY_KEY]) continue;
    // A volume that is busy refuses; it is asked again on the next pass, and without a note it is kept.
    await project
      .request("volume", "POST", `/volumes/${volume.id}/metadata`, { metadata: { [POLICY_KEY]: policy } })
      .catch(() => undefined);
  }
}

export async function teardown(
  client: ApiClient,
  { clusterName, clusterId }: Farewell,
  cloud: CloudLeftovers | undefined,
  patience: Patience,
): Promise<void> {
  const { log } = patience;
  const [isAlive, project] = await Promise.all([answers(client, log), cloud && reachProject({ cloud }, patience)]);
  if (isAlive) await attempt("mark the cluster as deleting", markDeleting(client, Date.now() + MARK_PATIENCE_MS), log);
  if (!cloud || !project) return;

  const command = `kube-cluster orphans ${clusterName} --id ${clusterId}`;
  if (Array.isArray(project)) {
    for (const failure of project) log(failure);
    log("could not check for load balancers, floating IPs, security groups and volumes that Kubernetes made");
    log(`a load balancer would keep the subnet from being deleted; with credentials, run: ${command}`);
    return;
  }

  if (isAlive) await attempt("stop the cloud controller", stopControllers(client), log);
  const wishes = isAlive ? await attempt("read the reclaim policies", readWishes(client), log) : undefined;
  const { kept, problems } = await sweep(
    project,
    async (inventory) => {
      if (wishes) await notePolicies(project, cloud.markName, inventory, wishes);
      return findLeftovers(cloud.markName, inventory, wishes);
    },
    patience,
  );
  for (const leftover of kept) log(`kept ${describeLeftover(leftover)}: ${leftover.reason}`);
  for (const problem of problems) log(problem);
  const isClean = kept.length + problems.length === 0;
  log(isClean ? "nothing that Kubernetes made is left in OpenStack" : `to see or delete what is left, run: ${command}`);
}
