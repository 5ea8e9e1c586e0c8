#!/bin/bash
# Before a new member joins etcd, saves a snapshot from the peer $1 on the new member's volume. While a cluster grows
# from one member to three, it has two for a moment, and the loss of either then needs a restore.
here=$(dirname "$0")
# shellcheck source=lib/node/scripts/common.sh
. "$here/common.sh"
# shellcheck source=lib/node/scripts/snapshots.sh
. "$here/snapshots.sh"

[[ $(local_snapshots) ]] || save_snapshot "$1" || {
  say "cannot save a snapshot from $1, which must come before this member joins"
  exit 1
}
