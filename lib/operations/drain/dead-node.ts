import { setTimeout as sleep } from "node:timers/promises";
import { isLeaseOverdue } from "../../health/liveness";
import { type ApiError, isTimeout } from "../../http/errors";
import { type ApiClient, findCondition, type Lease, type Node, Reader, type RequestOptions } from "../../kube";
import { nodePath } from "../objects/nodes-and-pods";

const LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases";
const PROBE_MS = 3000;
/** A kubelet renews its lease every 10 seconds, and retries a failed renewal within 7 seconds. */
const RENEWAL_MS = 12_000;

/**
 * Whether the kubelet is gone, so that the node's pods will never stop. A lease also lapses while the API is down or
 * overloaded. We therefore probe the kubelet too, and ignore failures that are the API's fault.
 */
export async function isDead(client: ApiClient, node: Node, options: RequestOptions): Promise<boolean> {
  const { name } = node.metadata;
  const readLease = async (): Promise<NonNullable<Lease["spec"]>> =>
    (await client.find<Lease>(`${LEASES}/${name}`, options))?.spec ?? {};
  const probe = (timeoutMs: number): Promise<ApiError | undefined> =>
    new Reader(client, { timeoutMs, retries: 2 }).probe(`${nodePath(name)}/proxy/healthz`);

  const { renewTime = "", leaseDurationSeconds = 40 } = await readLease();
  const renewedAt = (Date.parse(renewTime) || 0) - client.clockSkewMs;
  const heartbeat = { renewTime, renewedAt, readAt: Date.now(), leaseDurationMs: leaseDurationSeconds * 1000 };
  if (!isLeaseOverdue(heartbeat) && findCondition(node, "Ready")?.status !== "Unknown") return false;

  const first = await probe(PROBE_MS);
  if (!first || first.status === 429) return false;
  if (first.upstream !== undefined) return true;

  const [second] = await Promise.all([probe(RENEWAL_MS), sleep(RENEWAL_MS)]);
  // A broken connection was our connection to the API, so it proves nothing about the kubelet.
  if (!second || second.status === 429 || (second.status === undefined && !isTimeout(second))) return false;
  const askedAt = Date.now();
  const isUnrenewed = ((await readLease()).renewTime ?? "") === renewTime;
  return isUnrenewed && Date.now() - askedAt < PROBE_MS;
}
