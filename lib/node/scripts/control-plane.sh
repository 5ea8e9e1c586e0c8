#!/bin/bash
# Starts this node's API server, controller manager and scheduler. Every control plane does the same, at the same time.
# shellcheck source=lib/node/scripts/common.sh
. "$(dirname "$0")/common.sh"

etcd_answers() {
  local peer
  for peer in $(setting '.etcd.peers[]'); do curl -fs -m 2 -o /dev/null "http://$peer:2381/readyz" && return 0; done
  return 1
}

# Wait for etcd first. An API server exits without etcd, and the kubelet then backs off before each restart.
if [[ $(setting .etcd.member) == false ]]; then
  until etcd_answers; do
    say "waiting for etcd"
    sleep 0.5
  done
fi

# An update renews the certificate for kubelets, and a running API server loads it during its next TLS handshake with
# one. It then closes all those connections, the new one too. So this request fails, and not the user's next
# `kubectl exec`. The Upgrade header keeps the API server from reusing an open connection.
client=$PKI/apiserver-kubelet-client
api "/api/v1/nodes/$(setting .name)/proxy/" --cert $client.crt --key $client.key --http1.1 \
  -H Connection:Upgrade -H Upgrade:none &>/dev/null || true

say "starting the control plane"
# The only patch may come later, but kubeadm needs the folder.
mkdir -p "$CONFIG_DIR/patches"
kubeadm init phase control-plane all --config "$CONFIG_DIR/kubeadm.yaml"

# Wait for the new processes, because the old pods keep answering for a while after their manifests have changed.
for hash in $(tail -n 1 "$CONFIG_DIR/kubeadm.yaml" | jq -r '.[].extraEnvs?[]? | select(.name == "KUBE_CLUSTER_STAMP").value'); do
  until runs "$hash"; do
    waiting_for "the ${hash%-*} to start" "${hash%-*}"
    sleep 0.5
  done
done
