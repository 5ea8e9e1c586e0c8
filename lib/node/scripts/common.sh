# shellcheck shell=bash
# Sourced by every node script.
set -euo pipefail
PATH=/opt/bin:$PATH
CONFIG_DIR=${CONFIGURATION_DIRECTORY:-/etc/kube-cluster}
STATE_DIR=${STATE_DIRECTORY:-/var/lib/kube-cluster}
export RUN_DIR=${RUNTIME_DIRECTORY:-/run/kube-cluster}
PKI=/etc/kubernetes/pki
said='' awaited=''

setting() { jq -r "$1" "$CONFIG_DIR/node.json"; }

# Logs to the journal and the server's console. Anybody in the cloud project can read the console, so never log a
# secret.
say() {
  [[ $* != "$said" ]] || return 0
  said=$*
  echo "$*"
  # update.sh reports the last two lines to the deploy.
  [[ -z ${SAID:-} ]] || { echo "$*" >>"$SAID" && tail -n 2 "$SAID" | replace_file "$SAID"; } || true
  [[ -n ${INVOCATION_ID:-} ]] || return 0
  # /dev/console is only the last of the kernel's consoles. The cloud's log usually shows an earlier, serial console.
  local tty consoles=()
  read -ra consoles 2>/dev/null </sys/class/tty/console/active || true
  for tty in console "${consoles[@]:0:${#consoles[@]}>0?${#consoles[@]}-1:0}"; do
    [[ ! -w /dev/$tty ]] || echo "kube-cluster: $*" 2>/dev/null >>"/dev/$tty" || true
  done
}

# Prints the last complaint of the static pod $1, or else the kubelet's. Only the reason is kept, because the rest of such
# a line may quote a flag's value or a pod's environment.
last_complaint() {
  {
    journalctl -b -u kubelet --since -60s -o cat |
      grep -oE 'command failed" err=.*|unknown flag: .*|[Ff]ailed to (pull|get sandbox image) .*'
    find /var/log/pods/kube-system_"$1"-* -name '*.log' -mmin -5 -printf '%T@ %p\n' | sort -n | tail -n 1 | cut -d' ' -f2- |
      xargs -r tail -n 400 | grep -oE ' F Error: .*|flag provided but not defined: .*|command failed" err=.*|"level":"fatal".*'
  } 2>/dev/null | tail -n 1 | sed -E -e 's/^ F |^command failed" err=//; s#://[^/ ]*@#://#g; s/\\+"/"/g' \
    -e 's/(invalid argument|Invalid value:) "[^"]*"/\1 (hidden)/g' | cut -c-400
}

# waiting_for WHAT [POD]: says what the script waits for. If that takes long, it adds the likely cause.
waiting_for() {
  [[ $1 == "$awaited" ]] || awaited=$1 complaint='' next_look=$((SECONDS + 20))
  if ((SECONDS >= next_look)); then
    complaint=$(last_complaint "${2:-}" || true) next_look=$((SECONDS + 10))
  fi
  say "waiting for $1${complaint:+: $complaint}"
}

# Unlike most builds of sha256sum, OpenSSL uses the processor's SHA instructions.
sha256_is() { [[ -f $2 && $(openssl dgst -sha256 -r <"$2") == "$1 "* ]]; }

# download URL SHA256: retries until $STATE_DIR/downloads/SHA256 has that hash, at most $FETCH_TRIES times if that is
# set.
download() {
  local cached=$STATE_DIR/downloads/$2 part=$STATE_DIR/downloads/$2.$BASHPID shown error delay=1 tries=0 proxy=()
  shown=$(sed -E 's|//[^/]*@|//|; s|\?.*||' <<<"$1")
  mkdir -p "$STATE_DIR/downloads"
  [[ ! -f $CONFIG_DIR/node.json ]] ||
    mapfile -t proxy < <(setting '.proxy // {} | to_entries[] | "\(.key | ascii_downcase)=\(.value)"')
  until sha256_is "$2" "$cached"; do
    if ! error=$(env "${proxy[@]}" curl -fsSLg --connect-timeout 15 --speed-limit 1024 --speed-time 60 \
      -o "$part" --url "$1" 2>&1); then
      [[ $error != *"Could not resolve"* ]] || error+=" (the node has no DNS; see network.dnsServers)"
      say "cannot download $shown, trying again: $error"
    elif sha256_is "$2" "$part"; then
      mv "$part" "$cached"
      break
    else
      say "$shown does not have the SHA-256 $2, trying again"
    fi
    ((++tries != ${FETCH_TRIES:-0})) || return 1
    sleep "$delay"
    ((delay > 8)) || delay=$((delay * 2))
  done
}

# fetch URL SHA256 DEST: downloads a file and copies it to DEST.
fetch() { download "$1" "$2" && cp "$STATE_DIR/downloads/$2" "$3"; }

