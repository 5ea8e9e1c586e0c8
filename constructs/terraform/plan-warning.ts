import { TerraformElement } from "cdktf";
import type { Construct } from "constructs";
import { expr } from "./expression";

/** Prints a warning in a plan. It uses a `check` block, which adds no resource and keeps an unchanged plan empty. */
export class PlanWarning extends TerraformElement {
  private isWithdrawn = false;

  constructor(
    scope: Construct,
    id: string,
    /** An expression for the warning, or for "" when there is none. It must be known at plan time. */
    private readonly text: string,
  ) {
    super(scope, id);
  }

  withdraw(): void {
    this.isWithdrawn = true;
  }

  override toTerraform(): object {
    if (this.isWithdrawn) return {};
    const assertion = { condition: expr`length(${this.text}) == 0`, error_message: this.text };
    return { check: { [this.friendlyUniqueId]: { assert: [assertion] } } };
  }
}
