// Idempotent writes that are retried while an API server restarts.
import { ignoring } from "../../http/errors";
import { type ApiClient, type RequestOptions, retrying } from "../../kube";

const FIELD_MANAGER = "kube-cluster";

/** Uses server-side apply, which writes nothing when nothing differs. */
export async function applyObject(client: ApiClient, path: string, body: object, deadline: number): Promise<void> {
  const query = { fieldManager: FIELD_MANAGER, force: true };
  const apply = (options: RequestOptions): Promise<unknown> =>
    client.request("PATCH", path, { ...options, body, contentType: "application/apply-patch+yaml", query });
  await retrying(deadline, apply, ["conflict", "not-found"]);
}

export async function deleteObject(client: ApiClient, path: string, deadline: number): Promise<void> {
  await retrying(deadline, (options) => client.request("DELETE", path, options)).catch(ignoring("not-found"));
}
