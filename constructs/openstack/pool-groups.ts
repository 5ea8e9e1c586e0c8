// Puts the ports of a pool's nodes into their security groups.
import { Construct } from "constructs";
import { groupKeysOf } from "../../lib/openstack/plan/security-rules";
import type { PoolSpec } from "../../lib/openstack/props/pools";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import { expr } from "../terraform/expression";
import { dependOn, ignoreChanges, refuseUnless } from "../terraform/lifecycle";
import type { OpenStackProps } from "./common";
import { NetworkingPortSecgroupAssociateV2 } from "./generated/networking-port-secgroup-associate-v2";
import type { OpenStackNode } from "./node-pool";
import type { SecurityGroups } from "./security-groups";

export interface PoolGroups {
  /** The ids of the groups that the ports are created with. */
  readonly onPort: string[];
  /** Declares what else a node's port needs. A scaled node has no server in the stack. */
  addTo(node: Pick<OpenStackNode, "port"> & Partial<OpenStackNode>, cloud: OpenStackProps): void;
}

const WITHOUT_PORT_SECURITY: PoolGroups = {
  onPort: [],
  addTo({ port }) {
    const message =
      "network.portSecurity: false would cut this node off, because its port has port security on. Remove the prop.";
    refuseUnless(port, expr`!self.port_security_enabled`, message);
  },
};

/**
 * With OVN, the cloud controller adds a group to the ports for each Service, and a change of a port's own
 * `security_group_ids` would remove those. So the groups that can change are separate resources, which keep the others.
 */
function besideTheControllers(onPort: string[], lists: Readonly<Record<string, string[]>>): PoolGroups {
  return {
    onPort,
    addTo({ port, server }, { provider }) {
      ignoreChanges(port, "security_group_ids");
      const scope = new Construct(server ?? port, "groups");
      for (const [key, securityGroupIds] of Object.entries(lists).filter(([, ids]) => ids.length > 0)) {
        const settings = { provider, portId: port.id, securityGroupIds, enforce: false };
        const association = new NetworkingPortSecgroupAssociateV2(scope, key, settings);
        if (server) dependOn(server, association);
      }
    },
  };
}

export function poolGroups(cluster: OpenStackSpec, pool: PoolSpec, groups: SecurityGroups): PoolGroups {
  if (!cluster.network.portSecurity) return WITHOUT_PORT_SECURITY;
  const [everyNode = [], ofPool = []] = groupKeysOf(pool).map((key) => groups.idsOf([key]));
  if (cluster.loadBalancer.provider === "ovn" && cluster.cloudProvider)
    return besideTheControllers(everyNode, { pool: ofPool, given: pool.securityGroupIds });
  return { onPort: [...everyNode, ...ofPool, ...pool.securityGroupIds], addTo: () => undefined };
}
