import type { ITerraformDependable, TerraformResource } from "cdktf";
import { Construct } from "constructs";
import { stateCheck } from "../terraform/emptied-state";
import { addressOf } from "../terraform/expression";
import { registerPlumbing } from "../terraform/plumbing";
import { runAfterCreate } from "../terraform/steps";
import { planTime, TerraformData } from "../terraform/terraform-data";

/**
 * Gets the keys written to the state before any cloud resource is created. A killed first deploy could otherwise lose
 * them, and with them the cluster id by which its resources are found.
 */
export class SecretsCheckpoint extends Construct {
  /** Every cloud resource must depend on this resource. */
  readonly saved: TerraformResource;
  /** An expression for whether this plan generates the keys. If so, no cloud resource carries the cluster id yet. */
  readonly isFirstPlan: string;

  constructor(scope: Construct, id: string, keys: TerraformResource) {
    super(scope, id);
    // Until OpenTofu 1.11 has written a local state once, its saves during a run contain only the latest resource. Its
    // delay before that write starts with a resource that does not wait for the keys, such as the stored version.
    runAfterCreate(keys, "save-state", () => ({ onlyFirst: true }));
    const created = new TerraformData(this, "made", { value: planTime(), frozen: true });
    // The dependency on the state check makes a plan with -target run that check too.
    created.dependsOn = [addressOf(keys), addressOf(stateCheck(this))];
    // Waiting and copying need two resources, because Terraform saves the state only when the first one is complete.
    runAfterCreate(created, "save-state", () => ({ onlyFirst: false }));
    this.isFirstPlan = created.isNew;
    this.saved = this.backUpAfter("saved", created);
  }

  /**
   * Backs up the state again after the gate has opened. From then on the cluster may contain data, and restoring a
   * backup that has only the keys would replace its servers.
   */
  closeAfter(gate: Construct & ITerraformDependable): void {
    registerPlumbing(this.backUpAfter("closed", gate));
  }

  private backUpAfter(id: string, before: Construct & ITerraformDependable): TerraformResource {
    const step = new TerraformData(this, id);
    step.dependsOn = [addressOf(before)];
    runAfterCreate(step, "back-up-state", () => ({}));
    return step;
  }
}
