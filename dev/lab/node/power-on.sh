#!/bin/bash
# Runs one boot of a server, in the caller's network namespace, and returns when it ends.
# Reads the variables that supervisor/drivers/machines.ts sets.
set -euo pipefail
here=$(dirname "$0")

# A pseudo-terminal, because systemd and journald write only to a console that is one.
if [ "${1:-}" != --on-console ]; then
  printf -v command 'exec bash %q --on-console' "$0"
  SHELL=/bin/bash exec script --quiet --flush --return --command "$command" /dev/null
fi

while read -r cgroup; do echo $$ >"$cgroup/cgroup.procs"; done <<<"$CGROUPS"
exec unshare --mount --uts --ipc --cgroup --pid --fork --kill-child bash "$here/initramfs.sh"
