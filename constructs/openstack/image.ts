import type { Construct } from "constructs";
import type { ImageSpec } from "../../lib/openstack/props/pools";
import { UUID } from "../../lib/util/uuid";
import { escapeTemplate } from "../terraform/expression";
import { ignoreChanges } from "../terraform/lifecycle";
import { type CommonArguments } from "./common";
import { DataOpenstackImagesImageV2 } from "./generated/data-openstack-images-image-v2";
import { ImagesImageV2 } from "./generated/images-image-v2";
import { afterPreflight } from "./lookups";
import { addUploadTimestamp } from "./plan-timestamps";

export function imageId(scope: Construct, name: string, image: ImageSpec, common: CommonArguments): string {
  if (typeof image === "string") {
    if (UUID.test(image)) return image;
    return new DataOpenstackImagesImageV2(scope, "image", {
      name: afterPreflight(scope, image),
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
  // The cache path is under $HOME, so it would change in each colleague's plan.
  ignoreChanges(upload, "image_cache_path");
  // Glance may convert the uploaded image.
  ignoreChanges(upload, "disk_format", "container_format");
  const { id } = upload;
  addUploadTimestamp(upload, id);
  return id;
}
