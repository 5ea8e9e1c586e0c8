import type { ITerraformDependable, TerraformResource } from "cdktf";
import { Construct } from "constructs";
import { dependOn } from "../terraform/depend-on";
import { stateCheck } from "../terraform/emptied-state";
import { addressOf } from "../terraform/expression";
import { registerPlumbing } from "../terraform/plumbing";
import { runAfterCreate } from "../terraform/steps";
import { planTime, TerraformData } from "../terraform/terraform-data";

/** Sees to it that a killed first deploy cannot lose the keys, and with them the id that marks the cluster's resources. */
export class SecretsCheckpoint extends Construct {
  /** Whatever is made in the cloud must wait for this. */
  readonly saved: TerraformResource;
  /** An expression: this plan draws the keys, so nothing can carry their id yet. */
  readonly isFirstPlan: string;

  constructor(
    scope: Construct,
    id: string,
    private readonly keys: TerraformResource,
  ) {
    super(scope, id);
    // Until it has first written a local state, OpenTofu 1.11 keeps only the latest resource for its saves during a run.
    // Its time until that write counts from a resource that does not wait for the keys, such as the stored version.
    runAfterCreate(keys, "save-state", () => ({ onlyFirst: true }));
    const created = new TerraformData(this, "made", { value: planTime(), frozen: true });
    // Through this, a plan with -target checks the state too.
    created.dependsOn = [addressOf(keys), addressOf(stateCheck(this))];
    // The wait and the copy are two resources, because the save that is waited for comes when the first is complete.
    runAfterCreate(created, "save-state", () => ({ onlyFirst: false }));
    this.isFirstPlan = created.isNew;
    this.saved = this.backUpAfter("saved", created);
  }

  /** Lets `resource` start only after the keys, so that OpenTofu does not forget it. */
  startAfterKeys(resource: TerraformResource): void {
    dependOn(resource, this.keys);
  }

  /** Once the gate has opened the cluster may hold data, and a backup with only its keys would have its servers replaced. */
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
