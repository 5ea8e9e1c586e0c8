import { TerraformElement } from "cdktf";
import type { Construct } from "constructs";
import { named } from "./document";
import { expr } from "./expression";

/** Prints a warning in a plan. It uses a `check` block, which adds no resource and keeps an unchanged plan empty. */
export class PlanWarning extends TerraformElement {
  constructor(
    scope: Construct,
    id: string,
    /** An expression for the warning, or for "" when there is none. It must be known at plan time. */
    private readonly text: string,
  ) {
    super(scope, id);
  }

  override toTerraform(): object {
    const assertion = { condition: expr`length(${this.text}) == 0`, error_message: this.text };
    return { check: { [this.friendlyUniqueId]: { assert: [assertion] } } };
  }
}

/** Warns with `message` in each plan in which the expression `condition` is true. */
export function warnIf(scope: Construct, id: string, condition: string, message: string): void {
  new PlanWarning(scope, id, named(scope, `${id}-warning`, expr`${condition} ? ${message} : ""`));
}
