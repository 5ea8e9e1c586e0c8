#!/bin/bash
# The node's /usr/bin/containerd. Adds to whichever configuration it is given what a node in a namespace needs.
set -euo pipefail
[ "${1:-}" = --config ] || exec /usr/lib/lab/containerd "$@"

# Negative OOM scores need CAP_SYS_RESOURCE, and AppArmor profiles would be loaded into the host.
awk -v table='[plugins."io.containerd.grpc.v1.cri"]' '
  function settings() { print "restrict_oom_score_adj = true\ndisable_apparmor = true"; done = 1 }
  { print; line = $0; gsub(/[ \t]/, "", line); gsub(/\047/, "\"", line) }
  line == table { settings() }
  END { if (!done) { print table; settings() } }' "$2" >/run/lab/containerd.toml
exec /usr/lib/lab/containerd --config /run/lab/containerd.toml "${@:3}"
