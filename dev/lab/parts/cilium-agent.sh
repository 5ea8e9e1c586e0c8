#!/bin/bash
# Starts Cilium's agent only where it cannot change the kernel that the lab shares with its host.
set -euo pipefail

refuse() {
  echo "The lab does not start Cilium here: $1" >&2
  exit 1
}

# The agent writes kernel.unprivileged_bpf_disabled and kernel.timer_migration, and goes on if it cannot. The node has
# this folder read-only, but a container runtime may make a volume writable again.
mount -o remount,bind,ro /host/proc/sys/kernel
[ ! -w /host/proc/sys/kernel/timer_migration ] || refuse "the host's kernel settings are writable"

# It attaches programs to this cgroup, which must be the node's own. Only the host's root cgroup has no such file.
[ -e /run/cilium/cgroupv2/cgroup.type ] || refuse "its cgroup is not the node's"

exec -a cilium-agent /usr/libexec/cilium-agent "$@"
