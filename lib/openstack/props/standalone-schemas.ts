// The checked props of the cloud parts, when they are used alone.
import { z } from "zod";
import { checkProps } from "../../props/check";
import * as v from "../../props/values";
import { cidrOf } from "../../util/cidr";
import * as shapes from "./schema";

const common = { name: v.shortName(60), tags: shapes.tagsSchema.default([]) };

const network = v.object({
  ...common,
  cidr: v.cidr
    .refine((cidr) => cidrOf(cidr).prefix <= 28, "is too small; use a /28 or larger")
    .default(shapes.DEFAULT_CIDR),
  externalNetwork: v.nonEmpty,
  dnsServers: shapes.dnsServersSchema.default([]),
  dhcp: z.boolean().default(true),
});

const loadBalancer = v.object({
  ...common,
  network: shapes.networkReferenceSchema,
  octaviaProvider: shapes.octaviaProviderSchema
    .refine((name) => name !== "none", "is no provider of Octavia; leave it out")
    .optional(),
  flavorId: v.nonEmpty.optional(),
  floatingIp: z.boolean().default(false),
});

const listener = v.object({
  ...shapes.listenerShape,
  // The cluster adds its subnet to the user's list.
  allowedCidrs: v
    .list(v.orToken(v.cidr))
    .refine(...shapes.NOT_EMPTY_ALLOW_LIST)
    .optional(),
  healthPath: v.matching(/^\/\S*$/, 'is not a path; give one such as "/readyz"').optional(),
});

const nodePool = v.object({
  ...common,
  ...shapes.serverShape,
  ...shapes.poolSizeShape,
  name: v.shortName(61),
  securityGroupIds: v.list(v.nonEmpty, 32).default([]),
  network: shapes.networkReferenceSchema,
  image: shapes.imageSchema,
  flavor: v.nonEmpty,
  userData: z.custom(
    (value) => typeof value === "function",
    "is not a function; give one that returns a node's payload",
  ),
  configDrive: z.boolean().default(false),
  dataVolume: v
    .object({ sizeGiB: v.integer(1, 65_536), type: v.nonEmpty.optional(), zonal: z.boolean().default(false) })
    .optional(),
  replaceServers: shapes.replacementsSchema,
  replaceVolumes: shapes.replacementsSchema,
});

export type NetworkSpec = z.output<typeof network>;
export type LoadBalancerSpec = z.output<typeof loadBalancer>;
export type ListenerSpec = z.output<typeof listener>;
export type ServerPoolSpec = z.output<typeof nodePool>;

export const checkNetworkProps = (owner: string, props: unknown): NetworkSpec =>
  checkProps(owner, props, { schema: network });
export const checkListenerProps = (owner: string, props: unknown): ListenerSpec =>
  checkProps(owner, props, { schema: listener });
export const checkServerPoolProps = (owner: string, props: unknown): ServerPoolSpec =>
  checkProps(owner, props, { schema: nodePool });

export function checkLoadBalancerProps(owner: string, props: unknown): LoadBalancerSpec {
  return checkProps(owner, props, {
    schema: loadBalancer,
    rules: ({ floatingIp, network: { externalNetwork } }) =>
      floatingIp && !externalNetwork
        ? [{ prop: "network.externalNetwork", message: "is required for a floating IP; set it" }]
        : [],
  });
}
