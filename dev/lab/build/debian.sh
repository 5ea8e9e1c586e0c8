#!/bin/bash
# Bootstraps a Debian trixie root. Usage: debian.sh TARGET PACKAGE_LIST
# A package marked with "+" is only unpacked, below /unpacked, without its dependencies.
set -euo pipefail
target=$1
installed=$(grep -v '^[#+]' "$2" | xargs)
unpacked=$(sed -n 's/^+//p' "$2" | xargs)

# The host's own Debian mirror if it has one, else mmdebstrap's default.
# shellcheck disable=SC2016 # apt expands the placeholder.
mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Origin: Debian' 'Label: Debian' | sed -n 1p)

# The private mount namespace keeps an interrupted build from leaving mounts behind.
unshare --mount mmdebstrap --mode=root --variant=apt --include="$installed" \
  --dpkgopt=force-unsafe-io --dpkgopt='path-exclude=/usr/share/'{doc,man,locale}'/*' \
  --customize-hook="chroot \"\$1\" sh -ec 'cd /tmp; apt-get download $unpacked
    for deb in *.deb; do dpkg-deb --extract \$deb /unpacked; done'" \
  trixie "$target" ${mirror:+"deb $mirror trixie main"}
