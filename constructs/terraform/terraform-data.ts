import { TerraformResource, type TerraformResourceLifecycle } from "cdktf";
import type { Construct } from "constructs";
import { addressOf, code, expr } from "./expression";

/**
 * Returns an expression for the plan timestamp, which is constant throughout one plan and its apply.
 *
 * Terraform has no way to ask whether a plan creates a resource. So we store this timestamp in an attribute that
 * ignores later changes. The stored value equals `plantimestamp()` only in the plan that creates or replaces the
 * resource. Unlike a new resource's id, that comparison is known at plan time.
 */
export const planTime = (): string => code("plantimestamp()");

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

export interface TerraformDataProps {
  readonly value?: unknown;
  /** Keeps the first value, until the resource is replaced. */
  readonly frozen?: boolean;
  /** A change of this value replaces the resource. */
  readonly key?: unknown;
}

/** Stores a value in the state. Never use it for a secret, because plans print the value. */
export class TerraformData extends TerraformResource {
  constructor(scope: Construct, id: string, { value, frozen, key }: TerraformDataProps = {}) {
    // CDKTF's DataResource runs `terraform version` for each instance, which is too slow with one for every server.
    super(scope, id, {
      terraformResourceType: "terraform_data",
      terraformGeneratorMetadata: { providerName: "terraform" },
    });
    if (value !== undefined) this.addOverride("input", expr`${value}`);
    if (key !== undefined) this.addOverride("triggers_replace", expr`${key}`);
    if (frozen) ignoreChanges(this, "input");
  }

  get id(): string {
    return this.getStringAttribute("id");
  }

  /** Reads `input`, which unlike `output` is known at plan time. */
  get value(): string {
    return this.getStringAttribute("input");
  }

  /** An expression for whether this plan creates the resource. Its value must be a frozen `planTime()`. */
  get isNew(): string {
    return expr`${this.value} == plantimestamp()`;
  }
}
