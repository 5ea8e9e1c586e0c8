#!/bin/bash
# Makes a guest's kernel, initramfs and disk. Usage: make-disk.sh DEBIAN_ROOT NODE_IMAGE TARGET
set -euo pipefail
[ $$ = 1 ] || exec unshare --mount --net --pid --fork --kill-child bash "$0" "$@"
here=$(dirname "$0") target=$3 root=$3/root

cp -a "$1" "$root"
cp -r "$here/../../node/files/." "$root"
rm -rf "${root:?}"/{unpacked,etc/containerd/config.toml,etc/cni,var/lib/apt,var/cache/*,etc/machine-id,etc/hostname} \
  "$root"/etc/systemd/system/{multi-user,timers}.target.wants "$root/var/lib/dbus/machine-id"
ln -sf /run/systemd/resolve/resolv.conf "$root/etc/resolv.conf"
ln -s /opt/cni/bin "$root/usr/lib/cni"
echo '127.0.0.1 localhost' >"$root/etc/hosts"
chroot "$root" useradd --create-home --uid 500 --key UID_MIN=500 core
# Debian's Ignition always relabels for SELinux, which the guest does not use.
install -D "$2/etc/selinux/config" "$root/etc/selinux/config"
install "$2/usr/sbin/setfiles" "$root/usr/sbin/setfiles"
cp -al "$2" "$root/usr/lib/lab-node-image"

kernel=$(basename "$root"/usr/lib/modules/*)
mount -t proc proc "$root/proc"
chroot "$root" dracut --quiet --no-hostonly --no-compress --nostrip --add ignition --drivers 'virtio_blk virtio_net virtio_pci qemu_fw_cfg' \
  --filesystems ext4 /initramfs "$kernel"
umount "$root/proc"
mv "$root/initramfs" "$target/initramfs"
mv "$root/boot/vmlinuz-$kernel" "$target/kernel"
mkfs.ext4 -q -d "$root" "$target/disk.img" 20G
rm -rf --one-file-system "$root"
