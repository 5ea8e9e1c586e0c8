// The step that reads OpenStack in each plan. With one login, it finds what the state lacks and runs the preflight.
import type { Queries } from "../../model/steps";
import { findImportIds, Search } from "../../openstack/adoption/search";
import { OpenStack, providerLogin } from "../../openstack/api";
import { chooseProvider, listProviders } from "../../openstack/octavia-providers";
import type { OwnedType } from "../../openstack/ownership/ownership-id";
import { SKIP_VARIABLE } from "../../openstack/preflight/demand";
import {
  flavorsGivenById,
  listFlavors,
  preflight,
  type PreflightResult,
  withinStack,
} from "../../openstack/preflight/preflight";
import { settleForPlan } from "../../openstack/server-updates/settle-for-plan";
import { InputError } from "../../util/input-error";

const SAME_LOGIN = "give clouds.yaml or the OS_* variables the provider's login, and take its secret out of its block";

const NOTHING = {
  ids: "{}",
  flavors: "{}",
  byId: "{}",
  apiProvider: "",
  serviceProvider: "",
  // These two are about the search: what went wrong in it, and why it could not log in.
  problems: "",
  skipped: "",
  // These two are about the preflight: the checks that failed, and those that did not run.
  unmet: "",
  unchecked: "",
};
type Answer = typeof NOTHING;

function linesOf(results: readonly PreflightResult[]): Pick<Answer, "unmet" | "unchecked"> {
  const unmet = results.flatMap(({ status, details }) => (status === "failed" ? details : []));
  const unchecked = results.flatMap(({ name, status, details }) =>
    status === "skipped" ? `${name}: ${details.join(", ")}` : [],
  );
  return { unmet: unmet.map((line) => `- ${line}`).join("\n"), unchecked: unchecked.join("\n") };
}

async function read({ clusterId, provider, projectId, stackPrefix, demand }: Queries["adoption"]): Promise<Answer> {
  const login = providerLogin(provider);
  const cloud = await OpenStack.connect(login);
  const where = `${login.source} is for the project ${cloud.projectId}`;
  if (projectId && cloud.projectId !== projectId) {
    throw new InputError(`${where}, but the provider works in ${projectId}; ${SAME_LOGIN}`);
  }
  const search = new Search(cloud, clusterId);
  const flavors = listFlavors(cloud);
  const existing = clusterId ? withinStack(search, stackPrefix) : undefined;
  const needsProvider = demand.counts.openstack_lb_loadbalancer_v2 && !demand.octaviaProvider;
  const skip = process.env[SKIP_VARIABLE] ?? "";
  const [found, listed, providers, results, unsettled] = await Promise.all([
    findImportIds(search, clusterId ? (Object.keys(demand.counts) as OwnedType[]) : []),
    flavors.catch(() => []),
    needsProvider ? listProviders(cloud).catch((): string[] => []) : ([] as string[]),
    skip === "1" ? [] : preflight({ cloud, demand, existing, flavors }, skip.split(/\s*,\s*/)),
    existing ? settleForPlan(cloud, existing) : [],
  ]);
  // Finding any resource of the cluster proves that this is the right project.
  if (login.isSubstitute && !projectId && Object.keys(found.ids).length === 0) {
    const doubt = `${where}, which may not be the provider's; ${SAME_LOGIN}`;
    return { ...NOTHING, problems: [...found.problems, `found nothing, but ${doubt}`].join("\n"), unchecked: doubt };
  }
  const serviceProvider = chooseProvider(providers) ?? "";
  return {
    ...NOTHING,
    ...linesOf(results),
    serviceProvider,
    // Any default but OVN suits the API's load balancer.
    apiProvider: providers.includes("ovn") ? serviceProvider : "",
    ids: JSON.stringify(found.ids),
    flavors: JSON.stringify(found.flavors),
    byId: JSON.stringify(flavorsGivenById(demand, listed)),
    problems: [...found.problems, ...unsettled].join("\n"),
  };
}

/** Never throws, because that would stop every plan and destroy. `skipped` reports a cause that the user must fix. */
export async function adoption(request: Queries["adoption"]): Promise<Answer> {
  try {
    return await read(request);
  } catch (error) {
    const cause = (error as Error).message;
    if (request.clusterId === "") return { ...NOTHING, unchecked: cause };
    const message = `did not look for servers, ports, volumes or other resources that the state lacks: ${cause}`;
    return { ...NOTHING, [error instanceof InputError ? "skipped" : "problems"]: message };
  }
}
