#!/bin/bash
# Watches the API for a new file set. It starts itself again after each watch, and so picks up its own updates.
here=$(dirname "$0")
# shellcheck source=lib/node/scripts/common.sh
. "$here/common.sh"

# A control plane whose own API server is broken gets the repair through the load balancer.
turn=${1:-0}
API=$(setting ".apis[$turn % (.apis | length)]")
path="/api/v1/namespaces/kube-cluster-file-sets/secrets?watch=1&timeoutSeconds=60&fieldSelector=metadata.name%3D$(setting .name)"

if ! api "$path" -N -m 70 --connect-timeout 3 --keepalive-time 5 2>/dev/null | while read -r event; do
  [[ $(jq -r .type <<<"$event") =~ ADDED|MODIFIED ]] || continue
  if refusal=$(jq .object.data <<<"$event" | bash "$here/receive.sh"); then
    systemctl restart kube-cluster-update
  elif [[ $refusal ]]; then
    say "refused a file set: $refusal"
    report "refused $refusal" || true
  fi
done; then
  # A new cluster has no API yet, and needs its processors.
  if [[ -e $STATE_DIR/joined ]]; then sleep 2; else sleep 8; fi
  turn=$((turn + 1))
fi
sleep 0.2
exec bash "$0" "$turn"
