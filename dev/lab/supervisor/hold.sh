#!/bin/bash
# The lab's outermost process, run under its lock: starts the lab's namespaces and cleans up once they are gone.
# Usage: hold.sh RUNTIME_DIR CACHE_DIR tied|detached NODE_PROGRAM ASSETS_JSON
#
# Processes, mounts, links and loop devices end with the namespaces. Only files and
# empty cgroups can outlive them, and those are also swept before each start.
set -euo pipefail
runtime=$1 cache=$2

sweep() {
  local state cgroup
  state=$(readlink "$runtime/state") || state=$cache/state
  if [ -f "$state/cgroups" ]; then
    while read -r cgroup; do
      [ ! -d "$cgroup" ] || find "$cgroup" -depth -type d -delete || true
    done <"$state/cgroups"
  fi
  if [ -d "$state/cloud/log" ]; then
    rm -rf "$cache/last-logs"
    mv "$state/cloud/log" "$cache/last-logs"
    [ ! -d "$state/cloud/consoles" ] || mv "$state/cloud/consoles" "$cache/last-logs/"
  fi
  rm -rf --one-file-system "$state" "$cache/state" "$runtime"/{state,*.sock}
}

: >"$cache/lab.log"
sweep
trap sweep EXIT
mkdir -p "$cache/state" "$runtime/private" /run/netns
ln -s "$cache/state" "$runtime/state"
echo "$5" >"$runtime/state/assets.json"
echo $$ >"$runtime/state/holder"

setpriv --pdeathsig KILL unshare --mount --net --pid --fork --kill-child \
  bash "$(dirname "$0")/init.sh" "$runtime" "$3" "$4"
