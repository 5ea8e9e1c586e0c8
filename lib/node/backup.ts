// The files and units with which an etcd member takes and restores snapshots.
import type { ConfigFragment, Member, NodeModel, NodeUnit, RestoreRequest } from "../model/node";
import { PORTS } from "../model/ports";
import type { BackupSpec, FullModel } from "../model/settings";
import { CONFIG_DIR, json, lines, SCRIPT_DIR, secretFile } from "./layout";
import { script } from "./scripts";

const MAX_TICK_SECONDS = 300;

const EXPORT_SOCKET = `\
[Socket]
ListenStream=127.0.0.1:${PORTS.snapshotExport}
Accept=yes
TriggerLimitIntervalSec=0
`;

const EXPORT_SERVICE = `\
[Unit]
CollectMode=inactive-or-failed
[Service]
StandardInput=socket
StandardError=journal
ExecStart=/usr/bin/bash ${SCRIPT_DIR}/snapshot-export.sh
`;

const BACKUP_SERVICE = `\
[Service]
Type=oneshot
TimeoutStartSec=1h
Nice=10
ExecStart=/usr/bin/bash ${SCRIPT_DIR}/backup.sh
`;

// boot.sh starts the socket and the timer, once etcd runs.
const EXPORT_UNITS: readonly NodeUnit[] = [
  { name: "kube-cluster-export.socket", contents: EXPORT_SOCKET },
  { name: "kube-cluster-export@.service", contents: EXPORT_SERVICE },
];

/** Returns the contents of backup.json. `owner` distinguishes this cluster's objects from all others in the bucket. */
export function backupSettings({ every, keep, bucket }: BackupSpec, owner: string): object {
  const swift = bucket?.swift && { ...bucket.swift, authUrl: bucket.swift.authUrl.replace(/(\/v3)?\/*$/, "/v3") };
  return {
    everySeconds: Math.round(every / 1000),
    keep,
    prefix: `${owner}-`,
    bucket: bucket && { ...bucket, url: bucket.url.replace(/\/+$/, ""), swift },
  };
}

function scheduleFragment(backup: BackupSpec, owner: string): ConfigFragment {
  const tick = Math.min(Math.round(backup.every / 4000), MAX_TICK_SECONDS);
  return {
    files: [
      secretFile(`${CONFIG_DIR}/backup.json`, json(backupSettings(backup, owner))),
      ...["snapshots.sh", "backup.sh", ...(backup.bucket ? ["bucket.sh"] : [])].map(script),
    ],
    units: [
      {
        name: "kube-cluster-backup.timer",
        contents: lines("[Timer]", `OnActiveSec=${tick}`, `OnUnitInactiveSec=${tick}`, "AccuracySec=1"),
      },
      { name: "kube-cluster-backup.service", contents: BACKUP_SERVICE },
    ],
  };
}

function restoreFragment(restore: RestoreRequest, members: readonly Member[]): ConfigFragment {
  const { plannedAt, url, sha256, object, node, snapshot } = restore;
  const from = url ? "url" : object ? "bucket" : members.find(({ name }) => name === node)?.address;
  const request = { stamp: Math.floor(Date.parse(plannedAt) / 1000), from, url, sha256, object, snapshot };
  return {
    files: [secretFile(`${CONFIG_DIR}/restore.json`, json(request)), ...["snapshots.sh", "restore.sh"].map(script)],
  };
}

export function backupFragments(model: FullModel, node: NodeModel, restore?: RestoreRequest): ConfigFragment[] {
  const { backup, etcd } = model.controlPlane;
  // A cluster that replaces another has a new token, so it never prunes the last snapshots of the old cluster.
  const owner = `${model.shared.name}-${etcd.token.replace(/[^0-9a-z]/gi, "")}`;
  return [
    { files: [script("snapshot-export.sh")], units: EXPORT_UNITS },
    ...(backup ? [scheduleFragment(backup, owner)] : []),
    ...(restore?.nodes.includes(node.name) ? [restoreFragment(restore, etcd.members)] : []),
  ];
}
