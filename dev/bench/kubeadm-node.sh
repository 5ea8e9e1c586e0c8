#!/bin/bash
# Takes the place of boot.sh. It leaves a node as kubeadm's manual wants it: programs, a runtime and a kubelet unit.
set -euo pipefail
scripts=$1
mkdir -p /var/lib/kube-cluster /run/kube-cluster
# A worker needs kubeadm too, and the role decides what is downloaded.
settings=$(jq '.role = "control-plane"' /etc/kube-cluster/node.json)
echo "$settings" >/etc/kube-cluster/node.json
bash "$scripts/host.sh"
bash "$scripts/binaries.sh"
rm -rf /etc/kubernetes /var/lib/kubelet
cat >/etc/systemd/system/kubelet.service <<'UNIT'
[Service]
EnvironmentFile=-/var/lib/kubelet/kubeadm-flags.env
ExecStart=/opt/bin/kubelet --bootstrap-kubeconfig=/etc/kubernetes/bootstrap-kubelet.conf --kubeconfig=/etc/kubernetes/kubelet.conf --config=/var/lib/kubelet/config.yaml $KUBELET_KUBEADM_ARGS
Restart=always
RestartSec=2
UNIT
systemctl daemon-reload
systemctl start containerd
touch /run/kube-cluster/prepared
