import { type TerraformProvider, TerraformResource } from "cdktf";
import { Construct, type IConstruct } from "constructs";
import type { IOpenStackNetwork } from "../../lib/openstack/props/options";
import { expr } from "../terraform/expression";

export interface OpenStackProps {
  /** An aliased OpenStack provider. @default the stack's default one */
  readonly provider?: TerraformProvider;
}

export interface TaggedProps extends OpenStackProps {
  /** Tags for every resource that supports them. @default none */
  readonly tags?: readonly string[];
}

export interface CommonArguments extends OpenStackProps {
  readonly tags?: string[];
}

/** On a dual-stack network Neutron adds a SLAAC address unasked, and may list it first. */
export function addressOfPort(port: TerraformResource): string {
  return expr`[for ip in ${port.getStringAttribute("all_fixed_ips")} : ip if !strcontains(ip, ":")][0]`;
}

export function cloudResourcesIn(scope: IConstruct): TerraformResource[] {
  const resources = scope.node.findAll().filter((construct) => TerraformResource.isTerraformResource(construct));
  return resources.filter((resource) => resource.terraformResourceType.startsWith("openstack_"));
}

/** Returns a plain object, because the user may pass a construct that implements the interface. */
export function networkReference<Given extends IOpenStackNetwork | undefined>(
  network: Given,
): IOpenStackNetwork | Given {
  if (!network || !Construct.isConstruct(network)) return network;
  const { networkId, subnetId, externalNetwork } = network;
  return { networkId, subnetId, externalNetwork };
}
