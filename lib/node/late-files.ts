// A control plane needs some files only once its API runs: the add-ons with the user's inline manifests, and the scripts
// for add-ons and upkeep. If a payload has no room for them, the node boots without them, and receive-late.sh takes them
// from a Secret that every run of the gate writes.
import { gzipSync } from "node:zlib";
import { ADDON_PLAN } from "../addons";
import type { NodeConfig, NodeFile } from "../model/node";
import type { UpdateKeys } from "../pki/secrets";
import { encryptAndSign } from "./config-update";
import { COREDNS_PATCH } from "./kubeadm";
import { SCRIPT_DIR, secretFile } from "./layout";

/** A Secret holds 1 MiB, and the one of an update also contains the node's other files. */
export const MAX_PLAN_BYTES = 512 * 1024;

const scripts = (...names: string[]): string[] => names.map((name) => `${SCRIPT_DIR}/${name}.sh`);

/** The plan is last, because its presence tells the node that it has all of them. */
const LATE = [
  ...scripts("cluster", "kubeadm-addons", "addons", "chart", "etcd-defrag", "snapshot-export", "backup"),
  ...scripts("snapshots", "bucket", "os-update"),
  COREDNS_PATCH,
  ADDON_PLAN,
];
/** A member that restores or joins needs the scripts for snapshots before it starts. */
const NEEDED_BY: Readonly<Record<string, readonly string[]>> = {
  [`${SCRIPT_DIR}/restore.sh`]: scripts("snapshots", "bucket"),
  [`${SCRIPT_DIR}/etcd-first-snapshot.sh`]: scripts("snapshots"),
};
/** An update brings its own copy of these, and nothing else runs them. */
const ONLY_FOR_UPDATES = scripts("prepare", "verify");

const planOf = ({ files }: NodeConfig): string => files.find(({ path }) => path === ADDON_PLAN)?.contents ?? "";

/** Returns the room that the plan takes in a Secret, which has its files as base64 and compresses them. */
export function planBytes(config: NodeConfig): number {
  return gzipSync(Buffer.from(planOf(config)).toString("base64")).length;
}

export const belongsInPayload = ({ path }: NodeFile): boolean => !ONLY_FOR_UPDATES.includes(path);
const mayComeLate = ({ path }: NodeFile): boolean => LATE.includes(path);

export function withoutLateFiles(config: NodeConfig): NodeConfig {
  const needed = config.files.flatMap(({ path }) => NEEDED_BY[path] ?? []);
  return { ...config, files: config.files.filter((file) => !mayComeLate(file) || needed.includes(file.path)) };
}

/**
 * Returns the Secret's data. Its first file is named after the revision, so that a node never takes the files of another
 * config. No node accepts the serial 0, so the Secret cannot be passed off as an update.
 */
export function sealedLateFiles(config: NodeConfig, secrets: UpdateKeys): Record<string, string> {
  const late = LATE.flatMap((wanted) => config.files.filter(({ path }) => path === wanted));
  const files = [secretFile(config.revision, ""), ...late];
  return encryptAndSign({ set: { ...config, files, units: [], sshKeys: [] }, serial: 0, install: false }, secrets);
}
