import { z } from "zod";
import { etcdMembersOf } from "../model/node";
import type { NodeGroup } from "../model/node-group";
import { cidrOf, formatAddress, overlap } from "../util/cidr";
import { parseEndpoint } from "../util/endpoint";
import { hasToken } from "../util/tokens";
import { storageClassesSchema } from "./addon-schema";
import { restoreProblems, restoreSchema } from "./backup-schema";
import { checker } from "./check";
import { capacityProblems, clusterProblems, MAX_NODES } from "./cluster-rules";
import { CLUSTER_PLACEHOLDERS, clusterNetworkShape, clusterShape } from "./cluster-schema";
import { nodeOptionsShape } from "./node-schema";
import { fileProblems } from "./payload-rules";
import { duplicatesIn, problem, type RuleProblem } from "./problems";
import * as v from "./values";

const endpointSchema = v.orToken(
  v.parsed(parseEndpoint, 'is not the URL of an API; give one such as "https://k8s.example.org:6443"'),
);

export const kubernetesSchema = v.object({
  ...clusterShape,
  storageClasses: storageClassesSchema,
  restore: restoreSchema.optional(),
  endpoint: endpointSchema,
  internalEndpoint: endpointSchema.optional(),
  network: v.object({ ...clusterNetworkShape, mtu: v.integer(1280, 9216).default(1500) }).prefault({}),
  nodes: v.list(
    v.object({
      ...nodeOptionsShape,
      name: v.objectName.refine((name) => name.length <= 63, "is too long; use up to 63 characters"),
      role: v.oneOf("control-plane", "etcd", "worker"),
      address: v.orToken(v.ipv4),
      etcdDevice: v
        .orToken(v.matching(/^\/dev\/\S+$/, 'is not a device; give one such as "/dev/disk/by-id/..."'))
        .optional(),
    }),
    MAX_NODES,
  ),
});

export type KubernetesSpec = z.output<typeof kubernetesSchema>;

export function nodeGroups({ nodes }: KubernetesSpec): NodeGroup[] {
  const groups = new Map<string, { common: NodeGroup["common"]; members: NodeGroup["members"][number][] }>();
  for (const { name, address, etcdDevice, ...common } of nodes) {
    const key = JSON.stringify(common);
    const members = groups.get(key)?.members ?? [];
    members.push({ name, address, etcdDisk: etcdDevice ? { devices: [etcdDevice], founding: true } : undefined });
    groups.set(key, { common, members });
  }
  return [...groups.values()];
}

function* kubernetesProblems(spec: KubernetesSpec): Iterable<RuleProblem> {
  const { nodes, network } = spec;
  const members = etcdMembersOf(nodes);
  yield* duplicatesIn("nodes", nodes, "name");
  yield* duplicatesIn("nodes", nodes, "address");
  if (!nodes.some(({ role }) => role === "control-plane")) {
    yield problem("nodes", 'has no node with the role "control-plane"; add one', ["nodes"]);
  }
  for (const [index, node] of nodes.entries()) {
    yield* fileProblems(node, `nodes[${index}].`);
    if (node.etcdDevice && !members.includes(node)) {
      yield problem(`nodes[${index}].etcdDevice`, `${node.name} runs no etcd; remove it`);
    }
    for (const range of ["podCidr", "serviceCidr"] as const) {
      if (hasToken(node.address) || !overlap(cidrOf(`${node.address}/32`), cidrOf(network[range]))) continue;
      const message = `"${node.address}" lies in network.${range} "${network[range]}"; move that range`;
      yield problem(`nodes[${index}].address`, message, ["network"]);
    }
  }
  const memberNames = members.map(({ name }) => name);
  yield* restoreProblems(spec, memberNames);
  yield* capacityProblems(spec, nodes.length, "nodes");
  yield* clusterProblems(spec, nodeGroups(spec));
}

export const checkKubernetesProps = checker({
  schema: kubernetesSchema,
  placeholders: { ...CLUSTER_PLACEHOLDERS, endpoint: "x", nodes: [] },
  entryPlaceholders: { nodes: (n) => ({ name: `placeholder-${n}`, role: "worker", address: formatAddress(n) }) },
  rules: kubernetesProblems,
});
