import type { Construct } from "constructs";
import type { DrainRoutes } from "../../lib/model/drain-request";
import { DESTROY_CONTEXT_TRIGGER } from "../../lib/model/released-names";
import { code, expr, nonsensitive } from "../terraform/expression";
import { runBeforeDestroy, SensitiveTriggers } from "../terraform/steps";
import { ignoreChanges, planTime, replaceWith, type TerraformData } from "../terraform/terraform-data";
import type { StackCloudLogin } from "./cloud";

export interface TeardownProps {
  /** An expression for the `DestroyContext`. */
  readonly context: string;
  readonly cloud?: StackCloudLogin;
  /** Called at synth. The endpoint in the triggers may have changed. */
  readonly routes: () => DrainRoutes;
  readonly generation: TerraformData;
  readonly timeoutMs: number;
}

/** The first step of a destroy. It deletes nothing, since a targeted destroy of anything before it runs it too. */
export class Teardown extends SensitiveTriggers {
  constructor(scope: Construct, id: string, { context, routes, cloud, generation, timeoutMs }: TeardownProps) {
    super(scope, id);
    this.triggers = {
      [DESTROY_CONTEXT_TRIGGER]: context,
      cloud: expr`sensitive(jsonencode(${cloud?.frozen}))`,
      planned: planTime(),
    };
    // A changed trigger would run it, and the drains of that deploy would be skipped.
    ignoreChanges(this, "triggers");
    replaceWith(this, generation);
    runBeforeDestroy(this, "teardown", () => ({
      context: code(`jsondecode(self.triggers.${DESTROY_CONTEXT_TRIGGER})`),
      routes: routes(),
      cloud: cloud && { name: cloud.name, frozen: code("jsondecode(self.triggers.cloud)"), settings: cloud.settings() },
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
