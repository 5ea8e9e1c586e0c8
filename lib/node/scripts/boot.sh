#!/bin/bash
# Brings the node to the state that its config describes. It runs at every boot, and is safe to run again.
here=$(dirname "$0")
# shellcheck source=lib/node/scripts/common.sh
. "$here/common.sh"

step() { bash "$here/$1.sh" || { say "$1.sh failed and will be tried again; see journalctl -u kube-cluster" && exit 1; }; }

# Starts a unit, or restarts it if it was started with another config hash.
refresh() {
  local hash verb=start
  hash=$(setting ".stamps.$1")
  [[ ! -e $RUN_DIR/$1.stamp || $(<"$RUN_DIR/$1.stamp") == "$hash" ]] || verb=restart
  systemctl "$verb" "$1"
  echo "$hash" >"$RUN_DIR/$1.stamp"
}

mkdir -p "$STATE_DIR" "$RUN_DIR" /etc/kubernetes/manifests
export SAID=$RUN_DIR/boot.said
if [[ -e $STATE_DIR/pending.json ]]; then
  say "installing a new node config"
  step install
  exec bash "$0"
fi

role=$(setting .role)
member=$(setting '.etcd.member == true')
say "starting $role $(setting .name), Kubernetes $(setting .version)"
step host
step binaries
[[ $member == false ]] || step etcd-disk
refresh containerd

# A kubelet that finds no API backs off for up to half a minute, so a new worker waits here instead.
[[ $role != worker || -e $STATE_DIR/joined ]] || wait_for_api
[[ -e $RUN_DIR/kubelet.stamp ]] || refresh kubelet
[[ ! -e $CONFIG_DIR/restore.json ]] || step restore
[[ $member == false ]] || step etcd
[[ $member == false ]] || systemctl start kube-cluster-export.socket
[[ ! -e $CONFIG_DIR/backup.json ]] || systemctl start kube-cluster-backup.timer
[[ $member == false || $(setting .defaults) == null ]] || systemctl start kube-cluster-defrag.timer
[[ $(setting .hardening) == null ]] || step harden
[[ $role != control-plane ]] || step control-plane

# A kubelet may not be newer than its API server, so a running kubelet is restarted last.
wait_for_api
[[ ! -e $CONFIG_DIR/rbac.json ]] ||
  kubectl --kubeconfig /etc/kubernetes/admin.conf apply --server-side --force-conflicts --validate=false -f "$CONFIG_DIR/rbac.json"
# Only a first boot knows the current group. Later, it could be one that has been revoked.
[[ -e $STATE_DIR/joined || $(setting .admins) == null ||
  $(kubectl --kubeconfig /etc/kubernetes/admin.conf create clusterrolebinding kube-cluster:admins \
    --clusterrole cluster-admin --group "$(setting .admins)" 2>&1) =~ created$|exists$ ]] || { say "cannot bind the admin's group yet" && exit 1; }
refresh kubelet
[[ ! -e $STATE_DIR/previous.json || ! -e $here/verify.sh ]] || step verify
[[ -e $STATE_DIR/joined ]] || step delete-stale-node
until curl -sk -m 2 -o /dev/null "https://$(setting .address):10250/"; do
  waiting_for "the kubelet"
  sleep 0.5
done
# A kubelet registers only when it starts. If it found the previous server's Node, the cloud controller may have deleted
# that since. The pause doubles, so that a slow kubelet gets its time.
pause=15 restart_at=$((SECONDS + 15))
until [[ -e $STATE_DIR/joined ]] || api "/api/v1/nodes/$(setting .name)" -o /dev/null 2>/dev/null; do
  waiting_for "this node to register"
  if ((SECONDS >= restart_at)); then
    systemctl restart kubelet
    pause=$((pause * 2))
    restart_at=$((SECONDS + pause))
  fi
  sleep 0.5
done

expiry=$(date -u -d "$(openssl x509 -noout -enddate -in $PKI/kubelet.crt | cut -d= -f2)" +%FT%TZ)
annotate revision "$(setting .revision)" serial "$(jq .serial "$CONFIG_DIR/inventory.json")" \
  runtime "$(setting .stamps.containerd)" certificates-expire-at "$expiry" rotation "$(setting '.rotation // ""')"
touch "$STATE_DIR/joined" "$RUN_DIR/up"
[[ $role != control-plane ]] || systemctl restart --no-block kube-cluster-addons
# Only a cluster with a window has this unit. It restarts until its script is there, which may come with the add-ons.
systemctl restart --no-block kube-cluster-os-update 2>/dev/null || true
say "node is up"