# api PATH [CURL_ARGUMENT...]: calls the API as this node's kubelet.
api() {
  curl -fsS -m 5 --cacert $PKI/ca.crt --cert $PKI/kubelet-client.crt --key $PKI/kubelet-client.key \
    "${API:-$(setting .api)}$1" "${@:2}"
}

wait_for_api() {
  local API
  API=$(setting .api)
  until api /readyz -o /dev/null 2>/dev/null; do
    waiting_for "the API at $API" kube-apiserver
    # A new cluster's API needs the processor to start.
    if [[ -e $STATE_DIR/joined ]]; then sleep 0.5; else sleep 1.5; fi
  done
}

# patch_node NAME VALUE...: sets annotations on this node's Node object. An empty value removes the annotation.
patch_node() {
  api "/api/v1/nodes/$(setting .name)" -X PATCH -H 'Content-Type: application/merge-patch+json' -o /dev/null -d "$(
    jq -cn '$ARGS.positional as $a | [range(0; $a | length; 2) | {"kube-cluster/\($a[.])": ($a[. + 1] | select(. != "") // null)}]
      | {metadata: {annotations: add}}' --args "$@"
  )" 2>/dev/null
}

annotate() {
  until patch_node "$@"; do
    waiting_for "this node to register"
    sleep 0.5
  done
}

# Reports the state of an update to the deploy, through any API server that answers.
report() {
  local API
  for API in $(setting '.apis[]'); do patch_node update "$1" && return; done
  return 1
}

# replace_file PATH [MODE]: writes standard input to PATH atomically, even across a power cut. An unchanged file is not
# touched.
replace_file() {
  local next=${1%/*}/.next.$BASHPID
  mkdir -p "${1%/*}/" && (umask 077 && cat >"$next") && chmod "${2:-600}" "$next" || return 1
  if [[ -f $1 && $(stat -c %a "$1" && sha256sum <"$1") == "$(stat -c %a "$next" && sha256sum <"$next")" ]]; then
    rm "$next"
  else
    sync "$next" && mv -T "$next" "$1" && sync "${1%/*}/"
  fi
}

# These three read a Secret's data from the file `data` in the folder $1. See lib/node/config-update.ts.
unpack() { for field in set signature; do jq -r ".$field // empty" "$1/data" | base64 -d >"$1/$field"; done; }
is_signed() { openssl dgst -sha256 -verify "$CONFIG_DIR/file-set.pub" -signature "$1/signature" "$1/set" &>/dev/null; }
decrypt() {
  tail -n +2 "$1/set" | openssl enc -d -aes-256-ctr -pbkdf2 -iter 1 -md sha256 -pass "file:$CONFIG_DIR/file-set.key" |
    gunzip >"$1/decrypted" 2>/dev/null
}

# Succeeds if the static pod with config hash $1 has a running process. See lib/node/config-hashes.ts.
runs() { grep -qsxzF "KUBE_CLUSTER_STAMP=$1" /proc/[0-9]*/environ; }

# A stopping API server leaves the load balancer and finishes its requests. control-plane.sh starts it again.
# With a port as $2, it waits only until nothing listens there.
stop_static_pod() {
  local try listener=''
  [[ -z ${2:-} ]] || printf -v listener ':%04X 0*:0000 0A ' "$2"
  rm -f /etc/kubernetes/manifests/"$1".{yaml,json}
  for try in {1..450}; do
    grep -qsx "$1" /proc/[0-9]*/comm || break
    [[ -z $listener ]] || grep -qs "$listener" /proc/net/tcp{,6} || break
    ((try < 10)) || say "waiting for $1 to shut down"
    sleep 0.1
  done
}

# etcd upgrades to its next minor only from these releases or later, and kubeadm names earlier ones. Both images have
# the etcdutl that a restore needs. lib/operations/rollout/raise-etcd.ts names the same releases.
ETCD_FLOORS=(3.5.32-0 3.6.11-0)
# The manifest that is in use. Its name depends on `hardening`.
ETCD_MANIFEST=/etc/kubernetes/manifests/etcd.yaml
[[ -e $ETCD_MANIFEST ]] || ETCD_MANIFEST=/etc/kubernetes/manifests/etcd.json

# Prints the etcd image that kubeadm names, raised to its floor. A member keeps an image that is new enough for kubeadm
# until the deploy asks for the floor, so that a new floor restarts no etcd in an unrelated update.
etcd_image() {
  local image named running='' tag
  image=$(kubeadm config images list --kubernetes-version "v$(setting .version)" 2>/dev/null | grep /etcd:) || return 1
  named=${image##*:}
  [[ ! -e $ETCD_MANIFEST || $(setting .etcd.raise) == true ]] || running=$(jq -r '.spec.containers[0].image' "$ETCD_MANIFEST")
  for tag in "${running##*:}" "${ETCD_FLOORS[@]}" "$named"; do
    if [[ ${tag%.*} == "${named%.*}" ]] && printf '%s\n' "$named" "$tag" | sort -CV; then break; fi
  done
  echo "${image%:*}:$tag"
}
