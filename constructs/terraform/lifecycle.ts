// Adds to a resource's `depends_on` and `lifecycle` without overwriting what is already there.
import {
  type TerraformDataSource,
  type TerraformResource,
  type TerraformResourceLifecycle,
  TerraformStack,
} from "cdktf";
import { addressOf, expr } from "./expression";

/** Adds to `depends_on`. Resources of other stacks are skipped, because CDKTF orders stacks as a whole. */
export function dependOn(resource: TerraformResource, ...others: (TerraformResource | TerraformDataSource)[]): void {
  const own = others.filter((other) => TerraformStack.of(other) === TerraformStack.of(resource));
  resource.dependsOn = [...new Set([...(resource.dependsOn ?? []), ...own.map(addressOf)])];
}

export function ignoreChanges(resource: TerraformResource, ...attributes: string[]): void {
  const ignored = resource.lifecycle?.ignoreChanges ?? [];
  if (ignored !== "all") extendLifecycle(resource, { ignoreChanges: [...new Set([...ignored, ...attributes])] });
}

/** Replaces the resource when a cause changes. A cause is another resource, or a reference to one of its attributes. */
export function replaceWith(resource: TerraformResource, ...causes: (TerraformResource | string)[]): void {
  const added = causes.map((cause) => (typeof cause === "string" ? cause : addressOf(cause)));
  const all = new Set([...(resource.lifecycle?.replaceTriggeredBy ?? []), ...added]);
  extendLifecycle(resource, { replaceTriggeredBy: [...all] });
}

/**
 * Replaces `resource` in any plan that creates its cause. `replace_triggered_by` does not do that when the cause was
 * deleted outside Terraform. `attribute` must be an unused ForceNew attribute. It is unknown in such a plan, which
 * forces the replacement, and null afterwards.
 */
export function replaceWhenCreated(resource: TerraformResource, attribute: string, causeId: string): void {
  resource.addOverride(attribute, expr`${causeId} == "" ? "none" : null`);
}

/** Adds a postcondition that fails the plan unless `condition` is true. The condition may refer to `self`. */
export function refuseUnless(resource: TerraformResource, condition: string, message: string): void {
  const check = { condition, errorMessage: expr`${message}` };
  extendLifecycle(resource, { postcondition: [...(resource.lifecycle?.postcondition ?? []), check] });
}

export function extendLifecycle(resource: TerraformResource, more: TerraformResourceLifecycle): void {
  resource.lifecycle = { ...resource.lifecycle, ...more };
}
