import { type TerraformProvider, TerraformResource } from "cdktf";
import { Construct, type IConstruct } from "constructs";
import type { IOpenStackNetwork } from "../../lib/openstack/props/options";
import type { ImageSpec } from "../../lib/openstack/props/schema";
import { escapeTemplate } from "../terraform/expression";
import { ignoreChanges } from "../terraform/terraform-data";
import { DataOpenstackComputeFlavorV2 } from "./generated/data-openstack-compute-flavor-v2";
import { DataOpenstackImagesImageV2 } from "./generated/data-openstack-images-image-v2";
import { DataOpenstackNetworkingNetworkV2 } from "./generated/data-openstack-networking-network-v2";
import { ImagesImageV2 } from "./generated/images-image-v2";
import { addUploadTimestamp } from "./plan-timestamps";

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

export function findExternalNetwork(
  scope: Construct,
  nameOrId: string,
  { provider }: OpenStackProps,
): DataOpenstackNetworkingNetworkV2 {
  const key = UUID.test(nameOrId) ? { networkId: nameOrId } : { name: escapeTemplate(nameOrId) };
  return new DataOpenstackNetworkingNetworkV2(scope, "external", { ...key, external: true, provider });
}

export function findFlavor(
  scope: Construct,
  id: string,
  nameOrId: string,
  { provider }: OpenStackProps,
): DataOpenstackComputeFlavorV2 {
  const key =
    UUID.test(nameOrId) || /^\d+$/.test(nameOrId) ? { flavorId: nameOrId } : { name: escapeTemplate(nameOrId) };
  return new DataOpenstackComputeFlavorV2(scope, id, { ...key, provider });
}

/** Looks the image up or uploads it, and gives its id. */
export function imageId(scope: Construct, name: string, image: ImageSpec, common: CommonArguments): string {
  if (typeof image === "string") {
    if (UUID.test(image)) return image;
    return new DataOpenstackImagesImageV2(scope, "image", {
      name: escapeTemplate(image),
      mostRecent: true,
      provider: common.provider,
    }).id;
  }
  if ("id" in image) return image.id;
  const upload = new ImagesImageV2(scope, "image", {
    ...common,
    name,
    imageSourceUrl: escapeTemplate(image.url),
    decompress: /\.(gz|bz2|xz|zst)(\?|$)/.test(image.url),
    containerFormat: "bare",
    diskFormat: "qcow2",
    visibility: "private",
  });
  // It lies below $HOME, so each colleague's plan would change it.
  ignoreChanges(upload, "image_cache_path");
  // Glance may convert what is uploaded.
  ignoreChanges(upload, "disk_format", "container_format");
  const { id } = upload;
  addUploadTimestamp(upload, id);
  return id;
}
