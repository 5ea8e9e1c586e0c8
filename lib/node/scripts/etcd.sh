#!/bin/bash
# Starts this node's etcd member. A member without data joins the existing cluster. It bootstraps a new cluster only if
# its disk is a bootstrap disk, and every peer answers that it also has a bootstrap disk and no data.
# shellcheck source=lib/node/scripts/common.sh
. "$(dirname "$0")/common.sh"

mapfile -t peers < <(setting '.etcd.peers[]')
url=https://$(setting .address):2380
token=$(jq -r '."initial-cluster-token"' "$CONFIG_DIR/etcd.json")

has_data() { [[ -d /var/lib/etcd/data/member/wal ]]; }
# Use HTTP/1.1, because etcd's peer port negotiates HTTP/2 and then closes the connection.
call() { curl --http1.1 -fsS -m 5 --connect-timeout 1 --cacert $PKI/etcd/ca.crt --cert $PKI/etcd/member.crt --key $PKI/etcd/member.key "$@"; }
configure() { jq --arg state "$1" '."initial-cluster-state" = $state' "$CONFIG_DIR/etcd.json" | replace_file /etc/kubernetes/etcd/config.json; }
is_empty() { [[ $(socat -u -T 2 "TCP4:$1:2382,connect-timeout=2" - 2>/dev/null) == "$token" ]]; }

# Removes this node's old member from the cluster and adds a new one. Both steps need a quorum of the other members.
rejoin() {
  local members=https://$1:2379/v3/cluster/member old
  old=$(call "$members/list" -d '{}' | jq -c --arg url "$url" '.members[] | select(.peerURLs[0] == $url) | {ID}') || return 1
  [[ -z $old ]] || call "$members/remove" -d "$old" >/dev/null || return 1
  call "$members/add" -d "{\"peerURLs\": [\"$url\"]}" >/dev/null
}

# Sets $state to the initial cluster state, or fails if it is not yet safe to start.
decide() {
  local peer members missing=()
  for peer in "${peers[@]}"; do
    # The peer port answers even without a quorum.
    members=$(call "https://$peer:2380/members" 2>/dev/null) || continue
    case $(jq -r --arg url "$url" 'map(select(.peerURLs[0] == $url))[0] |
      if . == null or .clientURLs then "lost" elif .name then "awaited" else "added" end' <<<"$members") in
      awaited) state=new ;;
      added) state=existing ;;
      *)
        state=existing
        say "this etcd member has lost its data; rejoining, which needs a quorum of the others"
        rejoin "$peer" || return 1
        ;;
    esac
    return 0
  done
  if [[ ! -e /run/kube-cluster/founding ]]; then
    say "this etcd member has no data and may not bootstrap a cluster; waiting for a peer that has the data, or for a restore"
    return 1
  fi
  for peer in "${peers[@]}"; do is_empty "$peer" || missing+=("$peer"); done
  if ((${#missing[@]} > 0)); then
    say "etcd is bootstrapped only when every member is up and empty; waiting for ${missing[*]}"
    return 1
  fi
  say "bootstrapping etcd"
  state=new
}

state=existing
if ! has_data; then
  if [[ $(setting .etcd.founding) == true && ! -e $STATE_DIR/etcd-had-data ]]; then
    echo "$token" >/run/kube-cluster/founding
    ((${#peers[@]} == 0)) || systemctl start kube-cluster-founding.socket
  fi
  until decide; do sleep 0.5; done
fi

configure $state
image=$(etcd_image)
pod=$(jq --arg image "$image" '.spec.containers[0] |= (.image = $image | .env[0].value += $image)' "$CONFIG_DIR/etcd-pod.json")

# This node's API server uses only this member. Stop the API server before the member restarts, so that it leaves the
# load balancer and finishes its requests. control-plane.sh starts it again.
if [[ -e $ETCD_MANIFEST && $(<"$ETCD_MANIFEST") != "$pod" ]] && ((${#peers[@]} > 0)); then
  rm -f /etc/kubernetes/manifests/kube-apiserver.yaml
  for _ in {1..90}; do
    grep -qsx kube-apiserver /proc/[0-9]*/comm || break
    say "waiting for the API server to shut down"
    sleep 0.5
  done
fi
replace_file "$ETCD_MANIFEST" <<<"$pod"

until has_data && runs "$(jq -r '.spec.containers[0].env[0].value' <<<"$pod")"; do
  waiting_for "etcd to start from $image" etcd
  sleep 0.2
done
# From now on, a restart with an empty data directory fails instead of bootstrapping a new cluster.
configure existing
touch "$STATE_DIR/etcd-had-data"
rm -f /run/kube-cluster/founding
systemctl stop kube-cluster-founding.socket
