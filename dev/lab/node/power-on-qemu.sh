#!/bin/bash
# Runs one boot of a server in qemu, and returns when it ends. Its only link is the port of the caller's network
# namespace. Reads the variables that supervisor/drivers/machines.ts sets.
set -euo pipefail
while read -r cgroup; do echo $$ >"$cgroup/cgroup.procs"; done <<<"$CGROUPS"

# The guest takes the port's MAC address, which is the only one that port security lets out.
# The network sends the guest's broadcasts back, from which the bridge must not learn that the guest is out there.
read -r mac mtu < <(ip -o link show eth0 | sed -E 's/.* mtu ([0-9]+) .* link\/ether (\S+).*/\2 \1/')
ip -batch - <<END
link add guest type bridge
tuntap add tap0 mode tap
link set eth0 address 02:00:00:00:00:02 master guest up
link set eth0 type bridge_slave learning off
link set tap0 mtu $mtu master guest up
link set guest up
END

# Emulation is some 35 times slower than the host.
options='root=/dev/vda rw console=ttyS0 net.ifnames=0 mitigations=off systemd.firstboot=off ignition.platform.id=qemu'
options+=' systemd.default_timeout_start_sec=900 systemd.default_device_timeout_sec=900'
if [ ! -e "$DISK_DIR/disk.qcow2" ]; then
  qemu-img create -q -f qcow2 -F raw -b "$GUEST_DIR/disk.img" "$DISK_DIR/disk.qcow2"
  options+=' ignition.firstboot'
fi
exec qemu-system-x86_64 -accel tcg -cpu max -m 3072 -nodefaults -display none -serial stdio -no-reboot \
  -kernel "$GUEST_DIR/kernel" -initrd "$GUEST_DIR/initramfs" -append "$options" \
  -drive "file=$DISK_DIR/disk.qcow2,if=virtio,cache=unsafe" -device virtio-rng-pci \
  -netdev tap,id=port,ifname=tap0,script=no,downscript=no -device "virtio-net-pci,netdev=port,mac=$mac,romfile=" \
  -fw_cfg "name=opt/com.coreos/config,file=$DISK_DIR/user_data" </dev/null
