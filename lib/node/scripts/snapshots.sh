# shellcheck shell=bash
# Settings and functions that backup.sh and restore.sh share.
SNAPSHOTS=/var/lib/etcd/snapshots
# shellcheck disable=SC2034
MEMBER_TLS=(--cacert "$PKI/etcd/ca.crt" --cert "$PKI/etcd/member.crt" --key "$PKI/etcd/member.key")
umask 077
shopt -s nullglob
# shellcheck disable=SC2163
while read -r variable; do export "$variable"; done < <(setting '.proxy // {} | to_entries[] | "\(.key | ascii_downcase)=\(.value)"')

# Succeeds if a snapshot is complete. etcd ends a snapshot with the SHA-256 of the preceding bytes.
is_whole() {
  [[ -s $1 && $(head -c -32 "$1" | sha256sum | head -c 64) == "$(tail -c 32 "$1" | od -An -v -tx1 | tr -d ' \n')" ]]
}

# Lists the snapshots on this node, oldest first.
local_snapshots() {
  local file
  for file in "$SNAPSHOTS"/*Z.db.gz; do echo "${file##*/}"; done
}
