// The steps that create, check and delete the cluster's application credential.
import type { Actions, Queries } from "../../model/steps";
import { OpenStack, providerLogin } from "../../openstack/api";
import { retryTransient } from "../../openstack/api/retry";
import {
  createCredential,
  deleteCredential,
  deleteLostCredentials,
  idOfCredential,
} from "../../openstack/application-credential";
import { reachProject } from "../../openstack/destroy/project-access";
import type { StepOptions } from "../../util/step-options";
import { log } from "../log";

const forAMinute = (): StepOptions => ({ deadline: Date.now() + 60_000, log });

export async function create({ provider, credential, projectId, roles }: Actions["create-credential"]): Promise<void> {
  const options = forAMinute();
  const cloud = await retryTransient(() => OpenStack.connect(providerLogin(provider)), options);
  await createCredential(cloud.withRetries(options), credential, projectId, roles);
}

/** Fails only for a new credential, whose id the deploy needs. Nothing else may stop a plan or a destroy. */
export async function check({ provider, credential, isNew }: Queries["check-credential"]): Promise<{
  id: string;
  refused: string;
}> {
  const logIn = (): Promise<string | undefined> => idOfCredential(providerLogin(provider), credential);
  if (isNew) {
    // A data source's output is its answer, so it must not log.
    const id = await retryTransient(logIn, { ...forAMinute(), log: () => undefined });
    if (id === undefined) throw new Error(`Keystone refuses the new application credential ${credential.name}`);
    return { id, refused: "false" };
  }
  try {
    const id = await logIn();
    return { id: id ?? "", refused: String(id === undefined) };
  } catch {
    // The search in the same plan reports that Keystone cannot be reached.
    return { id: "", refused: "false" };
  }
}

/** Logs what it cannot delete, so that a lost user blocks neither a destroy nor a new credential. */
export async function remove({ provider, credential }: Actions["delete-credential"]): Promise<void> {
  try {
    const cloud = await reachProject({ provider }, forAMinute());
    if (Array.isArray(cloud)) throw new Error(cloud.join("; "));
    await deleteCredential(cloud, credential, { log });
  } catch (error) {
    log(`did not delete the application credential ${credential.name}: ${(error as Error).message}`);
  }
}

export async function removeLost({ provider, owner, keptName }: Actions["lost-credentials"]): Promise<void> {
  try {
    const deleted = await deleteLostCredentials(await OpenStack.connect(providerLogin(provider)), owner, keptName);
    for (const name of deleted) log(`deleted the application credential ${name}, which an earlier deploy had left`);
  } catch (error) {
    log(`did not look for application credentials that an earlier deploy left: ${(error as Error).message}`);
  }
}
