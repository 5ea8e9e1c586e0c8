// Which programs an update restarts. Nodes report only that their files differ, so the record keeps what each pool ran.
import type { NodeModel } from "../model/node";
import type { ClusterModel } from "../model/settings";
import { fingerprint } from "../util/fingerprint";
import { unitConfigHashes } from "./config-hashes";
import { nodeConfigBuilder } from "./node-config";

/** From a program's name to a hash that changes when it must restart. */
export type ProgramHashes = Readonly<Record<string, string>>;

/** As `podStamp` writes it into a static pod's environment. */
const POD_STAMP = /"(etcd|kube-apiserver|kube-controller-manager|kube-scheduler)-([0-9a-f]{16})"/g;

/** Nodes of one pool run the same programs. A node outside any pool stands for itself. */
export const poolOf = ({ pool, name }: NodeModel): string => pool ?? name;

export function programHashes(model: ClusterModel, nodes: readonly NodeModel[]): Record<string, ProgramHashes> {
  // Add-ons restart no program on a node.
  const configOf = nodeConfigBuilder(model, { cloud: { addons: () => [] } });
  const samples = new Map(nodes.toReversed().map((node) => [poolOf(node), node]));
  const stampsOf = (node: NodeModel): ProgramHashes => {
    const set = configOf(node);
    const pods = set.files.flatMap(({ contents }) => [...contents.matchAll(POD_STAMP)]);
    const units = [...model.shared.units, ...node.units].map(({ name }) => name);
    const { ntpServers } = model.shared;
    return {
      ...unitConfigHashes(model.shared, set),
      ...Object.fromEntries(pods.map(([, pod = "", stamp = ""]) => [pod, stamp])),
      ...Object.fromEntries(units.map((name) => [name, fingerprint(set.units.find((unit) => unit.name === name))])),
      ...(ntpServers.length > 0 && { "the time service": fingerprint(ntpServers) }),
    };
  };
  return Object.fromEntries([...samples].map(([pool, node]) => [pool, stampsOf(node)]));
}

export function changedPrograms(before: ProgramHashes, after: ProgramHashes): string[] {
  return Object.keys({ ...after, ...before }).filter((program) => before[program] !== after[program]);
}
