import { z } from "zod";
import type { BackupSpec } from "../model/settings";
import { problem, type RuleProblem } from "./problems";
import * as v from "./values";

const MINUTE = 60_000;
/** The node reads only the first page of a bucket listing, which has 1000 names. */
const MAX_IN_BUCKET = 900;

const bucketUrl = v.orToken(
  v.httpUrl.refine((url) => !/[?#@]/.test(url), "contains a query or a login; give only the bucket's address"),
);

export const credentialSchema = v.object({ id: v.nonEmpty, secret: v.secret });

const bucket = v
  .object({
    url: bucketUrl,
    passphrase: v.secret,
    keep: v.integer(1, MAX_IN_BUCKET).default(28),
    s3: v
      .object({ accessKeyId: v.nonEmpty, secretAccessKey: v.secret, region: v.nonEmpty.default("us-east-1") })
      .optional(),
    swift: v.object({ authUrl: v.orToken(v.httpUrl), credential: credentialSchema }).optional(),
  })
  .refine(({ s3, swift }) => !s3 !== !swift, "needs one kind of credentials; give either s3 or swift");

export const backupSchema = v.object({
  every: v.duration.refine((ms) => ms >= MINUTE, 'is too often; give "1m" or more').default(360 * MINUTE),
  keep: v.integer(1, 1000).default(4),
  bucket: bucket.optional(),
});

export const restoreSchema = v.object({
  id: z.union([v.nonEmpty, z.number().transform(String)]),
  url: v
    .orToken(v.httpUrl.refine((url) => !/[?@]/.test(url), "may grant access; pass it as a sensitive TerraformVariable"))
    .optional(),
  sha256: v.orToken(v.sha256).optional(),
  object: v
    .orToken(v.matching(/^[\w./-]+\.db\.gz\.enc$/, "is not a snapshot's name; give one that ends in .db.gz.enc"))
    .optional(),
  node: v.objectName.optional(),
  snapshot: v
    .matching(
      /^(latest|\d{8}T\d{6}Z\.db\.gz)$/,
      'is not a snapshot; give "latest" or one like "20260131T060000Z.db.gz"',
    )
    .optional(),
});

export type RestoreSpec = z.output<typeof restoreSchema>;

interface RestoreContext {
  readonly restore?: RestoreSpec;
  readonly backup?: BackupSpec;
}

/** The props from which either kind of cluster derives the names of its etcd members. */
const MEMBER_PROPS = ["name", "highAvailability", "controlPlane", "etcd", "nodes"];

export function* restoreProblems({ restore, backup }: RestoreContext, members: string[]): Iterable<RuleProblem> {
  if (!restore) return;
  const { url, sha256, object, node, snapshot } = restore;
  const sources = [url, object, node].filter(Boolean);
  if (sources.length !== 1) yield problem("restore", "needs one source; give url, object or node");
  if (url && !sha256) {
    yield problem("restore.sha256", "is required with url; give the hash that `kube-cluster backup` printed");
  }
  if (sha256 && !url) yield problem("restore.sha256", "belongs to url; remove it");
  if (snapshot && !node) yield problem("restore.snapshot", "names a snapshot on a node; give node too");
  if (object && !backup?.bucket) {
    yield problem("restore.object", "names a snapshot in a bucket; give backup.bucket too", ["backup"]);
  }
  if (node && !members.includes(node)) {
    yield problem("restore.node", `"${node}" runs no etcd; use one of ${members.join(", ")}`, MEMBER_PROPS);
  }
}
