import { TerraformResource, type TerraformResourceLifecycle } from "cdktf";
import type { Construct } from "constructs";
import { addressOf, code, expr } from "./expression";

/** The same throughout one plan and its apply, so a stored stamp equals it only if this plan makes that resource. */
export const planTime = (): string => code("plantimestamp()");

export function ignoreChanges(resource: TerraformResource, ...attributes: string[]): void {
  const ignored = resource.lifecycle?.ignoreChanges ?? [];
  if (ignored !== "all") extendLifecycle(resource, { ignoreChanges: [...new Set([...ignored, ...attributes])] });
}

export function replaceWith(resource: TerraformResource, ...causes: TerraformResource[]): void {
  const all = new Set([...(resource.lifecycle?.replaceTriggeredBy ?? []), ...causes.map(addressOf)]);
  extendLifecycle(resource, { replaceTriggeredBy: [...all] });
}

/** Fails the plan unless `condition` holds. It may refer to `self`. */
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
  /** A change of this replaces the resource. */
  readonly key?: unknown;
}

/** A value in state. Never a secret: plans print it. */
export class TerraformData extends TerraformResource {
  constructor(scope: Construct, id: string, { value, frozen, key }: TerraformDataProps = {}) {
    // CDKTF's own DataResource runs `terraform version` for each instance, and there is one for every server.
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

  /** Unlike `output`, it is known at plan time. */
  get value(): string {
    return this.getStringAttribute("input");
  }

  /** For one that holds `planTime()`. */
  get isNew(): string {
    return expr`${this.value} == plantimestamp()`;
  }
}
