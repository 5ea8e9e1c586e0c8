# shellcheck shell=bash
# Functions for an S3 or Swift bucket. Secrets reach curl and openssl through pipes, because any user can read a command
# line.
bucket_setting() { jq -r ".bucket | $1" "$CONFIG_DIR/backup.json"; }
web() { curl -fsSg --connect-timeout 15 --speed-limit 1 --speed-time 120 "$@"; }

# crypt -e|-d: encrypts or decrypts standard input to standard output.
crypt() { openssl enc "$1" -aes-256-cbc -pbkdf2 -iter 600000 -pass file:<(bucket_setting .passphrase); }

swift_header() {
  bucket_setting '.swift | {auth: {identity: {methods: ["application_credential"],
    application_credential: .credential}}}' |
    web -H 'Content-Type: application/json' -d @- -D - -o /dev/null "$(bucket_setting .swift.authUrl)/auth/tokens?nocatalog" |
    tr -d '\r' | sed -n 's/^x-subject-token:/X-Auth-Token:/Ip'
}

# bucket SUFFIX [FILE [CURL_ARGUMENT...]]: sends a request to the bucket's URL. FILE is the body, which S3 needs to
# sign.
bucket() {
  local url header
  url=$(bucket_setting .url)$1
  if [[ $(bucket_setting 'has("s3")') == true ]]; then
    header="x-amz-content-sha256: $(sha256sum <"${2:-/dev/null}" | head -c 64)"
    web -K <(bucket_setting '.s3 | "user = \("\(.accessKeyId):\(.secretAccessKey)" | tojson)"') \
      --aws-sigv4 "aws:amz:$(bucket_setting .s3.region):s3" -H "$header" "${@:3}" "$url"
  else
    header=$(swift_header) && web -H @<(echo "$header") "${@:3}" "$url"
  fi
}

# bucket_snapshots PREFIX: lists this cluster's snapshots, oldest first. Other objects in the bucket are ignored.
bucket_snapshots() {
  local query="?format=xml&prefix=$1" listing
  [[ $(bucket_setting 'has("s3")') == false ]] || query="/?list-type=2&prefix=$1"
  listing=$(bucket "$query") || return 1
  tr '<' '\n' <<<"$listing" | sed -En "s#^(Key|name)>($1[0-9]{8}T[0-9]{6}Z\.db\.gz\.enc)\$#\2#p" | sort
}

# upload FILE PERIOD_START: uploads the period's snapshot, then deletes the oldest ones. The caller must define `fail`.
upload() {
  local prefix name stored old part=${1%/*}/part hint="see journalctl -u kube-cluster-backup"
  prefix=$(jq -r .prefix "$CONFIG_DIR/backup.json")
  name=$prefix${1##*/}.enc
  stored=$(bucket_snapshots "$prefix") || fail "cannot list the bucket; $hint"
  # An earlier leader may already have uploaded a snapshot in this period.
  if [[ $(tail -n 1 <<<"$stored") < $prefix$2 ]]; then
    crypt -e <"$1" >"$part"
    bucket "/$name" "$part" -T "$part" >/dev/null || fail "cannot upload to the bucket; $hint"
    say "uploaded snapshot $name"
    stored+=$'\n'$name
  fi
  for old in $(head -n "-$(bucket_setting .keep)" <<<"$stored"); do
    bucket "/$old" /dev/null -X DELETE >/dev/null || fail "cannot delete $old from the bucket; $hint"
  done
}
