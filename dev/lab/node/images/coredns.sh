#!/bin/sh
# conda-forge's CoreDNS predates the cache plugin's "disable" option, which kubeadm's Corefile uses.
sed '/^ *disable /d' "$2" >/dev/shm/Corefile
exec /coredns -conf /dev/shm/Corefile
