#!/bin/bash
# Takes this period's snapshot if it does not exist yet. The etcd leader also uploads it. A timer runs this script
# several times in each period, so a failure is soon retried. Old snapshots are deleted only after a new one is saved.
here=$(dirname "$0")
# shellcheck source=lib/node/scripts/common.sh
. "$here/common.sh"
# shellcheck source=lib/node/scripts/snapshots.sh
. "$here/snapshots.sh"

schedule() { jq -r "$1" "$CONFIG_DIR/backup.json"; }
newest() { local_snapshots | tail -n 1; }

# Unlike `annotate`, this does not wait for the API, because snapshots matter most when the API is down.
report() {
  local patch
  patch=$(jq -cn --arg last "$(newest)" --arg error "$1" '{metadata: {annotations:
    ({"kube-cluster/backup": $last, "kube-cluster/backup-error": $error} | map_values(if . == "" then null else . end))}}')
  api "/api/v1/nodes/$(setting .name)" -X PATCH -H 'Content-Type: application/merge-patch+json' -d "$patch" &>/dev/null || true
}

fail() {
  say "backup failed: $1"
  report "$1"
  exit 1
}

take_snapshot() {
  # A snapshot must never use the disk space that etcd itself needs.
  (($(df -B1 --output=avail $SNAPSHOTS | tail -n 1) > 3 * $(jq -r .dbSize <<<"$status") + 2 ** 28)) ||
    fail "etcd's volume is too full for a snapshot; make it larger, or lower backup.keep"
  save_snapshot 127.0.0.1 || fail "etcd returned an incomplete snapshot"
}

status=$(curl -fs -m 10 "${MEMBER_TLS[@]}" https://127.0.0.1:2379/v3/maintenance/status -d '{}') || fail "etcd does not answer"
# Without a leader the data does not change, and copies of it would replace the snapshots from before the outage.
[[ $(jq -r '.leader // 0' <<<"$status") != 0 ]] || fail "etcd has no leader"

mkdir -p $SNAPSHOTS
trap 'rm -f $SNAPSHOTS/part*' EXIT
now=$(date +%s)
period_start=$(date -u -d "@$((now - now % $(schedule .everySeconds)))" +%Y%m%dT%H%M%SZ)
# Prune before the snapshot too, so that lowering backup.keep frees a full volume.
prune() { local_snapshots | head -n "-$(schedule .keep)" | while read -r old; do rm "$SNAPSHOTS/$old"; done; }
prune
[[ $(newest) > $period_start ]] || take_snapshot
prune

if [[ $(schedule 'has("bucket")') == true && $(jq '.leader == .header.member_id' <<<"$status") == true &&
  $(cat "$STATE_DIR/uploaded" 2>/dev/null) != "$period_start" ]]; then
  # shellcheck source=lib/node/scripts/bucket.sh
  . "$here/bucket.sh"
  upload "$SNAPSHOTS/$(newest)" "$period_start"
  echo "$period_start" >"$STATE_DIR/uploaded"
fi
report ""
