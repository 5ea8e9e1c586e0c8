import { type TerraformProvider, TerraformResource } from "cdktf";
import { Construct, type IConstruct } from "constructs";
import type { IOpenStackNetwork } from "../../lib/openstack/props/options";

export interface OpenStackProps {
  /** An aliased OpenStack provider. @default the stack's default one */
  readonly provider?: TerraformProvider;
}

export interface TaggedProps extends OpenStackProps {
  /** For each resource that takes tags. @default none */
  readonly tags?: readonly string[];
}

/** What most resources of one construct have in common. */
export interface CommonArguments extends OpenStackProps {
  readonly tags?: string[];
}

export const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export function cloudResourcesIn(scope: IConstruct): TerraformResource[] {
  const resources = scope.node.findAll().filter((construct) => TerraformResource.isTerraformResource(construct));
  return resources.filter((resource) => resource.terraformResourceType.startsWith("openstack_"));
}

/** A plain copy, since a construct may stand for the interface. */
export function networkReference<Given extends IOpenStackNetwork | undefined>(
  network: Given,
): IOpenStackNetwork | Given {
  if (!network || !Construct.isConstruct(network)) return network;
  const { networkId, subnetId, externalNetwork } = network;
  return { networkId, subnetId, externalNetwork };
}
