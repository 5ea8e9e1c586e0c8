// Adds to a resource's `lifecycle` block without overwriting what is already there.
import type { TerraformResource, TerraformResourceLifecycle } from "cdktf";
import { addressOf, expr } from "./expression";

export function ignoreChanges(resource: TerraformResource, ...attributes: string[]): void {
  const ignored = resource.lifecycle?.ignoreChanges ?? [];
  if (ignored !== "all") extendLifecycle(resource, { ignoreChanges: [...new Set([...ignored, ...attributes])] });
}

export function replaceWith(resource: TerraformResource, ...causes: TerraformResource[]): void {
  const all = new Set([...(resource.lifecycle?.replaceTriggeredBy ?? []), ...causes.map(addressOf)]);
  extendLifecycle(resource, { replaceTriggeredBy: [...all] });
}

/** Adds a postcondition that fails the plan unless `condition` is true. The condition may refer to `self`. */
export function refuseUnless(resource: TerraformResource, condition: string, message: string): void {
  const check = { condition, errorMessage: expr`${message}` };
  extendLifecycle(resource, { postcondition: [...(resource.lifecycle?.postcondition ?? []), check] });
}

export function extendLifecycle(resource: TerraformResource, more: TerraformResourceLifecycle): void {
  resource.lifecycle = { ...resource.lifecycle, ...more };
}
