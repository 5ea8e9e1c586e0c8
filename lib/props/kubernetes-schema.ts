import { z } from "zod";
import { etcdMembersOf } from "../model/node";
import type { NodeGroup } from "../model/node-group";
import { cidrOf, formatAddress, overlap } from "../util/cidr";
import { parseEndpoint } from "../util/endpoint";
import { hasToken } from "../util/tokens";
import { storageClassesSchema } from "./addon-schema";
import { restoreProblems, restoreSchema } from "./backup-schema";
import { checkProps } from "./check";
import { capacityProblems, clusterProblems, MAX_NODES } from "./cluster-rules";
import { CLUSTER_PLACEHOLDERS, clusterNetworkShape, clusterShape } from "./cluster-schema";
import { nodeOptionsShape } from "./node-schema";
import { fileProblems } from "./payload-rules";
import { duplicates, type RuleProblem } from "./problems";
import * as v from "./values";

export const endpointSchema = v.orToken(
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

export function etcdMembers({ nodes }: KubernetesSpec): KubernetesSpec["nodes"] {
  return etcdMembersOf(nodes);
}

function nodeProblems(spec: KubernetesSpec): RuleProblem[] {
  const { nodes, network } = spec;
  const members = etcdMembers(spec);
  const problems: RuleProblem[] = [
    ...duplicates(
      nodes.map(({ name }) => name),
      (index) => `nodes[${index}].name`,
    ),
    ...duplicates(
      nodes.map(({ address }) => address),
      (index) => `nodes[${index}].address`,
    ),
  ];
  if (!nodes.some(({ role }) => role === "control-plane")) {
    problems.push({
      prop: "nodes",
      message: 'has no node with the role "control-plane"; add one',
      reads: ["nodes"],
    });
  }
  for (const [index, node] of nodes.entries()) {
    problems.push(...fileProblems(node, `nodes[${index}].`));
    if (node.etcdDevice && !members.includes(node)) {
      problems.push({ prop: `nodes[${index}].etcdDevice`, message: `${node.name} runs no etcd; remove it` });
    }
    for (const range of ["podCidr", "serviceCidr"] as const) {
      if (hasToken(node.address) || !overlap(cidrOf(`${node.address}/32`), cidrOf(network[range]))) continue;
      const message = `"${node.address}" lies in network.${range} "${network[range]}"; move that range`;
      problems.push({ prop: `nodes[${index}].address`, message, reads: ["network"] });
    }
  }
  return problems;
}

export function checkKubernetesProps(owner: string, props: unknown): KubernetesSpec {
  return checkProps(owner, props, {
    schema: kubernetesSchema,
    placeholders: { ...CLUSTER_PLACEHOLDERS, endpoint: "x", nodes: [] },
    entryPlaceholders: { nodes: (n) => ({ name: `placeholder-${n}`, role: "worker", address: formatAddress(n) }) },
    rules: (spec) => [
      ...nodeProblems(spec),
      ...restoreProblems(
        spec,
        etcdMembers(spec).map(({ name }) => name),
      ),
      ...capacityProblems(spec, spec.nodes.length, "nodes"),
      ...clusterProblems(spec, nodeGroups(spec)),
    ],
  });
}
