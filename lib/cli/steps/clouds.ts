// The clouds that the library knows. Each is loaded only by a step that names it, since most steps need none.
import type { Cloud, CloudConnection, CloudLogin } from "../../model/cloud";
import { OPENSTACK } from "../../openstack/name";

const CLOUDS: Readonly<Record<string, () => Promise<Cloud>>> = {
  [OPENSTACK]: async () => (await import("../../openstack/cloud.js")).openStack,
};

export async function cloudOf(named: { readonly name: string } | undefined): Promise<Cloud | undefined> {
  return named && CLOUDS[named.name]?.();
}

export async function connectCloud(login: CloudLogin | undefined): Promise<CloudConnection | undefined> {
  return login && (await cloudOf(login))?.connect(login);
}
