import { setTimeout as sleep } from "node:timers/promises";
import { hasLapsed } from "../../health/liveness";
import type { ApiError } from "../../http/errors";
import { type ApiClient, findCondition, type Lease, type Node, type RequestOptions } from "../../kube";
import { isTimeout, Reader } from "../../kube/reader";
import { nodePath } from "../objects/node-patches";

const LEASES = "/apis/coordination.k8s.io/v1/namespaces/kube-node-lease/leases";
const PROBE_MS = 3000;
/** A kubelet renews its lease every 10 seconds, and tries again after 7 at the most. */
const RENEWAL_MS = 12_000;
/** The API server's words when it has dialled the kubelet and failed. */
const DIAL_FAILED = /error trying to reach service/;

/**
 * Whether nothing will ever stop this node's pods. Leases also lapse while the API is away or overloaded, so the
 * kubelet is asked as well, and a failure counts only if it is the kubelet's and not the API's.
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
  if (!hasLapsed(heartbeat) && findCondition(node, "Ready")?.status !== "Unknown") return false;

  const first = await probe(PROBE_MS);
  if (!first || first.status === 429) return false;
  if (DIAL_FAILED.test(first.reason)) return true;

  const [second] = await Promise.all([probe(RENEWAL_MS), sleep(RENEWAL_MS)]);
  // A connection that broke was one to the API.
  if (!second || second.status === 429 || (second.status === undefined && !isTimeout(second))) return false;
  const askedAt = Date.now();
  const isUnrenewed = ((await readLease()).renewTime ?? "") === renewTime;
  return isUnrenewed && Date.now() - askedAt < PROBE_MS;
}
