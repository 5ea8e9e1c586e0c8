#!/bin/bash
# Replaces this member's data with a snapshot, once. This script is only in the payload of a server that a restore
# created. Every member gets the same request at the same time.
here=$(dirname "$0")
# shellcheck source=lib/node/scripts/common.sh
. "$here/common.sh"
# shellcheck source=lib/node/scripts/snapshots.sh
. "$here/snapshots.sh"

request() { jq -r "$1" "$CONFIG_DIR/restore.json"; }
member() { jq -r ".\"$1\"" "$CONFIG_DIR/etcd.json"; }
fail() { say "cannot restore yet: $1" >&2 && exit 1; }
members_at() { curl --http1.1 -fs -m 5 --connect-timeout 1 --noproxy '*' "${MEMBER_TLS[@]}" "https://$1:2380/members"; }

restore_id=$(request .stamp)
data=/var/lib/etcd/data work=/var/lib/etcd/restoring
snapshot=$work/$restore_id/snapshot.db
mapfile -t peers < <(setting '.etcd.peers[]')

# The first marker file is moved into place together with the data. The others survive the loss of the data or the
# server.
markers=("$data/member/restored-$restore_id" "/var/lib/etcd/restored-$restore_id" "$STATE_DIR/restored-$restore_id")
finish() {
  touch "${markers[@]:1}" "$STATE_DIR/etcd-had-data"
  rm -rf $work
  sync
  exit 0
}
for marker in "${markers[@]}"; do [[ ! -e $marker ]] || finish; done
# A member that has run in the restored cluster and then lost its volume and server rejoins like any other member.
for peer in "${peers[@]}"; do
  if members_at "$peer" | jq --arg name "$(member name)" 'any(.name == $name and .clientURLs)' | grep true >/dev/null; then finish; fi
done

from_own_volume() {
  local name
  name=$(request '.snapshot // ""')
  if [[ -z $name ]]; then
    [[ -f $data/member/snap/db ]] || fail "this node's volume contains no data"
    cat $data/member/snap/db
    openssl dgst -sha256 -binary $data/member/snap/db
    return
  fi
  [[ $name != latest ]] || name=$(local_snapshots | tail -n 1)
  [[ -f $SNAPSHOTS/$name ]] || fail "this node has no snapshot \"$name\"; it has: $(local_snapshots | tr '\n' ' ')"
  gunzip <"$SNAPSHOTS/$name"
}

obtain() {
  case $(request .from) in
    url)
      fetch "$(request .url)" "$(request .sha256)" $work/download >&2
      rm "$STATE_DIR/downloads/$(request .sha256)"
      gzip -dcf $work/download
      ;;
    bucket)
      # shellcheck source=lib/node/scripts/bucket.sh
      . "$here/bucket.sh"
      bucket "/$(request .object)" >$work/download || fail "cannot download $(request .object) from the bucket"
      crypt -d <$work/download | gunzip || fail "$(request .object) is damaged, or has another passphrase"
      ;;
    "$(setting .address)") from_own_volume ;;
    *) curl -fs --connect-timeout 2 --noproxy '*' "${MEMBER_TLS[@]}" "https://$(request .from):2382/snapshot.db" ||
      fail "waiting for the snapshot from $(request .from)" ;;
  esac
}

# Serves the snapshot to the peers. This member's own data stays untouched until every peer runs on the snapshot.
serve_snapshot() {
  local peer
  env -C "${snapshot%/*}" openssl s_server -quiet -WWW -accept "$(setting .address):2382" -Verify 1 -verify_return_error \
    -CAfile $PKI/etcd/ca.crt -cert $PKI/etcd/member.crt -key $PKI/etcd/member.key &>/dev/null &
  for peer in "${peers[@]}"; do
    until members_at "$peer" >/dev/null; do
      kill -0 $!
      say "serving the snapshot until $peer has restored it"
      sleep 0.5
    done
  done
  kill $!
}

mkdir -p "${snapshot%/*}"
if ! is_whole "$snapshot"; then
  obtain >"$snapshot"
  rm -f $work/download
  is_whole "$snapshot" || fail "the file is not a complete etcd snapshot"
fi

image=$(etcd_image)
root=/run/kube-cluster/etcd-image
mkdir -p $root
[[ -n $(ctr -n k8s.io images list -q "name==$image") ]] ||
  ctr -n k8s.io images pull --hosts-dir /etc/containerd/certs.d "$image" >/dev/null || fail "cannot pull $image"
mountpoint -q $root || ctr -n k8s.io images mount "$image" $root >/dev/null
etcdutl() { $root/usr/local/bin/etcdutl snapshot "$@"; }

# Watchers must see a higher revision than any before, even after an earlier restore of a newer snapshot. So the
# revision jumps to a number that grows with time faster than etcd can write.
revision=$(etcdutl status "$snapshot" -w json | jq -r .revision) || fail "this etcd cannot read the snapshot"
bump=$((restore_id * 100000 - revision))
rm -rf $work/data
etcdutl restore "$snapshot" --data-dir $work/data --name "$(member name)" \
  --initial-cluster "$(member initial-cluster)" --initial-advertise-peer-urls "$(member initial-advertise-peer-urls)" \
  --initial-cluster-token "$(member initial-cluster-token)-$restore_id" \
  --bump-revision $((bump > 0 ? bump : 10 ** 9)) --mark-compacted || fail "etcdutl refused the snapshot"
ctr -n k8s.io images unmount --rm $root >/dev/null || true
[[ $(request .from) != "$(setting .address)" ]] || ((${#peers[@]} == 0)) || serve_snapshot

touch "$work/data/member/restored-$restore_id"
sync
rmdir $data 2>/dev/null || mv -T $data "$data-before-$(date -u +%Y%m%dT%H%M%SZ)"
mv -T $work/data $data
say "restored etcd from a snapshot at revision $revision"
finish
