import { Construct } from "constructs";
import { fingerprint } from "../../lib/util/fingerprint";
import { isToken } from "../../lib/util/tokens";
import type { ClusterHealthGate } from "../gate/cluster-health-gate";
import { addressOf, deferred, expr, lazily } from "../terraform/expression";
import { replaceWith } from "../terraform/lifecycle";
import { sentenceAbout } from "../terraform/pending";
import { registerPlumbing } from "../terraform/plumbing";
import { TerraformData } from "../terraform/terraform-data";
import type { ClusterState } from "./cluster-state";

/**
 * Only the gate delivers changes to running nodes. This construct stores a hash of each prop as it was last delivered,
 * so that a plan can report what the nodes are missing while there is no enabled gate.
 */
export class AppliedProps extends Construct {
  private readonly digests: Record<string, string> = {};
  private readonly digest: ClusterState["digest"];
  private readonly last: TerraformData;
  /** Tells the user how to deliver changes. It is undefined while an enabled gate delivers them. */
  private advice?: string;

  constructor(scope: Construct, id: string, { generation, digest }: Pick<ClusterState, "generation" | "digest">) {
    super(scope, id);
    this.digest = digest;
    // The hashes are stored as one string, or each change would list all of them in the plan.
    this.last = new TerraformData(this, "last", {
      value: lazily(() => expr`base64encode(jsonencode(${this.digests}))`),
    });
    this.advice = `Call attach() and deploy. If you have set the machines up anew instead, deploy with -replace=${addressOf(this.last)}`;
    replaceWith(this.last, generation);
    this.last.addOverride(
      "lifecycle.ignore_changes",
      deferred(() => (this.advice ? ["input"] : [])),
    );
    registerPlumbing(this);
  }

  /** The keys are the prop names that messages show. They are stored in the state, so they must not change. */
  track(props: Readonly<Record<string, unknown>>): void {
    for (const [prop, value] of Object.entries(props)) {
      const text = JSON.stringify(value ?? null);
      this.digests[prop] = isToken(text) ? this.digest(value) : fingerprint(value).slice(0, 8);
    }
  }

  /** The hashes are stored after the gate, so that a failed gate does not record its changes as delivered. */
  setGate(gate: ClusterHealthGate, isEnabled: boolean): void {
    this.advice = isEnabled ? undefined : "Set health.enabled to true and deploy";
    if (isEnabled) this.last.dependsOn = [addressOf(gate)];
  }

  /** An expression for the message about undelivered props, or for "". */
  get pending(): string {
    return lazily(() => {
      const { advice } = this;
      if (advice === undefined) return "";
      // A prop without a stored hash, such as a pool that was added later, counts as unchanged.
      const changed = expr`[for prop, now in ${this.digests} : prop if try(jsondecode(base64decode(${this.last.value}))[prop], now) != now]`;
      return sentenceAbout(changed, (props) => `${props}: changed, but not on the nodes that were running. ${advice}.`);
    });
  }
}
