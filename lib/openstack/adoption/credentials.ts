import type { OpenStack, Resource } from "../api";
import { CREDENTIAL_DESCRIPTION } from "../ownership/ownership-id";

/**
 * Deletes the cluster's application credentials other than `keptId`, and returns their names. Keystone shows a secret
 * only once, so a credential that is missing from the state cannot be adopted.
 */
export async function deleteLostCredentials(cloud: OpenStack, owner: string, keptId: string): Promise<string[]> {
  const path = `/users/${cloud.userId}/application_credentials`;
  const all = await cloud.list<Resource>("identity", path, "application_credentials");
  const ours = all.filter(
    ({ name, description }) => name?.startsWith(`${owner}-`) && description === CREDENTIAL_DESCRIPTION,
  );
  // If the current credential is not listed, another user created it.
  if (!ours.some(({ id }) => id === keptId)) return [];
  const lost = ours.filter(({ id }) => id !== keptId);
  for (const { id } of lost) await cloud.delete("identity", `${path}/${id}`);
  return lost.map(({ name }) => name ?? "");
}

/** Deletes all of the cluster's application credentials at the end of a destroy, and returns their names. */
export async function deleteAllCredentials(cloud: OpenStack, clusterId: string): Promise<string[]> {
  const path = `/users/${cloud.userId}/application_credentials`;
  const all = await cloud.list<Resource>("identity", path, "application_credentials");
  const ours = all.filter(
    ({ name, description }) => name?.includes(`-${clusterId}-`) && description === CREDENTIAL_DESCRIPTION,
  );
  for (const { id } of ours) await cloud.delete("identity", `${path}/${id}`);
  return ours.map(({ name }) => name ?? "");
}
