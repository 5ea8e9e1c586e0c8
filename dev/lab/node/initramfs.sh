#!/bin/bash
# PID 1 of a server's namespaces: mounts its disk, runs Ignition on the first boot and becomes systemd.
# Reads the variables that supervisor/drivers/machines.ts sets. The host sees none of the mounts.
set -euo pipefail
[ $$ = 1 ] || exit 1
disk=$BOOT_DIR/disk root=$BOOT_DIR/root

# /proc is still the supervisor's, so this is the id by which it knows this process.
read -r pid _ </proc/self/stat
echo "$pid" >"$BOOT_DIR/pid"

bind_read_only() {
  mount --bind "$1" "$2"
  mount -o remount,bind,ro "$2"
}

# A file system of the flavor's size, so that the kubelet judges the node's disk and not the host's.
mount_disk() {
  mkdir -p "$disk" "$root" "$BOOT_DIR/image"
  if [ ! -e "$DISK_DIR/disk.img" ]; then
    truncate -s "${DISK_GIB}G" "$DISK_DIR/blank.img"
    mkfs.ext4 -q -O ^has_journal,^resize_inode -m 0 -N 300000 -E nodiscard "$DISK_DIR/blank.img"
    mv "$DISK_DIR"/{blank,disk}.img
  fi
  mount -o loop,nobarrier,noinit_itable "$DISK_DIR/disk.img" "$disk"
  [ -e "$disk/installed" ] || install_image

  # Bound first, because overlayfs cannot take every path as an option.
  mount --bind "$DISK_DIR/image" "$BOOT_DIR/image"
  mount -t overlay overlay -o "lowerdir=$BOOT_DIR/image,upperdir=$disk/upper,workdir=$disk/work" "$root"
  bind_read_only "$root/usr" "$root/usr"
  bind_read_only "$DISK_DIR/store" "$root/usr/lib/lab/store"
  # Outside the overlay, because containerd stacks overlays of its own there.
  mount --bind "$disk/var" "$root/var"
  mount -t tmpfs -o mode=755 tmpfs "$root/run"
  mkdir "$root/run/lab"
}

install_image() {
  mkdir -p "$disk"/{upper,work,var/lib/containerd}
  cp -a "$DISK_DIR/image/var/." "$disk/var"
  cp -a "$DISK_DIR/store/seed/." "$disk/var/lib/containerd"
  touch "$disk/installed"
}

# The supervisor adds volumes to this directory while the server runs.
mount_devices() {
  mount --bind "$BOOT_DIR/dev" "$root/dev"
  cp -a /dev/{null,zero,full,random,urandom,tty} "$root/dev/"
  mkdir "$root"/dev/{pts,shm}
  mount -t devpts -o newinstance,ptmxmode=666,mode=620,gid=5 devpts "$root/dev/pts"
  ln -s pts/ptmx "$root/dev/ptmx"
  ln -s null "$root/dev/kmsg"
  touch "$root/dev/console"
  mount --bind "$(tty)" "$root/dev/console"
}

# Kernel settings are read-only except those of the network namespace. The kubelet
# insists on six host-wide values, so it is shown files that already hold them.
mount_proc() {
  mount -t proc proc "$root/proc"
  mount --bind "$root/proc/sys/net" "$root/proc/sys/net"
  mount --rbind "$root/proc/sys" "$root/proc/sys"
  mount -o remount,bind,ro "$root/proc/sys"
  [ ! -e "$root/proc/sysrq-trigger" ] || bind_read_only /dev/null "$root/proc/sysrq-trigger"
  local setting key
  for setting in vm/overcommit_memory=1 vm/panic_on_oom=0 kernel/panic=10 kernel/panic_on_oops=1 \
    kernel/keys/root_maxkeys=1000000 kernel/keys/root_maxbytes=25000000 \
    "kernel/random/boot_id=$(cat /proc/sys/kernel/random/uuid)"; do
    key=${setting%=*}
    echo "${setting#*=}" >"$root/run/lab/${key##*/}"
    bind_read_only "$root/run/lab/${key##*/}" "$root/proc/sys/$key"
  done
}

# Inside the cgroup namespace each hierarchy shows only this server's subtree.
mount_cgroups() {
  mount -t sysfs -o ro sysfs "$root/sys"
  if [ "$CGROUP_VERSION" = 2 ]; then
    mount -t cgroup2 cgroup2 "$root/sys/fs/cgroup"
    return
  fi
  mount -t tmpfs -o mode=755 tmpfs "$root/sys/fs/cgroup"
  local controller dir
  while IFS=: read -r _ controller _; do
    dir=${controller#name=}
    dir=$root/sys/fs/cgroup/${dir:-unified}
    mkdir "$dir"
    case $controller in
      '') mount -t cgroup2 cgroup2 "$dir" ;;
      name=*) mount -t cgroup -o "none,$controller" cgroup "$dir" ;;
      *) mount -t cgroup -o "$controller" cgroup "$dir" ;;
    esac
  done <"$root/proc/self/cgroup"
}

# The disks and mount stages need udev, so they are left out.
run_ignition() {
  cp "$DISK_DIR/user_data" "$root/run/lab/config.ign"
  # shellcheck disable=SC2016 # The inner shell expands these.
  unshare --mount bash -euc '
    mount --rbind "$0" "$0/sysroot"
    for stage in fetch files; do
      IGNITION_CONFIG_FILE=/run/lab/config.ign chroot "$0" /usr/lib/lab/ignition \
        -platform file -stage $stage -root /sysroot -log-to-stdout
    done' "$root" >"$DISK_DIR/ignition.log" 2>&1 || emergency
  rm -f "$root"/run/{lab/config.ign,ignition.json}
  touch "$disk/provisioned"
}

# As on a real cloud, the server stays ACTIVE and does nothing.
emergency() {
  grep -E '^(CRITICAL|ERROR|WARNING)' "$DISK_DIR/ignition.log" || true
  echo 'Ignition failed. Entering emergency mode.'
  exec sleep infinity
}

mount_disk
mount_devices
mount_proc
mount_cgroups
if [ ! -e "$disk/provisioned" ]; then
  # What Flatcar's metadata agent writes. A payload must overwrite it.
  echo "$SERVER_HOSTNAME.novalocal" >"$root/etc/hostname"
  [ ! -s "$DISK_DIR/user_data" ] || run_ignition
fi

options=()
[ "$CGROUP_VERSION" = 2 ] || options=(systemd.unified_cgroup_hierarchy=0 SYSTEMD_CGROUP_ENABLE_LEGACY_FORCE=1)
cd "$root"
pivot_root . sysroot
hash -r
umount -l /sysroot
mount --make-rshared /
exec setpriv --bounding-set -sys_module,-sys_time,-sys_rawio,-sys_resource,-syslog,-wake_alarm,-audit_control \
  env -i container=lab TERM=dumb /usr/lib/systemd/systemd "${options[@]}"
