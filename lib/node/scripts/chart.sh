#!/bin/bash
# Prints the objects of a chart as YAML. Helm keeps no release, so addons.sh applies and prunes them like any others.
# Usage: chart.sh ADDON_FILE CHART_ARCHIVE HELM_ARCHIVE
set -euo pipefail
addon=$1 chart=$2 helm=$3
field() { jq -r ".chart.$1" "$addon"; }

tar -xzOf "$helm" --wildcards '*/helm' >"$helm.program"
chmod 700 "$helm.program"
field values | "$helm.program" template "$(field release)" "$chart" --namespace "$(field namespace)" \
  --kube-version "$(field kubernetesVersion)" --include-crds --skip-tests --values -
