#!/bin/sh
# The size of the conntrack table is a setting of the whole host, so kube-proxy is told to leave it alone.
for argument; do
  shift
  case $argument in
    --config=*)
      sed 's/^\( *maxPerCore:\).*/\1 0/' "${argument#*=}" >/dev/shm/config.conf
      argument=--config=/dev/shm/config.conf
      ;;
  esac
  set -- "$@" "$argument"
done
exec /usr/libexec/kube-proxy --conntrack-max-per-core=0 "$@"
