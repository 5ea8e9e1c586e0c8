import type { Cloud, CloudControllerSettings } from "../model/cloud";
import type { NodeConfig, NodeModel, NodeOptionsSpec } from "../model/node";
import { type NodeGroup, nodesOf } from "../model/node-group";
import type { ClusterModel } from "../model/settings";
import { PayloadTooLargeError, toIgnition } from "../node/ignition";
import { CONFIG_DIR, KUBELET_CONFIG, KUBERNETES_DIR, PKI_DIR, SCRIPT_DIR } from "../node/layout";
import { nodeConfigBuilder } from "../node/node-config";
import { type ClusterSecrets, createSecrets } from "../pki/secrets";
import { hasToken, TOKEN_PATTERN } from "../util/tokens";
import type { ClusterSpec } from "./cluster-schema";
import { duplicates, type PropProblem } from "./problems";
import { resolveVersions } from "./resolve-versions";
import { type ClusterFacts, controlPlaneSettings, sharedSettings } from "./to-settings";

const OWN_PATHS = [CONFIG_DIR, SCRIPT_DIR, PKI_DIR, KUBELET_CONFIG, "/etc/hostname", `${KUBERNETES_DIR}/kubelet.conf`];
const UNIT_DIR = "/etc/systemd/system";
const OWN_UNITS = /^(kubelet\.service|kube-cluster[.-].*)$/;
/** Passes for an address, a host, a URL or plain text. */
const STAND_IN = "203.0.113.255";

function isOwnPath(path: string): boolean {
  return OWN_PATHS.some((own) => `${path}/`.startsWith(`${own}/`) || own.startsWith(`${path}/`));
}

/** `prefix` is the path of the props that hold the files and units, with its dot. */
export function fileProblems(
  { files, units }: Pick<NodeOptionsSpec, "files" | "units">,
  prefix: string,
): PropProblem[] {
  const problems = [
    ...duplicates(
      files.map(({ path }) => path),
      (index) => `${prefix}files[${index}].path`,
    ),
    ...duplicates(
      units.map(({ name }) => name),
      (index) => `${prefix}units[${index}].name`,
    ),
  ];
  for (const [index, { path }] of files.entries()) {
    if (!isOwnPath(path)) continue;
    problems.push({
      prop: `${prefix}files[${index}].path`,
      message: `"${path}" belongs to the library; use another path`,
    });
  }
  for (const [index, { name, dropins: _, ...change }] of units.entries()) {
    if (!OWN_UNITS.test(name) || Object.keys(change).length === 0) continue;
    problems.push({
      prop: `${prefix}units[${index}].name`,
      message: `"${name}" belongs to the library; give only dropins`,
    });
  }
  return problems;
}

/** A cloud's add-ons count towards the size of a payload. `settings` holds placeholders. */
export interface SampleCloud extends Pick<Cloud, "addons"> {
  readonly settings: CloudControllerSettings;
}

let throwaway: ClusterSecrets | undefined;

/** A model with throwaway keys, and stand-ins for what only a deploy knows. */
export function sampleModel(spec: ClusterSpec, nodes: readonly NodeModel[], cloud?: SampleCloud): ClusterModel {
  const secrets = (throwaway ??= createSecrets());
  const versions = resolveVersions(spec);
  const dedicated = nodes.filter(({ role }) => role === "etcd");
  const members = dedicated.length > 0 ? dedicated : nodes.filter(({ role }) => role === "control-plane");
  const facts: ClusterFacts = {
    version: versions.kubernetes,
    cniVersion: versions.cni,
    internalEndpoint: STAND_IN,
    endpoints: [STAND_IN],
    nodeRanges: [STAND_IN],
    renewalPeriod: 0,
    networkMtu: 1500,
    etcd: { members: members.map(({ name, address }) => ({ name, address })), token: secrets.createdAt },
    cloud: cloud?.settings,
  };
  return {
    shared: sharedSettings(spec, facts),
    secrets,
    controlPlane: { ...controlPlaneSettings(spec, facts), secrets },
  };
}

/** One line, such as `10.0.0.${n}`, is replaced whole: with the stand-in inside, it would no longer be an address. */
function withoutTokens<Value>(value: Value): Value {
  const json = JSON.stringify(value, (_key, item: unknown) => {
    if (typeof item !== "string" || !hasToken(item)) return item;
    return /^.{1,512}$/.test(item) ? STAND_IN : item.replace(new RegExp(TOKEN_PATTERN, "g"), STAND_IN);
  });
  return JSON.parse(json) as Value;
}

/** Either kind stops Ignition, and with it the boot. */
function pathClashes({ files, units }: NodeConfig): string[] {
  const unitPaths = units.flatMap(({ name, contents, dropins = [] }) => [
    ...(contents ? [`${UNIT_DIR}/${name}`] : []),
    ...dropins.map((dropin) => `${UNIT_DIR}/${name}.d/${dropin.name}`),
  ]);
  const paths = [...files.map(({ path }) => path), ...unitPaths];
  return files.flatMap(({ path }) => {
    if (unitPaths.includes(path)) return [`"${path}" is also written for a unit; give it in units alone`];
    const inside = paths.find((other) => other.startsWith(`${path}/`));
    return inside && !isOwnPath(path) ? [`"${path}" is also the folder of "${inside}"; use another path`] : [];
  });
}

function oversize(set: NodeConfig): string[] {
  try {
    toIgnition(set);
    return [];
  } catch (error) {
    if (error instanceof PayloadTooLargeError) return [error.message];
    throw error;
  }
}

/**
 * Makes one payload of each group with throwaway keys, to refuse an oversized or unbootable one at synth. What
 * Terraform supplies is not counted here; the deploy measures again, before it makes the server.
 */
export function sizeProblems(spec: ClusterSpec, groups: readonly NodeGroup[], cloud?: SampleCloud): PropProblem[] {
  const samples = withoutTokens(nodesOf(groups.map((group) => ({ ...group, members: group.members.slice(-1) }))));
  const model = sampleModel(withoutTokens(spec), samples, cloud);
  const make = nodeConfigBuilder(model, { cloud });
  const kinds = new Map(samples.map((node) => [JSON.stringify([node.role, node.files, node.units]), node]));
  const messages = [...kinds.values()].map(make).flatMap((set) => [...pathClashes(set), ...oversize(set)]);
  return [...new Set(messages)].map((message) => ({ prop: "files", message }));
}
