#!/bin/bash
# Makes the node image, as close to Flatcar as Debian allows. Usage: configure.sh DEBIAN_ROOT TARGET
# The image is hard-linked to the Debian root, so files are replaced and never written in place.
set -euo pipefail
here=$(dirname "$0") root=$2 units=$2/etc/systemd/system
put() { install -D -m "$1" /dev/stdin "$root/$2"; }

cp -al "$1/." "$root"
rm -rf "${root:?}"/{unpacked,etc/containerd,etc/cni,etc/init.d/*,var/lib/{apt,dpkg,containerd},var/cache/*} \
  "$root"/usr/bin/{apt*,dpkg*,perl*,mawk,debconf*}
cp -r --remove-destination "$here/files/." "$root"
mkdir -p "$root"/{sysroot,opt,usr/lib/modules,usr/lib/lab/store,etc/modules-load.d,etc/sysctl.d}

# Whatever would change the shared kernel.
for unit in systemd-{udevd,udev-trigger,binfmt,timesyncd,remount-fs,random-seed,pstore,firstboot,logind}.service \
  systemd-journald-audit.socket proc-sys-fs-binfmt_misc.{automount,mount} sys-kernel-{config,debug,tracing}.mount \
  sys-fs-fuse-connections.mount dev-hugepages.mount fstrim.timer getty.target console-getty.service; do
  ln -sfn /dev/null "$units/$unit"
done
printf '#!/bin/sh\n' | put 755 usr/sbin/modprobe

# Without a machine id systemd sees a first boot and applies the presets, Ignition's among them.
rm -rf "$units"/{multi-user,timers}.target.wants
rm -f "$root"/etc/{machine-id,hostname,resolv.conf} "$root/var/lib/dbus/machine-id"
ln -s /run/systemd/resolve/resolv.conf "$root/etc/resolv.conf"
echo '127.0.0.1 localhost' | put 644 etc/hosts
chroot "$root" useradd --create-home --uid 500 --key UID_MIN=500 core

# Debian's Ignition always relabels for SELinux, which nodes do not use.
printf 'SELINUX=disabled\nSELINUXTYPE=none\n' | put 644 etc/selinux/config
printf '#!/bin/sh\ncat >/dev/null\n' | put 755 usr/sbin/setfiles
mv "$(find "$root"/usr/{lib,bin} -type f -name ignition -print -quit)" "$root/usr/lib/lab/ignition"

# Debian's containerd has another default than upstream's.
ln -s /opt/cni/bin "$root/usr/lib/cni"
mv "$root/usr/bin/containerd" "$root/usr/lib/lab/"
put 755 usr/bin/containerd <"$here/containerd-wrapper.sh"
