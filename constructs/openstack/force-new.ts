// Keeps what happens outside Terraform from replacing a resource. The provider replaces one whenever a ForceNew
// attribute differs from what it has just read. test/constructs/openstack/force-new.test.ts has the decision for each of them.
import type { TerraformResource } from "cdktf";
import { expr } from "../terraform/expression";
import { extendLifecycle, ignoreChanges } from "../terraform/terraform-data";

/**
 * Replaces `resource` in a plan that makes `cause`, which `replace_triggered_by` does not do for one that was deleted
 * outside. `attribute` is a ForceNew one that is otherwise unused: it is unknown in such a plan, and null ever after.
 */
export function replaceWhenCreated(
  resource: TerraformResource,
  attribute: string,
  cause: { readonly id: string },
): void {
  resource.addOverride(attribute, expr`${cause.id} == "" ? "none" : null`);
}

/**
 * Ignores attributes that only some props may change, and replaces the resource when those props do. `causes` are
 * references to the props' values in state.
 */
export function followOnly(resource: TerraformResource, attributes: string[], causes: string[]): void {
  ignoreChanges(resource, ...attributes);
  const all = new Set([...(resource.lifecycle?.replaceTriggeredBy ?? []), ...causes]);
  extendLifecycle(resource, { replaceTriggeredBy: [...all] });
}
