// The steps that only OpenStack's constructs run.
import type { Actions, Queries } from "../../model/steps";
import { deleteLostCredentials } from "../../openstack/adoption/credentials";
import { findImportIds, type Findings } from "../../openstack/adoption/search";
import { OpenStack, providerLogin } from "../../openstack/api";
import { cleanUp } from "../../openstack/destroy/cleanup";
import { readStateContents } from "../../tfstate/state-contents";
import { InputError } from "../../util/input-error";
import { log } from "../log";

const SAME_LOGIN = "give clouds.yaml or the OS_* variables the provider's login, and take its secret out of its block";

async function search({ clusterId, provider, projectId, types }: Queries["adoption"]): Promise<Findings> {
  const login = providerLogin(provider);
  const cloud = await OpenStack.connect(login);
  const where = `${login.source} is for the project ${cloud.projectId}`;
  if (projectId && cloud.projectId !== projectId) {
    throw new InputError(`${where}, but the provider works in ${projectId}; ${SAME_LOGIN}`);
  }
  const findings = await findImportIds(cloud, clusterId, types);
  // Finding any resource of the cluster proves that this is the right project.
  if (!login.isSubstitute || projectId || Object.keys(findings.ids).length > 0) return findings;
  const doubt = `found nothing, but ${where}, which may not be the provider's; ${SAME_LOGIN}`;
  return { ...findings, problems: [...findings.problems, doubt] };
}

/** Never throws, because that would stop every plan and destroy. `skipped` reports a cause that the user must fix. */
export async function adoption(request: Queries["adoption"]): Promise<Record<string, string>> {
  const nothing = { ids: "{}", flavors: "{}", problems: "", skipped: "" };
  if (request.clusterId === "") return nothing;
  try {
    const { ids, flavors, problems } = await search(request);
    return { ...nothing, ids: JSON.stringify(ids), flavors: JSON.stringify(flavors), problems: problems.join("\n") };
  } catch (error) {
    const message = `did not look for servers, ports, volumes or other resources that the state lacks: ${(error as Error).message}`;
    return { ...nothing, [error instanceof InputError ? "skipped" : "problems"]: message };
  }
}

export async function lostCredentials({ provider, owner, keptId }: Actions["lost-credentials"]): Promise<void> {
  try {
    const deleted = await deleteLostCredentials(await OpenStack.connect(providerLogin(provider)), owner, keptId);
    for (const name of deleted) log(`deleted the application credential ${name}, which an earlier deploy had left`);
  } catch (error) {
    log(`did not look for application credentials that an earlier deploy left: ${(error as Error).message}`);
  }
}

export async function cleanup({ ownId, timeoutMs, ...request }: Actions["cleanup"]): Promise<void> {
  await cleanUp(request, { deadline: Date.now() + timeoutMs, log, readState: () => readStateContents(ownId) });
}
