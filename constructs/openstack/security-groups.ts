import { Construct } from "constructs";
import { type Rule, SUBNET } from "../../lib/openstack/plan/security-rules";
import { expr } from "../terraform/expression";
import type { CommonArguments } from "./common";
import { NetworkingSecgroupRuleV2 } from "./generated/networking-secgroup-rule-v2";
import { NetworkingSecgroupV2 } from "./generated/networking-secgroup-v2";

export interface SecurityGroupsProps extends CommonArguments {
  readonly clusterName: string;
  readonly subnetCidr: string;
  readonly groups: ReadonlyMap<string, readonly Rule[]>;
}

function prefixOf({ fromCidr, mayBeSubnet }: Rule, subnet: string): string | undefined {
  if (fromCidr === SUBNET) return subnet;
  if (!mayBeSubnet) return fromCidr;
  // Neutron refuses a duplicate rule, and `count` cannot depend on a new subnet. So a rule that would duplicate the
  // subnet's rule admits only an unused address.
  return expr`${fromCidr} == ${subnet} ? format("%s/32", cidrhost(${subnet}, 0)) : ${fromCidr}`;
}

export class SecurityGroups extends Construct {
  readonly byKey: Readonly<Record<string, NetworkingSecgroupV2>>;
  readonly nodes: NetworkingSecgroupV2;

  constructor(scope: Construct, id: string, { clusterName, subnetCidr, groups, provider, tags }: SecurityGroupsProps) {
    super(scope, id);
    const create = (key: string): NetworkingSecgroupV2 =>
      new NetworkingSecgroupV2(this, key, { name: `${clusterName}-${key}`, provider, tags });
    this.nodes = create("nodes");
    this.byKey = Object.fromEntries([...groups.keys()].map((key) => [key, key === "nodes" ? this.nodes : create(key)]));
    for (const [key, group] of Object.entries(this.byKey)) {
      for (const rule of groups.get(key) ?? []) {
        new NetworkingSecgroupRuleV2(group, rule.key, {
          provider,
          securityGroupId: group.id,
          direction: "ingress",
          ethertype: "IPv4",
          protocol: String(rule.protocol),
          portRangeMin: rule.port,
          portRangeMax: rule.endPort,
          remoteGroupId: rule.fromGroup && this.byKey[rule.fromGroup]?.id,
          remoteIpPrefix: prefixOf(rule, subnetCidr),
        });
      }
    }
  }

  idsOf(keys: readonly string[]): string[] {
    return keys.flatMap((key) => this.byKey[key]?.id ?? []);
  }
}
