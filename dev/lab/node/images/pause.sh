#!/bin/sh
# A PID 1 ignores the signals that it does not handle, which would hold up a shutdown.
trap 'exit 0' TERM INT
sleep inf &
wait
