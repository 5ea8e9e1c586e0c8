// The record is a ConfigMap that describes the cluster and the nodes of each stack. It is a stored format: fields may
// be added, but changing the meaning of a field requires a higher FORMAT.
import { isDeepStrictEqual } from "node:util";
import { type ApiClient, type KubeObject, type RequestOptions, retrying } from "../../kube";
import type { ControllerSettings } from "../../model/controller";
import type { HealthRequest } from "../../model/health-request";
import type { RecordFields } from "../../model/managed-nodes";
import type { NodeRole } from "../../model/node";
import type { Rotation } from "../../model/rotation";
import { orUndefined } from "../../util/or-undefined";

const FORMAT = 1;
const CONFIG_MAPS = "/api/v1/namespaces/kube-system/configmaps";
const WRITE_MS = 15_000;
export const RECORD_NAME = "kube-cluster";
export const RECORD_PATH = `${CONFIG_MAPS}/${RECORD_NAME}`;

/** What one Terraform stack has in the cluster. */
export interface StackEntry {
  readonly nodes: Readonly<Record<string, NodeRole>>;
  /** The deadline of an unfinished rolling update, in RFC 3339 format. */
  readonly upgrading?: string;
  /** The config hash of each program on the nodes, by pool and then by program. A plan predicts restarts from these. */
  readonly programs?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Whether each node has its own drain resource, in addition to the one in its drain block. */
  readonly ownDrains?: boolean;
}

/** The stage of a rotation that the cluster's own stack has last begun. */
export interface RotationProgress extends Rotation {
  /** Whether the running pods may lack the CAs or the tokens of this stage. */
  readonly restartsPods?: boolean;
  /** Pods that were created before this time are restarted. It is in RFC 3339 format, by the API server's clock. */
  readonly podsBefore?: string;
  readonly isComplete?: boolean;
}

export interface RecordContents extends Partial<RecordFields> {
  /** When the cluster first had all of its HA replicas, in RFC 3339 format. It is never changed or cleared. */
  readonly haEnabledAt?: string;
  readonly hasBeenRunning?: boolean;
  /** The gate's check of the pod network has passed at least once. */
  readonly podNetworkHasWorked?: boolean;
  readonly validityMs?: number;
  /** The edition of the defaults with which a deploy last finished. See `editionOf`. */
  readonly defaults?: number;
  readonly rotation?: RotationProgress;
  readonly deleting?: boolean;
  /** The features of the controller that may be installed. */
  readonly controller?: readonly (keyof ControllerSettings)[];
  /** The pools of the cluster's own stack that have a `maxCount`. */
  readonly scaledPools?: readonly string[];
  readonly stacks?: Readonly<Record<string, StackEntry>>;
  /** What the health checks expect, apart from the nodes. */
  readonly health?: Pick<HealthRequest, "version" | "expects" | "skip" | "minReadyWorkers">;
}

export interface ClusterRecord extends RecordContents {
  readonly etag: string;
}

export interface RecordObject extends KubeObject {
  readonly data?: Readonly<Record<string, string>>;
}

function contentsOf({ data = {} }: RecordObject): RecordContents {
  const what = `the cluster's record, ConfigMap kube-system/${RECORD_NAME},`;
  const format = Number(data.format);
  if (format > FORMAT) throw new Error(`${what} has format ${format}; update cdktf-kube-cluster`);
  const contents = orUndefined((): unknown => JSON.parse(data.record ?? ""));
  if (typeof contents === "object" && contents !== null && !Array.isArray(contents)) return contents;
  throw new Error(`${what} is damaged; repair it, or delete it and deploy again`);
}

export function parseRecord(object: RecordObject): ClusterRecord {
  return { ...contentsOf(object), etag: object.metadata.resourceVersion ?? "" };
}

export async function readRecord(client: ApiClient, options?: RequestOptions): Promise<ClusterRecord | undefined> {
  const object = await client.find<RecordObject>(RECORD_PATH, options);
  return object && parseRecord(object);
}

/** Applies `change` to the current record, and retries if somebody else wrote first. */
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
    // The metadata contains the resourceVersion that was read, so a concurrent write causes a conflict.
    const body = { metadata: { name: RECORD_NAME }, ...object, data: { ...object?.data, format: `${FORMAT}`, record } };
    await client.request(object ? "PUT" : "POST", object ? RECORD_PATH : CONFIG_MAPS, { ...options, body });
  };
  // "not-found" is retried because kube-system is created a moment after a new API server is ready.
  return retrying(deadline, attempt, ["conflict", "not-found"]);
}

/** Records that the cluster is being destroyed, so that the drains which follow do not try to move pods. */
export function recordDeleting(client: ApiClient, deadline?: number): Promise<void> {
  return updateRecord(client, (contents) => ({ ...contents, deleting: true }), deadline);
}
