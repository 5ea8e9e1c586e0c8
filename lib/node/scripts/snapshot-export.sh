#!/bin/bash
# Serves one connection from `kube-cluster backup`. The client authenticates with a one-time ticket that it has stored
# in etcd, or beside etcd's data if etcd is full.
# shellcheck source=lib/node/scripts/common.sh
. "$(dirname "$0")/common.sh"

gateway() { curl -fsS --cacert $PKI/etcd/ca.crt --cert $PKI/etcd/member.crt --key $PKI/etcd/member.key "https://127.0.0.1:2379/v3/$1" -d "$2"; }

read -r -t 10 -n 65 ticket
hash=$(printf %s "$ticket" | sha256sum | head -c 64)
key=$(printf /kube-cluster/tickets/%s "$hash" | base64 -w 0)
if ! rm "/var/lib/etcd/data/ticket-$hash" 2>/dev/null; then
  # Anybody on the host's network can connect, so read first: a wrong ticket must not cause a write to etcd.
  [[ $(gateway kv/range "{\"key\": \"$key\"}" | jq -r .count) == 1 ]]
  [[ $(gateway kv/deleterange "{\"key\": \"$key\"}" | jq -r .deleted) == 1 ]]
fi
gateway maintenance/snapshot '{}'
