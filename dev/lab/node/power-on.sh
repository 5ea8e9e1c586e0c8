#!/bin/bash
# Runs one boot of a server, in the caller's network namespace, and returns when it ends.
# Reads the variables that supervisor/drivers/machines.ts sets.
set -euo pipefail
here=$(dirname "$0")

# A pseudo-terminal, because systemd and journald write only to a console that is one.
if [ "${1:-}" != --as-init ]; then
  printf -v command 'exec unshare --mount --uts --ipc --pid --fork --kill-child bash %q --as-init' "$0"
  SHELL=/bin/bash exec script --quiet --flush --return --command "$command" /dev/null
fi

# Only PID 1 joins. A version 2 cgroup that holds a process hands no controllers down, and systemd cannot move a
# process from outside its PID namespace.
while read -r cgroup; do echo $$ >"$cgroup/cgroup.procs"; done <<<"$CGROUPS"
exec unshare --cgroup bash "$here/initramfs.sh"
