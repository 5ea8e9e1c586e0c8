// Finds the programs that an update restarts. Nodes report only their revision, so the cluster's record keeps the
// hashes of the programs that each pool runs.
import type { NodeModel } from "../model/node";
import type { ClusterModel } from "../model/settings";
import { fingerprint } from "../util/fingerprint";
import { unitConfigHashes } from "./config-hashes";
import { nodeConfigBuilder } from "./node-config";

/** Maps a program's name to a hash that changes when the program must restart. */
export type ProgramHashes = Readonly<Record<string, string>>;

/** Matches the value that `podConfigHash` puts into a static pod's environment. */
const POD_HASH = /"(etcd|kube-apiserver|kube-controller-manager|kube-scheduler)-([0-9a-f]{16})"/g;

/** The nodes of a pool run the same programs. A node outside any pool counts as a pool of its own. */
export const poolOf = ({ pool, name }: NodeModel): string => pool ?? name;

export function programHashes(model: ClusterModel, nodes: readonly NodeModel[]): Record<string, ProgramHashes> {
  // Add-ons restart no program on a node.
  const configOf = nodeConfigBuilder(model, { cloud: { addons: () => [] } });
  const samples = new Map(nodes.toReversed().map((node) => [poolOf(node), node]));
  const hashesOf = (node: NodeModel): ProgramHashes => {
    const config = configOf(node);
    const pods = config.files.flatMap(({ contents }) => [...contents.matchAll(POD_HASH)]);
    const units = [...model.shared.units, ...node.units].map(({ name }) => name);
    const { ntpServers, osUpdates } = model.shared;
    return {
      ...unitConfigHashes(model.shared, config),
      ...Object.fromEntries(pods.map(([, pod = "", hash = ""]) => [pod, hash])),
      ...Object.fromEntries(units.map((name) => [name, fingerprint(config.units.find((unit) => unit.name === name))])),
      ...(ntpServers.length > 0 && { "the time service": fingerprint(ntpServers) }),
      ...(osUpdates === "off" && { "update-engine": osUpdates }),
    };
  };
  return Object.fromEntries([...samples].map(([pool, node]) => [pool, hashesOf(node)]));
}

export function changedPrograms(before: ProgramHashes, after: ProgramHashes): string[] {
  return Object.keys({ ...after, ...before }).filter((program) => before[program] !== after[program]);
}
