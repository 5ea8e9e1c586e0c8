import type { OpenStack, Resource } from "../api";
import { CREDENTIAL_DESCRIPTION } from "../ownership/ownership-id";

/** Keystone shows a secret only once, so a credential that the state has lost cannot be adopted. Gives the deleted names. */
export async function deleteLostCredentials(cloud: OpenStack, mark: string, keptId: string): Promise<string[]> {
  const path = `/users/${cloud.userId}/application_credentials`;
  const all = await cloud.list<Resource>("identity", path, "application_credentials");
  const ours = all.filter(
    ({ name, description }) => name?.startsWith(`${mark}-`) && description === CREDENTIAL_DESCRIPTION,
  );
  // Otherwise this is not the login that made it.
  if (!ours.some(({ id }) => id === keptId)) return [];
  const lost = ours.filter(({ id }) => id !== keptId);
  for (const { id } of lost) await cloud.delete("identity", `${path}/${id}`);
  return lost.map(({ name }) => name ?? "");
}

/** For the end of a destroy, when the cluster has no use for any. Gives the deleted names. */
export async function deleteAllCredentials(cloud: OpenStack, clusterId: string): Promise<string[]> {
  const path = `/users/${cloud.userId}/application_credentials`;
  const all = await cloud.list<Resource>("identity", path, "application_credentials");
  const ours = all.filter(
    ({ name, description }) => name?.includes(`-${clusterId}-`) && description === CREDENTIAL_DESCRIPTION,
  );
  for (const { id } of ours) await cloud.delete("identity", `${path}/${id}`);
  return ours.map(({ name }) => name ?? "");
}
