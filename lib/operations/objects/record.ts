// The cluster's record of itself. It is a stored format: add fields freely, and raise FORMAT to change one's meaning.
import { isDeepStrictEqual } from "node:util";
import type { ApiClient, KubeObject, RequestOptions } from "../../kube";
import { retrying } from "../../kube/retry";
import type { HealthRequest } from "../../model/health-request";
import type { RecordFields } from "../../model/managed-nodes";
import type { NodeRole } from "../../model/node";

const FORMAT = 1;
const CONFIG_MAPS = "/api/v1/namespaces/kube-system/configmaps";
const WRITE_MS = 15_000;
export const RECORD_NAME = "kube-cluster";
export const RECORD_PATH = `${CONFIG_MAPS}/${RECORD_NAME}`;

/** What one Terraform stack has in the cluster. */
export interface StackEntry {
  readonly nodes: Readonly<Record<string, NodeRole>>;
  /** Set while a roll is unfinished, to the time by which it will have ended or given up. RFC 3339. */
  readonly upgrading?: string;
  /** By pool, and then by program: a hash of what it last ran with. A plan tells restarts by it. */
  readonly programs?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Each of these nodes has a drain of its own, beside the one in its block. */
  readonly ownDrains?: boolean;
}

export interface RecordContents extends Partial<RecordFields> {
  /** RFC 3339. Never changed or cleared. */
  readonly haEnabledAt?: string;
  readonly hasBeenRunning?: boolean;
  /** The life of a node's certificates. */
  readonly validityMs?: number;
  readonly deleting?: boolean;
  readonly stacks?: Readonly<Record<string, StackEntry>>;
  /** What "healthy" means here, besides the nodes. */
  readonly health?: Pick<HealthRequest, "version" | "expects" | "skip" | "minReadyWorkers">;
}

export interface ClusterRecord extends RecordContents {
  readonly etag: string;
}

export interface RecordObject extends KubeObject {
  readonly data?: Readonly<Record<string, string>>;
}

export class UnreadableRecordError extends Error {
  constructor(problem: string) {
    super(`the cluster's record, ConfigMap kube-system/${RECORD_NAME}, ${problem}`);
  }
}

function contentsOf({ data = {} }: RecordObject): RecordContents {
  if (Number(data.format) > FORMAT) {
    throw new UnreadableRecordError(`has format ${Number(data.format)}; update cdktf-kube-cluster`);
  }
  let contents: unknown;
  try {
    contents = JSON.parse(data.record ?? "");
  } catch {
    contents = undefined;
  }
  if (typeof contents === "object" && contents !== null && !Array.isArray(contents)) return contents;
  throw new UnreadableRecordError("is damaged; repair it, or delete it and deploy again");
}

export function parseRecord(object: RecordObject): ClusterRecord {
  return { ...contentsOf(object), etag: object.metadata.resourceVersion ?? "" };
}

/** Gives undefined for a cluster that has none. */
export async function readRecord(client: ApiClient, options?: RequestOptions): Promise<ClusterRecord | undefined> {
  const object = await client.find<RecordObject>(RECORD_PATH, options);
  return object && parseRecord(object);
}

/** Applies `change` to the newest record, and again whenever somebody else wrote first. */
export function updateRecord(
  client: ApiClient,
  change: (contents: RecordContents) => RecordContents,
  deadline = Date.now() + WRITE_MS,
): Promise<void> {
  const attempt = async (options: RequestOptions): Promise<void> => {
    const object = await client.find<RecordObject>(RECORD_PATH, options);
    const before = object ? contentsOf(object) : {};
    const record = JSON.stringify(change(before), null, 2);
    if (isDeepStrictEqual(JSON.parse(record), before)) return;
    // The metadata carries the resourceVersion that was read.
    const body = { metadata: { name: RECORD_NAME }, ...object, data: { ...object?.data, format: `${FORMAT}`, record } };
    await client.request(object ? "PUT" : "POST", object ? RECORD_PATH : CONFIG_MAPS, { ...options, body });
  };
  // kube-system appears a moment after a new API server is ready.
  return retrying(deadline, attempt, ["conflict", "not-found"]);
}

/** Tells the drains that follow that no pod has anywhere to go. */
export function recordDeleting(client: ApiClient, deadline?: number): Promise<void> {
  return updateRecord(client, (contents) => ({ ...contents, deleting: true }), deadline);
}
