// An etcd member's part in backups and restores.
import type { ConfigFragment, NodeModel, RestoreRequest } from "../model/node";
import { PORTS } from "../model/ports";
import type { BackupSpec, FullControlPlane, SharedSettings } from "../model/settings";
import { CONFIG_DIR, json, lines, SCRIPT_DIR, secretFile } from "./layout";
import { script } from "./scripts";

const LONGEST_TICK_SECONDS = 300;

// boot.sh starts the socket and the timer, once etcd runs.
const EXPORT: Required<ConfigFragment>["units"] = [
  {
    name: "kube-cluster-export.socket",
    contents: lines(
      "[Socket]",
      `ListenStream=127.0.0.1:${PORTS.snapshotExport}`,
      "Accept=yes",
      "TriggerLimitIntervalSec=0",
    ),
  },
  {
    name: "kube-cluster-export@.service",
    contents: lines(
      "[Unit]",
      "CollectMode=inactive-or-failed",
      "[Service]",
      "StandardInput=socket",
      "StandardError=journal",
      `ExecStart=/usr/bin/bash ${SCRIPT_DIR}/snapshot-export.sh`,
    ),
  },
];

/** What the scripts read. `owner` sets this cluster's objects apart from all others in the bucket. */
export function backupSettings({ every, keep, bucket }: BackupSpec, owner: string): object {
  const swift = bucket?.swift && { ...bucket.swift, authUrl: bucket.swift.authUrl.replace(/(\/v3)?\/*$/, "/v3") };
  return {
    everySeconds: Math.round(every / 1000),
    keep,
    prefix: `${owner}-`,
    bucket: bucket && { ...bucket, url: bucket.url.replace(/\/+$/, ""), swift },
  };
}

function schedulePart(backup: BackupSpec, owner: string): ConfigFragment {
  const tick = Math.min(Math.round(backup.every / 4000), LONGEST_TICK_SECONDS);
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
      {
        name: "kube-cluster-backup.service",
        contents: lines(
          "[Service]",
          "Type=oneshot",
          "TimeoutStartSec=1h",
          "Nice=10",
          `ExecStart=/usr/bin/bash ${SCRIPT_DIR}/backup.sh`,
        ),
      },
    ],
  };
}

function restorePart(
  { plannedAt, url, sha256, object, node, snapshot }: RestoreRequest,
  { etcd }: FullControlPlane,
): ConfigFragment {
  const from = url ? "url" : object ? "bucket" : etcd.members.find(({ name }) => name === node)?.address;
  const order = { stamp: Math.floor(Date.parse(plannedAt) / 1000), from, url, sha256, object, snapshot };
  return {
    files: [secretFile(`${CONFIG_DIR}/restore.json`, json(order)), ...["snapshots.sh", "restore.sh"].map(script)],
  };
}

export function backupParts(
  shared: SharedSettings,
  controlPlane: FullControlPlane,
  node: NodeModel,
  restore?: RestoreRequest,
): ConfigFragment[] {
  const { backup, etcd } = controlPlane;
  // The token differs for a cluster that replaced another, whose last snapshots must not be aged out.
  const owner = `${shared.name}-${etcd.token.replace(/[^0-9a-z]/gi, "")}`;
  return [
    { files: [script("snapshot-export.sh")], units: EXPORT },
    ...(backup ? [schedulePart(backup, owner)] : []),
    ...(restore?.nodes.includes(node.name) ? [restorePart(restore, controlPlane)] : []),
  ];
}
