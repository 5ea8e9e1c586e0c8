// Stores the plan timestamp in OpenStack resources, to detect the plan that creates them (see `planTime`). Resources
// that the first release created have no timestamp.
import { type TerraformResource, TerraformStack } from "cdktf";
import type { IConstruct } from "constructs";
import { expr } from "../terraform/expression";
import { ignoreChanges } from "../terraform/lifecycle";
import { planTime } from "../terraform/terraform-data";

const KEY = "kube-cluster-planned-at";

/** `map` names the attribute that gets the timestamp, such as a server's `metadata`. */
export function addPlanTimestamp(resource: TerraformResource, map: string, ignored = `${map}["${KEY}"]`): void {
  resource.addOverride(`${map}.${KEY}`, planTime());
  ignoreChanges(resource, ignored);
}

/** Returns an expression for whether this plan creates the resource that `map` is an attribute of. */
export const isCreatedByThisPlan = (map: string): string => expr`try(${map}[${KEY}], "") == plantimestamp()`;

const uploads = new WeakMap<TerraformStack, Map<string, string>>();

export function addUploadTimestamp(upload: TerraformResource, id: string): void {
  // Glance adds properties of its own.
  addPlanTimestamp(upload, "properties", "properties");
  const stack = TerraformStack.of(upload);
  const known = uploads.get(stack) ?? new Map<string, string>();
  uploads.set(stack, known.set(id, isCreatedByThisPlan(upload.getStringAttribute("properties"))));
}

/** Returns an expression for whether this plan uploads the image with this id. */
export function isUploadedNow(scope: IConstruct, id: string): string | false {
  return uploads.get(TerraformStack.of(scope))?.get(id) ?? false;
}
