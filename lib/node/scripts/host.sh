#!/bin/bash
# Applies the host settings that need more than a file.
# shellcheck source=lib/node/scripts/common.sh
. "$(dirname "$0")/common.sh"

# An image that was built for Magnum or Cluster API fails later, with errors that do not name the image.
runtime=$(containerd --version 2>/dev/null | grep -oE '[0-9]+\.[0-9]+\.[0-9]+' | head -n 1) || true
[[ $runtime != 1.[0-6].* ]] || say "warning: this image has containerd $runtime, which is too old; use a current stock image"
for dropin in /etc/systemd/system/kubelet.service.d/*.conf; do
  ! grep -qs '^ExecStart=' "$dropin" || grep -qF "\"$dropin\"" "$CONFIG_DIR/inventory.json" ||
    say "warning: the image's $dropin replaces the kubelet's flags; use a stock image"
done

# Block pods from the metadata service, because it serves the Ignition payload with its keys. The host's own traffic
# does not pass the prerouting hook.
nft -f - <<'RULES'
table ip kube-cluster
delete table ip kube-cluster
table ip kube-cluster {
  chain metadata {
    type filter hook prerouting priority -350;
    ip daddr 169.254.169.254 tcp dport { 80, 443 } drop
  }
}
RULES

# Pods cannot use systemd-resolved's stub on the loopback address.
resolvers=/run/systemd/resolve/resolv.conf
[[ -e $resolvers ]] || resolvers=/etc/resolv.conf
ln -sfn $resolvers /run/kube-cluster/resolv.conf

shopt -s nullglob
if command -v update-ca-trust >/dev/null; then
  anchors=/etc/pki/ca-trust/source/anchors update=update-ca-trust
else
  anchors=/etc/ssl/certs update=update-ca-certificates
fi
wanted=("$CONFIG_DIR"/trusted/*.pem) installed=("$anchors"/kube-cluster-*.pem)
if [[ $(cat /dev/null "${wanted[@]}") != "$(cat /dev/null "${installed[@]}")" ]]; then
  say "updating the trusted CAs"
  rm -f "${installed[@]}"
  ((${#wanted[@]} == 0)) || cp "${wanted[@]}" $anchors/
  $update
  systemctl try-restart containerd
fi
