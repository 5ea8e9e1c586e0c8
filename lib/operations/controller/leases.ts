// The controller's pods and the deploys keep out of each other's way through Leases in the controller's namespace. The
// lease of a process that was killed expires.
import { ignoring } from "../../http/errors";
import type { ApiClient, Lease, RequestOptions } from "../../kube";
import { CONTROLLER } from "../../model/controller";

const LEASES = `/apis/coordination.k8s.io/v1/namespaces/${CONTROLLER}/leases`;

/** Held by the pod that repairs and reboots nodes. */
export const LEADER_LEASE = "leader";
/** Starts the name of a lease that a deploy holds while it updates nodes. */
export const DEPLOY_LEASE = "deploy-";
/** Held, with a node's name appended, from before its payload is read until the cloud has answered the request. */
export const CREATE_LEASE = "create-";

/** Everybody goes by the API server's clock. */
export const serverTime = (client: ApiClient): number => Date.now() + client.clockSkewMs;

function isHeld(client: ApiClient, { spec = {} }: Lease): boolean {
  return Date.parse(spec.renewTime ?? "") + (spec.leaseDurationSeconds ?? 0) * 1000 > serverTime(client);
}

/** Takes or renews a lease. Returns false if somebody else holds it. */
export async function takeLease(client: ApiClient, name: string, holder: string, seconds: number): Promise<boolean> {
  const old = await client.find<Lease>(`${LEASES}/${name}`);
  if (old && old.spec?.holderIdentity !== holder && isHeld(client, old)) return false;
  // The field takes exactly six decimals.
  const renewTime = new Date(serverTime(client)).toISOString().replace("Z", "000Z");
  const body = {
    metadata: { name, resourceVersion: old?.metadata.resourceVersion },
    spec: { holderIdentity: holder, leaseDurationSeconds: seconds, renewTime },
  };
  const write = old ? client.request("PUT", `${LEASES}/${name}`, { body }) : client.request("POST", LEASES, { body });
  return (await write.catch(ignoring("conflict"))) !== undefined;
}

/** Never throws, because a lease that stays expires. */
export async function releaseLease(client: ApiClient, name: string): Promise<void> {
  await client.request("DELETE", `${LEASES}/${name}`).catch(() => undefined);
}

/** Returns the names of the leases that are held, and that start with `prefix`. */
export async function heldLeases(client: ApiClient, prefix: string, options?: RequestOptions): Promise<string[]> {
  const held = (await client.list<Lease>(LEASES, options)).filter((lease) => isHeld(client, lease));
  return held.map(({ metadata }) => metadata.name).filter((name) => name.startsWith(prefix));
}
