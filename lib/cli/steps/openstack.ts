// The provisioners that only OpenStack's constructs run.
import type { Actions } from "../../model/steps";
import { deleteLostCredentials } from "../../openstack/adoption/credentials";
import { OpenStack, providerLogin } from "../../openstack/api";
import { cleanUp } from "../../openstack/destroy/cleanup";
import { readStateContents } from "../../tfstate/state-contents";
import { log } from "../log";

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
