// Checks, before anything is created, that the cloud has what a stack asks for. It only reads.
import { oneLine } from "../../util/text";
import type { Search } from "../adoption/search";
import type { OpenStack } from "../api";
import { stackPrefixOf } from "../ownership/ownership-id";
import { byNameOrId, type Check, type Context, type Flavor } from "./context";
import type { Demand } from "./demand";
import { checkComputeQuota, checkLoadBalancerQuota, checkNetworkQuota, checkVolumeQuota } from "./quotas";
import { checkClusterName, checkFlavors, checkImages, checkZones } from "./servers";
import {
  checkCa,
  checkCredential,
  checkDns,
  checkKeystoneRegion,
  checkLoadBalancer,
  checkNetwork,
  checkPortSecurity,
  checkVolumes,
} from "./services";

const CHECKS: Readonly<Record<string, Check>> = {
  "cluster name": checkClusterName,
  flavors: checkFlavors,
  images: checkImages,
  zones: checkZones,
  "external network": checkNetwork,
  "port security": checkPortSecurity,
  volumes: checkVolumes,
  "load balancer": checkLoadBalancer,
  DNS: checkDns,
  credential: checkCredential,
  "Keystone's CA": checkCa,
  "Keystone's region": checkKeystoneRegion,
  "compute quota": checkComputeQuota,
  "volume quota": checkVolumeQuota,
  "network quota": checkNetworkQuota,
  "load balancer quota": checkLoadBalancerQuota,
};

export interface PreflightResult {
  readonly name: string;
  readonly status: "passed" | "failed" | "skipped";
  /** The problems, or why the check was skipped. */
  readonly details: readonly string[];
}

/** Private flavors are included. Nova ignores `is_public` for anybody but an admin. */
export function listFlavors(cloud: OpenStack): Promise<Flavor[]> {
  return cloud.list<Flavor>("compute", "/flavors/detail", "flavors", { is_public: "none" });
}

/** Tells, for each flavor that the stack asks for and the cloud has, whether it was given by its id. */
export function flavorsGivenById({ flavors: texts }: Demand, flavors: readonly Flavor[]): Record<string, boolean> {
  return Object.fromEntries(
    texts.flatMap((text) => {
      const flavor = byNameOrId(flavors, text);
      return flavor ? [[text, flavor.name !== text]] : [];
    }),
  );
}

/** Narrows a search to one stack. `prefix` is what `stackPrefixOf` returns for that stack's resources. */
export function withinStack(search: Search, prefix: string): Pick<Search, "find"> {
  return {
    find: async (type) => (await search.find(type)).filter((each) => stackPrefixOf(each.constructPath) === prefix),
  };
}

/** Never throws. A check that cannot run is skipped, and so is each one in `skip`. */
export async function preflight(context: Context, skip: readonly string[] = []): Promise<PreflightResult[]> {
  const results = Object.entries(CHECKS).map(async ([name, check]): Promise<PreflightResult> => {
    if (skip.includes(name)) return { name, status: "skipped", details: ["on request"] };
    try {
      const details = [...new Set(await check(context))];
      return { name, status: details.length > 0 ? "failed" : "passed", details };
    } catch (error) {
      return { name, status: "skipped", details: [oneLine((error as Error).message)] };
    }
  });
  const details = context.demand.unknown.map((prop) => `${prop} is not known until the apply`);
  const unknown = details.length > 0 ? [{ name: "Terraform values", status: "skipped" as const, details }] : [];
  return [...(await Promise.all(results)), ...unknown];
}
