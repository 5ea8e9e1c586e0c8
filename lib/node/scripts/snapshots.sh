# shellcheck shell=bash
# Settings and functions for etcd's snapshots.
SNAPSHOTS=/var/lib/etcd/snapshots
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

# save_snapshot HOST: saves a snapshot of that member on this node's volume. It fails if the snapshot is incomplete.
save_snapshot() {
  local name part=$SNAPSHOTS/part
  name=$(date -u +%Y%m%dT%H%M%SZ).db.gz
  mkdir -p $SNAPSHOTS &&
    curl -fsS --connect-timeout 5 "${MEMBER_TLS[@]}" "https://$1:2379/v3/maintenance/snapshot" -d '{}' |
    jq -r '.result.blob // empty' | base64 -d >$part &&
    is_whole $part && gzip -1f $part && sync $part.gz && mv $part.gz "$SNAPSHOTS/$name" && say "saved snapshot $name"
}
