#!/bin/sh
# The lab's pod network: a bridge on each node, and VXLAN on UDP 8472 between nodes, laid out as Flannel does.
set -eu
account=/var/run/secrets/kubernetes.io/serviceaccount
tunnel=lab.vxlan

# Derived from the node's address, so that nodes need not publish it.
tunnel_mac() {
  echo "$1" | awk -F. '{ printf "02:4c:%02x:%02x:%02x:%02x", $1, $2, $3, $4 }'
}

set_up_self() { # ADDRESS POD_CIDR
  uplink=$(ip -o -4 addr show to "$1" | awk '{ print $2; exit }')
  mtu=$(($(cat "/sys/class/net/$uplink/mtu") - 50))
  [ -e /sys/class/net/$tunnel ] || ip link add $tunnel address "$(tunnel_mac "$1")" mtu $mtu \
    type vxlan id 1 local "$1" dev "$uplink" dstport 8472 nolearning
  ip addr replace "${2%/*}/32" dev $tunnel
  ip link set $tunnel up
  nft "table ip lab-cni; flush table ip lab-cni; table ip lab-cni { chain masquerading {
    type nat hook postrouting priority 110; ip saddr $2 oifname \"$uplink\" masquerade; }; }"
  jq -n --arg subnet "$2" --argjson mtu $mtu '{ cniVersion: "1.0.0", name: "lab", plugins: [
    { type: "bridge", bridge: "cni0", mtu: $mtu, isDefaultGateway: true, hairpinMode: true,
      ipam: { type: "host-local", subnet: $subnet, dataDir: "/run/cni-ipam" } },
    { type: "portmap", capabilities: { portMappings: true } } ] }' >/etc/cni/net.d/lab.tmp
  mv /etc/cni/net.d/lab.tmp /etc/cni/net.d/10-lab.conflist
  touch /tmp/ready
}

add_peer() { # ADDRESS POD_CIDR
  ip neigh replace "${2%/*}" lladdr "$(tunnel_mac "$1")" dev $tunnel nud permanent
  bridge fdb replace "$(tunnel_mac "$1")" dev $tunnel dst "$1" self permanent
  ip route replace "$2" via "${2%/*}" dev $tunnel onlink
}

# Prints "NAME ADDRESS POD_CIDR" for each node that has all three.
nodes() { # QUERY
  curl -sSfN --connect-timeout 2 --max-time 70 --cacert $account/ca.crt \
    -H "Authorization: Bearer $(cat $account/token)" \
    "https://$KUBERNETES_SERVICE_HOST:$KUBERNETES_SERVICE_PORT/api/v1/nodes?$1" |
    jq --unbuffered -r '(.items[]?, (select(.type != "DELETED") | .object)) | select(.spec.podCIDR)
      | "\(.metadata.name) \(first(.status.addresses[]? | select(.type == "InternalIP")).address) \(.spec.podCIDR)"'
}

until [ -e /tmp/ready ]; do
  nodes "fieldSelector=metadata.name=$NODE_NAME" | while read -r _ address cidr; do set_up_self "$address" "$cidr"; done
  [ -e /tmp/ready ] || sleep 1
done
while true; do
  nodes 'watch=1&timeoutSeconds=60' | while read -r name address cidr; do
    [ "$name" = "$NODE_NAME" ] || add_peer "$address" "$cidr"
  done
  sleep 1
done
