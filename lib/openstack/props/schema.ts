import { z } from "zod";
import { HA_REPLICAS } from "../../model/managed-nodes";
import type { NodeRole } from "../../model/node";
import { ingressSchema } from "../../props/addon-schema";
import { credentialSchema, restoreSchema } from "../../props/backup-schema";
import { clusterNetworkShape, clusterShape, switchable } from "../../props/cluster-schema";
import { extraArgs } from "../../props/component-schema";
import { autoRepairSchema, autoscalerSchema } from "../../props/controller-schema";
import { nodeOptionsShape } from "../../props/node-schema";
import * as v from "../../props/values";
import { pick } from "../../util/pick";
import type { PoolSpec } from "./pools";
import { DEFAULT_CINDER_CLASSES, openStackStorageClassesSchema } from "./storage-schema";

const MAX_POOL_SIZE = 1000;
export const MAX_POOLS = 64;
export const MEMBER_COUNTS = [1, 3, 5];
export const DEFAULT_CIDR = "10.10.0.0/20";

export const imageSchema = z.union(
  [v.nonEmpty, v.object({ id: v.nonEmpty }), v.object({ url: v.orToken(v.httpUrl) })],
  { error: "is not an image; give a name, an id, { id } or { url }" },
);

const unique = <Item>(items: Item[]): Item[] => [...new Set(items)];
const zones = v.list(v.nonEmpty, 32);
const cidrsSchema = v.list(v.orToken(v.cidr), 64).transform(unique);
export const NOT_EMPTY_ALLOW_LIST = [
  (cidrs: readonly string[]): boolean => cidrs.length > 0,
  "would let everybody in; leave it out, or name a range",
] as const;
const allowList = cidrsSchema.refine(...NOT_EMPTY_ALLOW_LIST);
export const dnsServersSchema = v.list(v.orToken(v.ipv4), 5).transform(unique);
const tagSchema = v.orToken(v.matching(/^[^/,]{1,60}$/, "is not a tag; use up to 60 characters, without / or ,"));
export const tagsSchema = v.list(tagSchema, 50);

export const networkReferenceSchema = v.object({
  networkId: v.nonEmpty,
  subnetId: v.nonEmpty,
  externalNetwork: v.nonEmpty.optional(),
});

export const flavorSchema = z.union([v.nonEmpty, v.object({ id: v.nonEmpty })], {
  error: "is not a flavor; give a name, an id or { id }",
});

// Flatcar's image takes a little over 12 GiB.
const bootVolume = v.object({ sizeGiB: v.integer(13, 65_536), type: v.nonEmpty.optional() }).optional();

/** The library finds its resources by its own tags. A server takes 50, with those of its cluster and its pool. */
const ownTags = v
  .list(
    tagSchema.refine(
      (tag) => !/^kube[-_](cluster|service)/.test(tag),
      "is reserved for the library; use another prefix",
    ),
    20,
  )
  .default([]);

export const serverShape = {
  flavor: flavorSchema.optional(),
  image: imageSchema.optional(),
  zones: zones.optional(),
  bootVolume,
  tags: ownTags,
  securityGroupIds: v.list(v.nonEmpty, 16).default([]),
  antiAffinity: v.oneOf("hard", "soft", "none").optional(),
};

export const poolSizeShape = {
  count: v.integer(0, MAX_POOL_SIZE),
  without: v.list(v.integer(1, 9999), 1000).default([]),
};

const serverUpdates = v.oneOf("manual", "roll");
const poolShape = { ...serverShape, ...nodeOptionsShape, serverUpdates: serverUpdates.optional() };
const memberCount = z
  .number()
  .refine((count) => MEMBER_COUNTS.includes(count), "is not a size for etcd's quorum; give 1, 3 or 5");

export const nodePoolSchema = v.object({
  ...poolShape,
  ...poolSizeShape,
  maxCount: v.integer(0, MAX_POOL_SIZE).optional(),
  name: v.shortName(40),
});

export function withDefaults(
  pool: z.output<typeof nodePoolSchema>,
  cluster: Pick<PoolSpec, "flavor" | "zones" | "bootVolume" | "serverUpdates">,
): PoolSpec {
  const {
    flavor = cluster.flavor,
    zones = cluster.zones,
    bootVolume = cluster.bootVolume,
    antiAffinity = "none",
    serverUpdates = cluster.serverUpdates,
  } = pool;
  return { ...pool, role: "worker", runsEtcd: false, flavor, zones, bootVolume, antiAffinity, serverUpdates };
}

export const listenerShape = {
  port: v.port,
  name: v.shortName(40).optional(),
  targetPort: v.port.optional(),
  protocol: v.oneOf("TCP", "UDP").default("TCP"),
  allowedCidrs: allowList.optional(),
};

export const octaviaProviderSchema = v.parsed(
  (name) => (/^[\w-]+$/.test(name) ? name.toLowerCase() : undefined),
  'is not a provider; give one such as "amphora", "ovn" or "none"',
);

