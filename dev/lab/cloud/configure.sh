#!/bin/bash
# Prepares the cloud's Debian root for being mounted read-only: whatever varies lives under /state.
# Usage: configure.sh ROOTFS
set -euo pipefail
root=$1

mkdir -p "$root"/{lab,state}
for service in keystone glance placement neutron nova cinder octavia designate; do
  rm -rf "${root:?}/etc/$service"
  ln -s "/state/etc/$service" "$root/etc/$service"
done
echo '127.0.0.1 localhost lab' >"$root/etc/hosts"
rm -f "$root/etc/resolv.conf"
touch "$root/etc/resolv.conf"
