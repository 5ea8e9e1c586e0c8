#!/bin/sh
# A stand-in for every CSI sidecar. It provisions, attaches and registers nothing.
echo 'This is a stand-in of the lab, not the real CSI sidecar.'
trap 'exit 0' TERM
if [ "$1" = liveness ]; then
  # Like the real probe, it fails unless the driver has opened its socket.
  socket=${2#--csi-address=}
  mkdir -p /tmp/www
  httpd -p 9808 -h /tmp/www
  until [ -S "$socket" ]; do sleep 1; done
  echo ok >/tmp/www/healthz
fi
sleep inf &
wait
