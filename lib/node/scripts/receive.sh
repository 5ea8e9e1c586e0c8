#!/bin/bash
# Opens the sealed file set on its input (lib/node/config-update.ts) into $RUN_DIR/offered.json.
# Otherwise it fails, and prints the serial and the reason, unless the set is one that it has had already.
# shellcheck source=lib/node/scripts/common.sh
. "$(dirname "$0")/common.sh"
mkdir -p "$RUN_DIR"
umask 077
work=$(mktemp -d "$RUN_DIR/receive.XXXXXX")
trap 'rm -rf "$work"' EXIT

refuse() { echo "$serial $1" && exit 1; }

cat >"$work/data"
for part in set signature; do jq -r ".$part // empty" "$work/data" | base64 -d >"$work/$part"; done
read -r serial node <"$work/set" || true
[[ $serial =~ ^[1-9][0-9]{0,15}$ ]] || serial=0
openssl dgst -sha256 -verify "$CONFIG_DIR/file-set.pub" -signature "$work/signature" "$work/set" &>/dev/null ||
  refuse "its signature is not this cluster's"
[[ $node == "$(setting .name)" ]] || refuse "it is meant for another node"

newest=$({ cat "$STATE_DIR/pending.json" 2>/dev/null || true; } | jq -s 'map(.serial) | max' - "$CONFIG_DIR/inventory.json")
((serial >= newest)) || refuse "it is older than $newest"
((serial > newest)) && [[ $serial != "$(jq .serial "$RUN_DIR/offered.json" 2>/dev/null)" ]] || exit 1

tail -n +2 "$work/set" | openssl enc -d -aes-256-ctr -pbkdf2 -iter 1 -md sha256 -pass "file:$CONFIG_DIR/file-set.key" |
  gunzip >"$work/opened" 2>/dev/null || refuse "it is encrypted to another key"
# A reboot forgets an offer that was not yet taken up, and the agent then sees it again.
mv "$work/opened" "$RUN_DIR/offered.json"
