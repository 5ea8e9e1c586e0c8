// Converts Terranetes' `k8s` variable to props.
import { z } from "zod";
import { checkProps } from "../../props/check";
import { CLUSTER_PLACEHOLDERS, clusterShape } from "../../props/cluster-schema";
import { problem, type PropProblem } from "../../props/problems";
import * as v from "../../props/values";
import type { NodePoolOptions, OpenStackClusterOptions } from "./options";
import { RESERVED_POOLS } from "./pools";
import { dnsServersSchema } from "./schema";

export interface TerranetesNode {
  /** The node's roles. `"master"` makes the node a control plane. */
  readonly labels: readonly string[];
  /** The name or id of a flavor. @default the cluster's `flavor` */
  readonly type?: string;
  /** A Flatcar or Fedora CoreOS image. @default the cluster's `image` */
  readonly image?: string;
}

/** Terranetes' `k8s` variable. docs/migrating.md explains how each field is converted. */
export interface TerranetesVariable {
  readonly version: string;
  readonly nodes: readonly TerranetesNode[];
  readonly pubkeys?: readonly string[];
  readonly image?: string;
  readonly cni?: { readonly type?: string; readonly version?: string; readonly extra?: boolean };
  readonly storages?: readonly {
    readonly name: string;
    readonly type: string;
    readonly params?: Readonly<Record<string, string>>;
  }[];
  readonly etcd?: {
    readonly type?: string;
    readonly discovery?: string;
    readonly image?: string;
    readonly nodes?: readonly unknown[];
  };
  readonly pki?: { readonly type?: string };
  readonly network?: {
    readonly cidr?: string;
    readonly base?: string | number;
    readonly dhcp?: boolean;
    readonly dns?: readonly string[];
    readonly upstream?: string;
    readonly fip?: boolean;
    readonly pool?: string;
  };
}

/** The converted props. Add `name`, `image` and `flavor`, and `network.externalNetwork` if the variable has none. */
export type TerranetesProps = Pick<
  OpenStackClusterOptions,
  "version" | "sshKeys" | "cni" | "highAvailability" | "controlPlane" | "nodePools" | "network" | "storageClasses"
>;

const MASTER = "master";

/** Terranetes writes "" for a setting that is left out. */
const optional = <Text extends string>(schema: v.Schema<Text>): z.ZodOptional<v.Schema<Text | undefined>> =>
  z.preprocess((value) => (value === "" ? undefined : value), schema.optional()).optional();

const only = (word: string, fault: string): ReturnType<typeof optional> =>
  optional(v.parsed((value) => (value.toLowerCase() === word ? word : undefined), fault));

const NO_IMAGE = "cannot be used, since kubeadm chooses the images; remove it, and see mirrors.images";

const nodeSchema = v.object({
  labels: v.list(v.shortName(40), 16),
  type: optional(v.nonEmpty),
  image: optional(v.nonEmpty),
});

export const terranetesSchema = v.object({
  version: clusterShape.version,
  pubkeys: clusterShape.sshKeys,
  image: only("", NO_IMAGE),
  cni: v
    .object({
      type: optional(v.oneOf("canal", "calico", "weavenet")),
      version: optional(v.nonEmpty),
      extra: z.literal(false, "has no counterpart; remove it, and install the extras as manifests").optional(),
    })
    .optional(),
  storages: v
    .list(
      v.object({
        name: v.objectName,
        type: v.matching(/^cinder$/i, 'is not supported; use "cinder", or name a CSI driver in storageClasses'),
        params: z.record(z.string(), v.text).default({}),
      }),
    )
    .default([]),
  etcd: v
    .object({
      type: only("pod", 'is not supported; use "pod", and set etcd.dedicated for servers of its own'),
      discovery: only("static", 'is not needed, since the members are known; use "static"'),
      image: only("", NO_IMAGE),
      nodes: z.array(z.unknown()).optional(),
    })
    .optional(),
  nodes: v.list(nodeSchema, 1000),
  pki: v.object({ type: only("local", 'is not supported; use "local", and see certificates.authorities') }).optional(),
  network: v
    .object({
      cidr: optional(v.cidr),
      base: z.union([z.string(), z.number()]).optional(),
      dhcp: z.boolean().optional(),
      dns: dnsServersSchema.optional(),
      upstream: optional(v.nonEmpty),
      fip: z.boolean().optional(),
      pool: optional(v.nonEmpty),
    })
    .prefault({}),
});

