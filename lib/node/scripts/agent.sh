#!/bin/bash
# Watches the API for a new node config. The script restarts itself after each watch, so it picks up its own updates.
here=$(dirname "$0")
# shellcheck source=lib/node/scripts/common.sh
. "$here/common.sh"

# Try the API addresses in turn, so that a control plane with a broken API server gets updates through the load
# balancer.
turn=${1:-0}
API=$(setting ".apis[$turn % (.apis | length)]")
path="/api/v1/namespaces/kube-cluster-file-sets/secrets?watch=1&timeoutSeconds=60&fieldSelector=metadata.name%3D$(setting .name)"

# Flatcar creates this file once it has staged an update. With the boot's id, the annotation never has to be removed.
[[ ! -e /run/reboot-required ]] || patch_node reboot-required "$(</proc/sys/kernel/random/boot_id)" || true

if ! api "$path" -N -m 70 --connect-timeout 3 --keepalive-time 5 2>/dev/null | while read -r event; do
  [[ $(jq -r .type <<<"$event") =~ ADDED|MODIFIED ]] || continue
  if refusal=$(jq .object.data <<<"$event" | bash "$here/receive.sh"); then
    systemctl restart kube-cluster-update
  elif [[ $refusal ]]; then
    say "refused a node config: $refusal"
    report "refused $refusal" || true
  fi
done; then
  # Poll slowly before the node has joined: a new cluster has no API yet, and needs the CPU to start.
  if [[ -e $STATE_DIR/joined ]]; then sleep 2; else sleep 8; fi
  turn=$((turn + 1))
fi
sleep 0.2
exec bash "$0" "$turn"
