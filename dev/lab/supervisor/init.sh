#!/bin/bash
# PID 1 of the lab. Its network namespace is "the outside", and its end is the end of everything in the lab.
# Usage: init.sh RUNTIME_DIR tied|detached NODE_PROGRAM
set -euo pipefail
[ $$ = 1 ] || exit 1
runtime=$1 lifetime=$2 node=$3

read -r LAB_HOST_PID _ </proc/self/stat
export LAB_HOST_PID
mount -t proc proc /proc
mount -t tmpfs tmpfs /run/netns
mount -t tmpfs -o mode=700 tmpfs "$runtime/private"

supervise() {
  local status
  while true; do
    "$node" --import tsx "$(dirname "$0")/main.ts" </dev/null && status=0 || status=$?
    # It takes over from where it was after a reload or an exception. A signal ends the lab.
    if ((status == 0 || status > 128)) || [ ! -e "$runtime/private/started" ]; then return; fi
    sleep 0.5
  done
}

supervise &
watched=($!)
if [ "$lifetime" = tied ]; then
  # The starter holds the other end of this pipe, which closes however the starter ends.
  cat <&0 >/dev/null &
  watched+=($!)
fi
wait -n "${watched[@]}"
