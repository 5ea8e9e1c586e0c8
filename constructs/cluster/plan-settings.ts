// Lists the settings that the gate applies to the cluster. They become its triggers, so that a plan shows each change.
import { createHash } from "node:crypto";
import type { NodeOptionsSpec } from "../../lib/model/node";
import type { NodeGroup } from "../../lib/model/node-group";
import { COMPONENT_PROPS, NODE_PROPS, poolProp } from "../../lib/props/node-props";
import { type Hide, type Lines, linesOf, linesOfEach, manifestLines } from "../../lib/props/plan-lines";
import { formatDuration } from "../../lib/util/duration";
import { pick } from "../../lib/util/pick";
import { isToken } from "../../lib/util/tokens";
import { escapeTemplate, expr, nonsensitive } from "../terraform/expression";
import type { ClusterCore } from "./cluster-core";

function hider(core: ClusterCore): Hide {
  return (value) => {
    const json = isToken(value) ? undefined : JSON.stringify(value);
    const input = json === undefined || isToken(json) ? value : createHash("sha256").update(json).digest("hex");
    return `(hidden, ${core.props.state.digest(input)})`;
  };
}

/** The contents of all files and units are hidden, because we cannot tell which of them contain passwords. */
function fileLines({ files, units }: Pick<NodeOptionsSpec, "files" | "units">, hide: Hide): Lines {
  const lines: Lines = {};
  for (const { path, mode, contents } of files) lines[`files[${path}]`] = `mode 0${mode.toString(8)} ${hide(contents)}`;
  for (const { name, contents, dropins = [], enabled, mask } of units) {
    const own = `units[${name}]`;
    if (contents !== undefined) lines[own] = hide(contents);
    if (enabled !== undefined) lines[`${own}.enabled`] = String(enabled);
    if (mask !== undefined) lines[`${own}.mask`] = String(mask);
    for (const dropin of dropins) lines[`${own}.dropins[${dropin.name}]`] = hide(dropin.contents);
  }
  return lines;
}

function groupLines({ common, members }: NodeGroup, hide: Hide): [string, string][] {
  const { role, labels, taints } = common;
  const lines = fileLines(common, hide);
  for (const [key, value] of Object.entries(labels)) lines[`labels.${key}`] = value;
  for (const { key, value, effect } of taints ?? []) lines[`taints[${key}:${effect}]`] = value;
  if (taints?.length === 0 && role !== "worker") lines.taints = "[]";
  const prop = poolProp(common);
  const owners = prop ? [prop] : members.map(({ name }) => `nodes[${name}]`);
  const entries = Object.entries(lines);
  return owners.flatMap((owner) => entries.map(([key, text]): [string, string] => [`${owner}.${key}`, text]));
}

function everyNodeLines(core: ClusterCore, hide: Hide): Lines {
  const { spec, state } = core.props;
  const { files, units, trustedCas, kubelet, ...others } = pick(spec, [
    ...NODE_PROPS,
    "maxUnavailable",
    "reboot",
    "rotation",
  ]);
  const { nodeValidity } = spec.certificates;
  return {
    version: state.kubernetesVersion,
    defaults: expr`tostring(${state.defaults})`,
    "certificates.validity": formatDuration(spec.certificates.validity),
    "certificates.renewals": nonsensitive(core.admin.nodeRenewalPeriod),
    ...(nodeValidity !== undefined && { "certificates.nodeValidity": formatDuration(nodeValidity) }),
    ...linesOfEach(others, hide),
    ...linesOf("kubelet.extraArgs", kubelet.extraArgs, hide),
    ...(Object.keys(kubelet.config).length > 0 && linesOf("kubelet.config", kubelet.config, hide, true)),
    ...Object.fromEntries(trustedCas.map((pem, index) => [`trustedCas[${index}]`, hide(pem)])),
    ...fileLines({ files, units }, hide),
  };
}

function controlPlaneLines(core: ClusterCore, hide: Hide): Lines {
  const { spec, state, endpoint, cloudController } = core.props;
  const { backup, cni, manifests, autoRepair } = spec;

  return {
    endpoint,
    ...linesOf("certificates.adminId", spec.certificates.adminId, hide),
    ...linesOfEach(
      pick(spec, ["apiServer", ...COMPONENT_PROPS, "storageClasses", "addons", "ingress", "autoscaler"]),
      hide,
    ),
    ...linesOf("autoRepair", autoRepair && { ...autoRepair, after: formatDuration(autoRepair.after) }, hide),
    ...linesOf("etcd.extraArgs", spec.etcd.extraArgs, hide),
    ...linesOf("backup", backup && { ...backup, every: formatDuration(backup.every) }, hide),
    ...linesOf("cni", { ...cni, version: state.cniVersion }, hide),
    ...cloudController?.planLines(hide),
    ...Object.fromEntries(manifests.flatMap((manifest) => Object.entries(manifestLines(manifest, hide)))),
  };
}

/** `accessUsers` are the users of `access()`. Only the cluster's own stack passes them, and lists the control plane. */
export function planSettings(
  core: ClusterCore,
  groups: readonly NodeGroup[],
  scaledGroups: readonly NodeGroup[],
  accessUsers?: readonly string[],
): Lines {
  const hide = hider(core);
  const { until, skip, minReadyWorkers, waitFor } = core.props.spec.health;
  const lines: Lines = {
    ...everyNodeLines(core, hide),
    ...linesOf("health", { until, skip, minReadyWorkers, waitFor }, hide),
    ...(accessUsers && { ...controlPlaneLines(core, hide), ...linesOf("access", accessUsers, hide) }),
    ...Object.fromEntries(groups.flatMap((group) => groupLines(group, hide))),
    ...Object.fromEntries(
      scaledGroups.map(({ common, members }) => {
        const fixed = groups.find((group) => group.common.pool === common.pool)?.members.length ?? 0;
        return [`${poolProp(common)}.maxCount`, String(fixed + members.length)];
      }),
    ),
  };
  // Terraform interprets `${` and `%{` in keys too.
  return Object.fromEntries(
    Object.entries(lines).map(([key, text]) => [key.replace(/([$%])\{/g, "$1$1{"), escapeTemplate(text)]),
  );
}
