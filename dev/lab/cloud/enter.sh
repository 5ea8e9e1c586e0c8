#!/bin/bash
# Starts OpenStack in mount and PID namespaces of its own, in the caller's network namespace.
# Usage: enter.sh ROOTFS STATE_DIR seed|serve
set -euo pipefail
[ $$ = 1 ] || exec unshare --mount --uts --pid --fork --kill-child bash "$0" "$@"
root=$1 state=$2

hostname lab
mount --bind -o ro "$root" "$root"
mount --bind -o ro "$(dirname "$0")/guest" "$root/lab"
mount --bind "$state" "$root/state"
mount -t proc proc "$root/proc"
for dir in tmp run dev; do mount -t tmpfs tmpfs "$root/$dir"; done
cp -a /dev/{null,zero,random,urandom} "$root/dev/"
mkdir "$root/dev/shm"
ln -s /proc/self/fd "$root/dev/fd"
# Without its metadata, which would register the driver that needs a real OVN.
ln -s /unpacked/usr/lib/python3/dist-packages/ovn_octavia_provider "$root/run/"

exec env -i PATH=/usr/sbin:/usr/bin:/unpacked/usr/bin HOME=/tmp LANG=C.UTF-8 \
  PYTHONPATH=/lab:/run LAB_MODE="$3" \
  "$(command -v chroot)" "$root" bash /lab/init.sh "$3"
