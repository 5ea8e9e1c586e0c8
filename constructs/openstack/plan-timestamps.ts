// A plan cannot ask whether it makes a resource, and the ids of new ones are unknown in it. So a resource gets the time
// of the plan that makes it, in an attribute that ignores later changes. Those from the first release have none.
import { type TerraformResource, TerraformStack } from "cdktf";
import type { IConstruct } from "constructs";
import { expr } from "../terraform/expression";
import { ignoreChanges, planTime } from "../terraform/terraform-data";

const KEY = "kube-cluster-planned-at";

/** `map` is the attribute, such as a server's `metadata`. */
export function addPlanTimestamp(resource: TerraformResource, map: string, ignored = `${map}["${KEY}"]`): void {
  resource.addOverride(`${map}.${KEY}`, planTime());
  ignoreChanges(resource, ignored);
}

/** An expression: this plan makes the resource whose stamped map this is. */
export const isCreatedByThisPlan = (map: string): string => expr`try(${map}[${KEY}], "") == plantimestamp()`;

const uploads = new WeakMap<TerraformStack, Map<string, string>>();

export function addUploadTimestamp(upload: TerraformResource, id: string): void {
  // Glance adds properties of its own.
  addPlanTimestamp(upload, "properties", "properties");
  const stack = TerraformStack.of(upload);
  const known = uploads.get(stack) ?? new Map<string, string>();
  uploads.set(stack, known.set(id, isCreatedByThisPlan(upload.getStringAttribute("properties"))));
}

/** An expression: this plan uploads the image with that id. */
export function isUploadedNow(scope: IConstruct, id: string): string | false {
  return uploads.get(TerraformStack.of(scope))?.get(id) ?? false;
}
