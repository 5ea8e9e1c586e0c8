#!/bin/bash
# Installs the Kubernetes binaries and the CNI plugins that the node config names.
# shellcheck source=lib/node/scripts/common.sh
. "$(dirname "$0")/common.sh"

architecture=$(uname -m | sed 's/x86_64/amd64/; s/aarch64/arm64/')
if [[ $(setting ".binaries | has(\"$architecture\")") == false ]]; then
  say "no checksums of Kubernetes $(setting .version) for $architecture: give them in mirrors.checksums"
  exit 1
fi

install_one() {
  local hash marker=$STATE_DIR/installed-$1 file=/opt/bin/.$1
  hash=$(setting ".binaries.$architecture.$1.sha256")
  [[ $(cat "$marker" 2>/dev/null) != "$hash" ]] || return 0
  say "downloading $1"
  download "$(setting ".binaries.$architecture.$1.url")" "$hash"
  if [[ $1 == cniPlugins ]]; then
    tar -xzf "$STATE_DIR/downloads/$hash" -C /opt/cni/bin
    rm "$STATE_DIR/downloads/$hash"
    sync /opt/cni/bin/*
  else
    # -Z sets the SELinux label of the destination.
    mv -Z "$STATE_DIR/downloads/$hash" "$file"
    chmod 755 "$file"
    # Sync first, so that a power cut cannot leave the marker file without the binary.
    sync "$file"
    mv "$file" "/opt/bin/$1"
  fi
  echo "$hash" >"$marker"
}

mkdir -p /opt/bin /opt/cni/bin
names=(kubelet cniPlugins)
[[ $(setting .role) == worker ]] || names+=(kubeadm kubectl)
jobs=()
for name in "${names[@]}"; do
  install_one "$name" &
  jobs+=($!)
done
for job in "${jobs[@]}"; do wait "$job"; done
