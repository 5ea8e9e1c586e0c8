import type { Construct } from "constructs";
import type { DrainRoutes } from "../../lib/cli/steps/drain";
import type { CloudDestroyContext } from "../../lib/model/managed-nodes";
import { code, expr, nonsensitive } from "../terraform/expression";
import { runBeforeDestroy, SensitiveTriggers } from "../terraform/steps";
import { ignoreChanges, planTime, replaceWith, type TerraformData } from "../terraform/terraform-data";

/** How the steps of a destroy reach the cluster's cloud. */
export interface CloudLogin {
  readonly leftovers?: CloudDestroyContext;
  /** The provider's settings, less those that Terraform supplies: a destroy provisioner cannot refer to them. */
  readonly provider?: () => object;
}

export interface TeardownProps extends CloudLogin {
  /** An expression. */
  readonly farewell: string;
  /** Called at synth. The endpoint in the triggers may have changed. */
  readonly routes: () => DrainRoutes;
  readonly generation: TerraformData;
  readonly timeoutMs: number;
}

/** The first step of a destroy. It deletes nothing, since a targeted destroy of anything before it runs it too. */
export class Teardown extends SensitiveTriggers {
  constructor(
    scope: Construct,
    id: string,
    { farewell, routes, leftovers, provider, generation, timeoutMs }: TeardownProps,
  ) {
    super(scope, id);
    this.triggers = { farewell, cloud: expr`sensitive(jsonencode(${leftovers}))`, planned: planTime() };
    // A changed trigger would run it, and the drains of that deploy would be skipped.
    ignoreChanges(this, "triggers");
    replaceWith(this, generation);
    runBeforeDestroy(this, "teardown", () => ({
      farewell: code("jsondecode(self.triggers.farewell)"),
      routes: routes(),
      cloud: code("jsondecode(self.triggers.cloud)"),
      provider: provider?.(),
      ownId: code("self.id"),
      plannedAt: planTime(),
      timeoutMs,
    }));
  }

  /** An expression: this plan makes it, as it does after an import or a targeted destroy. */
  get isNew(): string {
    return nonsensitive(expr`try(${this.fqn}.triggers.planned, "") == plantimestamp()`);
  }
}
