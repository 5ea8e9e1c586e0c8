// The steps that let a deploy carry on from one that was killed.
import { InputError } from "../../input-error";
import { deleteLostCredentials } from "../../lifecycle/adoption/credentials";
import { findParts } from "../../lifecycle/adoption/search";
import { OpenStack, providerLogin } from "../../openstack/api";
import { log } from "./log";
import type { Actions, Queries } from "./steps";

/** It never fails, since that would stop every plan and destroy. Having no login is no problem, and only `import` asks why. */
export async function parts({ clusterId, provider, types }: Queries["parts"]): Promise<Record<string, string>> {
  const nothing = { ids: "{}", problems: "", skipped: "" };
  if (clusterId === "") return nothing;
  try {
    const { ids, problems } = await findParts(await OpenStack.connect(providerLogin(provider)), clusterId, types);
    return { ...nothing, ids: JSON.stringify(ids), problems: problems.join("\n") };
  } catch (error) {
    return { ...nothing, [error instanceof InputError ? "skipped" : "problems"]: (error as Error).message };
  }
}

export async function lostCredentials({ provider, mark, keptId }: Actions["lost-credentials"]): Promise<void> {
  try {
    const deleted = await deleteLostCredentials(await OpenStack.connect(providerLogin(provider)), mark, keptId);
    for (const name of deleted) log(`deleted the application credential ${name}, which an earlier deploy had left`);
  } catch (error) {
    log(`did not look for application credentials that an earlier deploy left: ${(error as Error).message}`);
  }
}
