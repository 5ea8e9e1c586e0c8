import type { OpenStack, Resource } from "../api";
import { CREDENTIAL_DESCRIPTION } from "../ownership/ownership-id";

async function deleteChosen(cloud: OpenStack, choose: (credentials: Resource[]) => Resource[]): Promise<string[]> {
  const path = `/users/${cloud.userId}/application_credentials`;
  const all = await cloud.list<Resource>("identity", path, "application_credentials");
  const chosen = choose(all.filter(({ description }) => description === CREDENTIAL_DESCRIPTION));
  for (const { id } of chosen) await cloud.delete("identity", `${path}/${id}`);
  return chosen.map(({ name }) => name ?? "");
}

/**
 * Deletes the cluster's application credentials other than `keptId`, and returns their names. Keystone shows a secret
 * only once, so a credential that is missing from the state cannot be adopted.
 */
export function deleteLostCredentials(cloud: OpenStack, owner: string, keptId: string): Promise<string[]> {
  return deleteChosen(cloud, (credentials) => {
    const ours = credentials.filter(({ name }) => name?.startsWith(`${owner}-`));
    // If the current credential is not listed, another user created it.
    return ours.some(({ id }) => id === keptId) ? ours.filter(({ id }) => id !== keptId) : [];
  });
}

export function deleteAllCredentials(cloud: OpenStack, clusterId: string): Promise<string[]> {
  return deleteChosen(cloud, (credentials) => credentials.filter(({ name }) => name?.includes(`-${clusterId}-`)));
}
