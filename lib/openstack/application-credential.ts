// Manages the cluster's application credential in Keystone, which lets only a credential's owner read or delete it.
import { ignoring, isApiError } from "../http/errors";
import { InputError } from "../util/input-error";
import type { StepOptions } from "../util/step-options";
import { type KeystoneAuth, OpenStack, type Resource } from "./api";
import { CREDENTIAL_DESCRIPTION } from "./ownership/ownership-id";

/** A name is unique for its user, so these two identify a credential before Keystone has given it an id. */
export interface CredentialName {
  readonly name: string;
  readonly userId: string;
}

export interface CredentialLogin extends CredentialName {
  readonly secret: string;
}

const pathFor = ({ userId }: OpenStack): string => `/users/${userId}/application_credentials`;

async function deleteChosen(cloud: OpenStack, choose: (credentials: Resource[]) => Resource[]): Promise<string[]> {
  const all = await cloud.list<Resource>("identity", pathFor(cloud), "application_credentials");
  const chosen = choose(all.filter(({ description }) => description === CREDENTIAL_DESCRIPTION));
  for (const { id } of chosen) await cloud.delete("identity", `${pathFor(cloud)}/${id}`);
  return chosen.map(({ name }) => name ?? "");
}

/** Without `roles`, the credential gets all of its user's roles in the project. */
export async function createCredential(
  cloud: OpenStack,
  { name, userId, secret }: CredentialLogin,
  projectId: string,
  roles: readonly string[] = [],
): Promise<void> {
  if (cloud.userId !== userId || cloud.projectId !== projectId) {
    throw new InputError(
      `the provider logged in as user ${userId} in project ${projectId}, but this step as user ${cloud.userId} in ` +
        `project ${cloud.projectId}. Plan and apply again with one login, or set cloudProvider.credential.`,
    );
  }
  const credential = {
    name,
    secret,
    description: CREDENTIAL_DESCRIPTION,
    roles: roles.map((role) => ({ name: role })),
  };
  // A conflict means that a retried request had succeeded the first time.
  await cloud
    .request("identity", "POST", pathFor(cloud), { application_credential: credential })
    .catch(ignoring("conflict"));
}

/** Logs in with the credential, which anybody who has its secret can do. Returns undefined if Keystone refuses it. */
export async function idOfCredential(
  keystone: KeystoneAuth,
  { name, userId, secret }: CredentialLogin,
): Promise<string | undefined> {
  const credential = { name, secret, user: { id: userId } };
  const auth = { identity: { methods: ["application_credential"], application_credential: credential } };
  try {
    const cloud = await OpenStack.connect({ ...keystone, source: "the cluster's credential", token: undefined, auth });
    return cloud.credentialId;
  } catch (error) {
    if (isApiError(error) && (error.status === 401 || error.status === 404)) return undefined;
    throw error;
  }
}

export async function deleteCredential(
  cloud: OpenStack,
  { name, userId }: CredentialName,
  { log }: Pick<StepOptions, "log">,
): Promise<void> {
  if (cloud.userId === userId) {
    await deleteChosen(cloud, (credentials) => credentials.filter((each) => each.name === name));
    return;
  }
  log(
    `did not delete the application credential ${name}, which belongs to user ${userId}. ` +
      `If that user still exists, have them run: openstack application credential delete ${name}`,
  );
}

/**
 * Deletes this user's credentials for the cluster other than `keptName`, and returns their names. Keystone shows a
 * secret only once, so a credential that is missing from the state cannot be adopted.
 */
export function deleteLostCredentials(cloud: OpenStack, owner: string, keptName: string): Promise<string[]> {
  return deleteChosen(cloud, (credentials) => {
    const ours = credentials.filter(({ name }) => name?.startsWith(`${owner}-`));
    // If the current credential is not listed, another user created it.
    return ours.some(({ name }) => name === keptName) ? ours.filter(({ name }) => name !== keptName) : [];
  });
}

export function deleteAllCredentials(cloud: OpenStack, clusterId: string): Promise<string[]> {
  return deleteChosen(cloud, (credentials) => credentials.filter(({ name }) => name?.includes(`-${clusterId}-`)));
}
