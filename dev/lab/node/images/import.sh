#!/bin/bash
# Unpacks image archives, once, into the containerd store that every node starts from.
# Usage: import.sh DEBIAN_ROOT ARCHIVE_DIR STORE
set -euo pipefail
[ $$ = 1 ] || exec unshare --mount --net --pid --fork --kill-child bash "$0" "$@"
root=$1 archives=$2 store=$3

mkdir -p "$store/data" "$store/seed"
mount -t proc proc "$root/proc"
mount -t tmpfs tmpfs "$root/run"
mount -t tmpfs tmpfs "$root/var/lib"
mkdir "$root/var/lib/containerd"
mount --bind "$store/data" "$root/var/lib/containerd"
mount --bind "$archives" "$root/mnt"
printf 'version = 2\ndisabled_plugins = ["io.containerd.grpc.v1.cri"]\n' >"$root/run/import.toml"
chroot "$root" containerd --config /run/import.toml --log-level error &
for archive in "$archives"/*.tar; do
  chroot "$root" ctr -n k8s.io images import "/mnt/${archive##*/}" >/dev/null
done
chroot "$root" ctr -n k8s.io images list | awk 'NR > 1 { print $1, $3 }' >"$store/digests.txt"
kill $!
wait

# A node copies only the seed: the databases, and links to the layers, which all nodes share read-only.
cd "$store/data"
find . -maxdepth 2 -name '*.db' -exec cp --parents {} ../seed \;
for shared in *.overlayfs/snapshots/* *.content/blobs/sha256/*; do
  mkdir -p "../seed/${shared%/*}"
  ln -s "/usr/lib/lab/store/data/$shared" "../seed/$shared"
done
