// The provider replaces a resource whenever a ForceNew attribute differs from what the cloud reports. These helpers
// keep outside changes from causing that. force-new.test.ts lists how each such attribute is handled.
import type { TerraformResource } from "cdktf";
import { expr } from "../terraform/expression";
import { extendLifecycle, ignoreChanges } from "../terraform/lifecycle";

/**
 * Replaces `resource` in any plan that creates `cause`. `replace_triggered_by` does not do that when `cause` was
 * deleted outside Terraform. `attribute` must be an unused ForceNew attribute. It is unknown in such a plan, which
 * forces the replacement, and null afterwards.
 */
export function replaceWhenCreated(
  resource: TerraformResource,
  attribute: string,
  cause: { readonly id: string },
): void {
  resource.addOverride(attribute, expr`${cause.id} == "" ? "none" : null`);
}

/**
 * Ignores changes to `attributes`, and replaces the resource when one of `causes` changes instead. The causes are
 * references to values in the state, such as fixed props.
 */
export function followOnly(resource: TerraformResource, attributes: string[], causes: string[]): void {
  ignoreChanges(resource, ...attributes);
  const all = new Set([...(resource.lifecycle?.replaceTriggeredBy ?? []), ...causes]);
  extendLifecycle(resource, { replaceTriggeredBy: [...all] });
}
