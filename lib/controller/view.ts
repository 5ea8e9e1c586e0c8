// What the controller reads at the start of each pass. It remembers nothing from one pass to the next.
import { type ApiClient, findCondition, type Node } from "../kube";
import { ANNOTATIONS } from "../model/released-names";
import { DEPLOY_LEASE, heldLeases, serverTime } from "../operations/controller/leases";
import { readPools, type StoredPool } from "../operations/controller/read-pools";
import { type ClusterRecord, readRecord } from "../operations/objects/record";

/** Small pages keep the memory low, because a Node lists its images. */
const PAGE_SIZE = 50;
/** A killed deploy leaves the annotation of its drains behind. */
const LONGEST_DRAIN_MS = 3600_000;

export interface View {
  readonly nodes: readonly Node[];
  readonly pools: readonly StoredPool[];
  readonly record?: ClusterRecord;
  /** Whether a deploy is disturbing nodes, or a destroy has begun. */
  readonly isPaused: boolean;
  /** The API server's time. */
  readonly now: number;
}

function trim(node: Node): Node {
  const { name, resourceVersion, creationTimestamp, labels, annotations } = node.metadata;
  const { unschedulable, taints } = node.spec ?? {};
  const { type = "Ready", status = "Unknown", lastTransitionTime } = findCondition(node, "Ready") ?? {};
  return {
    metadata: { name, resourceVersion, creationTimestamp, labels, annotations },
    spec: { unschedulable, taints },
    status: {
      conditions: [{ type, status, lastTransitionTime }],
      nodeInfo: { bootID: node.status?.nodeInfo?.bootID },
      volumesAttached: node.status?.volumesAttached,
    },
  };
}

/** Terraform drains nodes before the gate runs, and so before it takes its lease. */
export function isBeingDrained({ metadata }: Node, now: number): boolean {
  const [plannedAt, state] = metadata.annotations?.[ANNOTATIONS.leaving]?.split(" ") ?? [];
  return (state === "removed" || state === "replaced") && now - Number(plannedAt) < LONGEST_DRAIN_MS;
}

/** It is also true of the node at which a rolling update has stopped. */
export const isBeingUpdated = ({ metadata }: Node): boolean => ANNOTATIONS.rolling in (metadata.annotations ?? {});

export async function isDeploying(client: ApiClient): Promise<boolean> {
  return (await heldLeases(client, DEPLOY_LEASE)).length > 0;
}

export async function readView(client: ApiClient): Promise<View> {
  const nodes: Node[] = [];
  for await (const page of client.pages<Node>("/api/v1/nodes", { query: { limit: PAGE_SIZE } }))
    nodes.push(...page.map(trim));
  const [pools, record, hasDeploy] = await Promise.all([readPools(client), readRecord(client), isDeploying(client)]);
  const now = serverTime(client);
  const isPaused = hasDeploy || Boolean(record?.deleting) || nodes.some((node) => isBeingDrained(node, now));
  return { nodes, pools, record, isPaused, now };
}

export const ageOf = ({ since }: { readonly since: string }, { now }: Pick<View, "now">): number =>
  now - Date.parse(since);
export const timeOf = ({ now }: View): string => new Date(now).toISOString();