export const replacementsSchema = z.record(v.objectName, v.request).default({});

const network = v.object({
  ...clusterNetworkShape,
  existing: networkReferenceSchema.optional(),
  cidr: v.cidr.optional(),
  externalNetwork: v.nonEmpty.optional(),
  floatingIp: z.boolean().optional(),
  dhcp: z.boolean().default(true),
  portSecurity: z.boolean().default(true),
  dnsServers: dnsServersSchema.default([]),
  apiAllowedCidrs: allowList.optional(),
  sshAllowedCidrs: cidrsSchema.default([]),
});

const dnsName = v.parsed((value) => {
  const name = value.toLowerCase().replace(/\.$/, "");
  return v.isDnsName(name) ? name : undefined;
}, 'is not a DNS name; give one such as "example.org"');

export const openStackSchema = v
  .object({
    ...clusterShape,
    image: imageSchema,
    flavor: flavorSchema,
    bootVolume,
    tags: ownTags,
    network,
    serverUpdates: serverUpdates.default("manual"),
    autoRepair: switchable(autoRepairSchema, false),
    autoscaler: autoscalerSchema.optional(),
    highAvailability: z.boolean().default(false),
    nodePools: v.list(nodePoolSchema, MAX_POOLS).default([]),
    controlPlane: v.object({ ...poolShape, count: memberCount.optional() }).prefault({}),
    etcd: v
      .object({
        ...poolShape,
        extraArgs,
        dedicated: z.boolean().default(false),
        volume: v.object({ sizeGiB: v.integer(1, 1024).default(10), type: v.nonEmpty.optional() }).prefault({}),
      })
      .prefault({}),
    zones: zones.default([]),
    zonalVolumes: z.boolean().default(false),
    configDrive: z.boolean().optional(),
    forceDelete: z.boolean().default(false),
    loadBalancer: v
      .object({
        provider: octaviaProviderSchema.optional(),
        flavorId: v.nonEmpty.optional(),
        listeners: v.list(v.object({ ...listenerShape, pool: v.shortName(40).optional() }), 32).default([]),
      })
      .prefault({}),
    cloudProvider: switchable(
      v.object({
        credential: credentialSchema.optional(),
        roles: v.list(v.nonEmpty, 32).optional(),
        authUrl: v.orToken(v.httpUrl).optional(),
        keystoneRegion: v.nonEmpty.optional(),
        caCertificate: v.pemCertificates.optional(),
        csi: z.boolean().default(true),
      }),
      true,
    ),
    storageClasses: openStackStorageClassesSchema,
    ingress: ingressSchema,
    dns: v
      .object({ zone: dnsName, name: dnsName.optional(), ttlSeconds: v.integer(1, 86_400).default(300) })
      .optional(),
    bastion: switchable(v.object(pick(serverShape, ["flavor", "image", "bootVolume"])), false),
    resources: v
      .object({ cpu: v.quantity.optional(), memory: v.quantity.optional(), storage: v.quantity.optional() })
      .optional(),
    restore: restoreSchema.optional(),
    replace: v
      .object({
        servers: replacementsSchema,
        etcdVolumes: replacementsSchema,
        credential: v.request.optional(),
        recovery: z.boolean().default(false),
      })
      .prefault({}),
    type: v
      .oneOf("shared", "dedicated")
      .refine(
        (type) => type !== "dedicated",
        "is refused (CLUSTER_DEDICATED_UNSUPPORTED); remove it, and see highAvailability",
      )
      .optional(),
  })
  .transform((spec) => {
    const externalNetwork = spec.network.externalNetwork ?? spec.network.existing?.externalNetwork;
    const { dedicated, volume: _volume, extraArgs: _flags, ...etcd } = spec.etcd;
    const count = spec.controlPlane.count ?? (spec.highAvailability ? HA_REPLICAS : 1);
    const systemPool = (role: NodeRole, options: typeof spec.controlPlane, runsEtcd: boolean): PoolSpec => {
      const antiAffinity = options.antiAffinity ?? (count >= HA_REPLICAS ? "hard" : "none");
      return { ...withDefaults({ ...options, name: role, count, without: [], antiAffinity }, spec), role, runsEtcd };
    };
    return {
      ...spec,
      controlPlane: { ...spec.controlPlane, count },
      /** The control plane's pool, and etcd's pool if etcd is dedicated. */
      systemPools: [
        systemPool("control-plane", spec.controlPlane, !dedicated),
        ...(dedicated ? [systemPool("etcd", etcd, true)] : []),
      ],
      nodePools: spec.nodePools.map((pool) => withDefaults(pool, spec)),
      network: {
        ...spec.network,
        externalNetwork,
        floatingIp: spec.network.floatingIp ?? externalNetwork !== undefined,
      },
      configDrive: spec.configDrive ?? !spec.network.dhcp,
      storageClasses: spec.storageClasses ?? (spec.cloudProvider?.csi ? DEFAULT_CINDER_CLASSES : []),
    };
  });

export type OpenStackSpec = z.output<typeof openStackSchema>;
