#!/bin/bash
# Shows a file as a disk in a server's /dev, for as long as this process lives.
# Usage: attach-volume.sh FILE DEV_DIR DEVICE_NAME SERIAL
set -euo pipefail
file=$1 dev=$2 name=$3 serial=$4

loop=$(losetup --find --show "$file")
exec 3<"$loop"
# On a device that is open, this only makes the kernel free it once its last user is gone.
losetup --detach "$loop"

mkdir -p "$dev/disk/by-id"
cp -a "$loop" "$dev/$name"
ln -s "../../$name" "$dev/disk/by-id/virtio-$serial"
exec sleep infinity
