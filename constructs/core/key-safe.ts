import type { ITerraformDependable, TerraformResource } from "cdktf";
import { Construct } from "constructs";
import { markAsPlumbing } from "../gate/barrier";
import { addressOf, expr } from "../terraform/expression";
import { Query, runAfterCreate } from "../terraform/program";
import { planTime, Stored } from "../terraform/stored";

/** Sees to it that a killed first deploy cannot lose the keys, and with them the id that marks the cluster's resources. */
export class KeySafe extends Construct {
  /** Whatever is made in the cloud must wait for this. */
  readonly saved: TerraformResource;
  /** An expression: this plan draws the keys, so nothing can carry their id yet. */
  readonly isFirstPlan: string;
  private readonly rescued: string;
  private opened = "";

  constructor(scope: Construct, id: string, keys: TerraformResource) {
    super(scope, id);
    const address = addressOf(keys);
    this.rescued = new Query(this, "rescue", "rescue", () => ({
      keys: address,
      opened: this.opened,
    })).getStringAttribute("result");
    const made = new Stored(this, "made", { value: planTime(), frozen: true });
    made.dependsOn = [address];
    this.isFirstPlan = expr`${made.isNew} && length(${this.rescued}) == 0`;
    this.saved = this.saveAfter("saved", addressOf(made), true);
  }

  /** An expression for the keys to freeze: those of a first deploy whose state was lost, or else `fresh`. */
  rescuedOr(fresh: string): string {
    return expr`length(${this.rescued}) > 0 ? ${this.rescued} : ${fresh}`;
  }

  /** Once the gate has opened, the cluster may hold data, and its keys alone no longer make up for a lost state. */
  closeAfter(gate: Construct & ITerraformDependable): void {
    this.opened = addressOf(gate);
    markAsPlumbing(this.saveAfter("closed", this.opened, false));
  }

  private saveAfter(id: string, address: string, mustBeSaved: boolean): TerraformResource {
    const step = new Stored(this, id);
    step.dependsOn = [address];
    runAfterCreate(step, "save-state", () => ({ address, mustBeSaved }));
    return step;
  }
}
