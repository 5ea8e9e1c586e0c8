#!/bin/bash
# After a restore or a recovery, etcd still has the Node object of the server that this server replaced. Its provider ID
# cannot be changed, and the cloud controller would permanently delete the Node the first time that it is not ready.
# shellcheck source=lib/node/scripts/common.sh
. "$(dirname "$0")/common.sh"

name=$(setting .name)
# This server has not reported a revision yet, so a Node that has one belongs to the previous server.
is_stale() {
  local node
  node=$(api "/api/v1/nodes?fieldSelector=metadata.name%3D$name") || exit 1
  jq -e 'any(.items[]; .spec.providerID and .metadata.annotations["kube-cluster/revision"])' <<<"$node" >/dev/null
}

is_stale || exit 0
say "replacing the Node object of the previous server"
if [[ $(setting .role) == control-plane ]]; then
  kubectl --kubeconfig /etc/kubernetes/admin.conf delete node "$name" --wait=false
else
  # A kubelet may not delete its Node. The cloud controller deletes a Node that stops reporting and whose server is
  # gone.
  systemctl stop kubelet
  while ((SECONDS < 180)) && is_stale; do sleep 2; done
fi

# The new Node may get another podCIDR. A CNI that has already started would keep the old one, in its process and on its
# bridge, and no other node could reach the pods here. Only a reboot resets every kind of CNI. The pattern leaves out
# static pods, whose UIDs have no dash. A worker whose old Node has stayed keeps its range.
if compgen -G '/var/log/pods/*_*_*-*/*/*.log' >/dev/null && ! is_stale; then
  say "rebooting, because pods have the previous podCIDR"
  if [[ $(setting .role) == control-plane ]]; then
    stop_static_pod kube-apiserver
    stop_static_pod etcd 2380
  fi
  # A graceful shutdown would mark this node's pods as failed.
  systemctl stop kubelet
  # Some CNIs write the range into their configuration. Older files came from Ignition.
  find /etc/cni/net.d -type f -newer "$RUN_DIR/containerd.stamp" -delete || true
  systemctl reboot
  sleep infinity
fi
systemctl restart kubelet