type Node = z.output<typeof nodeSchema>;

const rolesOf = ({ labels }: Node): string[] => [...new Set(labels)].sort();

/** The pool's name depends only on the node's roles, so that reordering the list changes no server. */
function poolOf(node: Node): string {
  if (node.labels.includes(MASTER)) return MASTER;
  const name = rolesOf(node).join("-") || "worker";
  return RESERVED_POOLS.includes(name) ? `${name}-worker` : name;
}

function* nodeProblems(nodes: readonly Node[]): Iterable<PropProblem> {
  const pools = nodes.map(poolOf);
  const masters = pools.filter((pool) => pool === MASTER).length;
  if (masters !== 1 && masters !== 3) {
    yield problem("nodes", `${masters} have the label "${MASTER}"; give one, or three for high availability`);
  }
  for (const [index, node] of nodes.entries()) {
    const firstIndex = pools.indexOf(poolOf(node));
    const first = nodes[firstIndex] ?? node;
    const message = `differs from that of nodes[${firstIndex}], in the same pool "${poolOf(node)}"; make them alike`;
    if (rolesOf(node).join() !== rolesOf(first).join()) yield problem(`nodes[${index}].labels`, message);
    if (node.type !== first.type) yield problem(`nodes[${index}].type`, message);
    if (node.image !== first.image) yield problem(`nodes[${index}].image`, message);
  }
}

/** Removes undefined fields. They would otherwise overwrite the defaults of a user who spreads the result over them. */
function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Fields;
}

function serverOptions(node: Node): Pick<NodePoolOptions, "flavor" | "image" | "labels"> {
  const labels = Object.fromEntries(rolesOf(node).map((role) => [`node-role.kubernetes.io/${role}`, ""]));
  return withoutUndefined({ flavor: node.type, image: node.image, labels });
}

/** Turns Terranetes' `k8s` variable into props for an `OpenStackCluster`. */
export function fromTerranetes(k8s: TerranetesVariable): TerranetesProps {
  const { version, pubkeys, cni, storages, nodes, network } = checkProps("fromTerranetes()", k8s, {
    schema: terranetesSchema,
    placeholders: { version: CLUSTER_PLACEHOLDERS.version, nodes: [{ labels: [MASTER] }] },
    rules: (spec) => nodeProblems(spec.nodes),
  });
  const pools = new Map<string, NodePoolOptions>();
  for (const node of nodes) {
    const name = poolOf(node);
    pools.set(name, { name, count: (pools.get(name)?.count ?? 0) + 1, ...serverOptions(node) });
  }
  const master = nodes.find((node) => poolOf(node) === MASTER);
  // A master with a second role, or with no other node beside it, is meant to run workloads.
  const runsWorkloads = master && (rolesOf(master).length > 1 || pools.size === 1);
  const classes = storages.map(({ name, params }, index) => ({ name, parameters: params, default: index === 0 }));
  return withoutUndefined({
    version,
    sshKeys: pubkeys.length > 0 ? pubkeys : undefined,
    cni: cni && withoutUndefined({ type: cni.type, version: cni.version }),
    highAvailability: pools.get(MASTER)?.count === 3,
    controlPlane: master && { ...serverOptions(master), ...(runsWorkloads && { taints: [] }) },
    nodePools: [...pools.values()].filter(({ name }) => name !== MASTER),
    storageClasses: classes.length > 0 ? classes : undefined,
    network: withoutUndefined({
      cidr: network.cidr,
      dhcp: network.dhcp,
      dnsServers: network.dns,
      // One network serves both the router and the floating IPs, as Neutron requires.
      externalNetwork: network.upstream ?? network.pool,
      floatingIp: network.fip,
    }),
  });
}
