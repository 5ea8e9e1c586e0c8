#!/bin/bash
# Reboots the node for a staged OS update, once the controller has drained it. See lib/controller/os-updates.ts.
# shellcheck source=lib/node/scripts/common.sh
. "$(dirname "$0")/common.sh"

until [[ -e /run/reboot-required ]]; do sleep 10; done
boot=$(</proc/sys/kernel/random/boot_id)
until [[ $(jq --arg boot "$boot" '."kube-cluster/os-update" | fromjson | .step == "reboot" and .bootId == $boot' \
  <<<"${annotations:-}" 2>/dev/null) == true ]]; do
  sleep 5
  annotations=$(api "/api/v1/nodes/$(setting .name)" 2>/dev/null | jq .metadata.annotations) || continue
  [[ $(jq -r '."kube-cluster/awaits-reboot"' <<<"$annotations") == "$boot" ]] ||
    patch_node awaits-reboot "$boot" reboot-required "$boot" || true
done

say "rebooting for an OS update"
if [[ $(setting .role) != worker ]]; then
  # Their clients move to the other members first. A boot that is still in progress would start them again.
  systemctl stop kube-cluster
  stop_static_pod kube-apiserver
  stop_static_pod etcd 2380
fi
systemctl reboot
