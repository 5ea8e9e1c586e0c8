import { TerraformResource } from "cdktf";
import type { Construct } from "constructs";
import { code, expr } from "./expression";
import { ignoreChanges } from "./lifecycle";

/**
 * Returns an expression for the plan timestamp, which is constant throughout one plan and its apply.
 *
 * Terraform has no way to ask whether a plan creates a resource. So we store this timestamp in an attribute that
 * ignores later changes. The stored value equals `plantimestamp()` only in the plan that creates or replaces the
 * resource. Unlike a new resource's id, that comparison is known at plan time.
 */
export const planTime = (): string => code("plantimestamp()");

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
