import { Construct } from "constructs";
import { fingerprint } from "../../lib/util/fingerprint";
import { isToken } from "../../lib/util/tokens";
import type { ClusterHealthGate } from "../gate/cluster-health-gate";
import { addressOf, deferred, expr, lazily } from "../terraform/expression";
import { sentenceAbout } from "../terraform/pending";
import { registerPlumbing } from "../terraform/plumbing";
import { replaceWith, TerraformData } from "../terraform/terraform-data";

/** Returns an expression for a short hash of a value that may be secret. */
export type ClusterDigest = (value: unknown) => string;

export interface AppliedPropsProps {
  readonly generation: TerraformData;
  readonly digest: ClusterDigest;
}

/** Only the gate brings changes to running nodes. This remembers what they got, to tell what they miss without it. */
export class AppliedProps extends Construct {
  private readonly digests: Record<string, string> = {};
  private readonly last: TerraformData;
  /** How to deliver changes. There is none to tell while the gate does. */
  private advice?: string;

  constructor(
    scope: Construct,
    id: string,
    private readonly props: AppliedPropsProps,
  ) {
    super(scope, id);
    // As one word, or each change would list every digest in the plan.
    this.last = new TerraformData(this, "last", {
      value: lazily(() => expr`base64encode(jsonencode(${this.digests}))`),
    });
    this.advice = `Call attach() and deploy. If you have set the machines up anew instead, deploy with -replace=${addressOf(this.last)}`;
    replaceWith(this.last, props.generation);
    this.last.addOverride(
      "lifecycle.ignore_changes",
      deferred(() => (this.advice ? ["input"] : [])),
    );
    registerPlumbing(this);
  }

  /** By the name that a report gives it. The names are a stored format. */
  track(props: Readonly<Record<string, unknown>>): void {
    for (const [prop, value] of Object.entries(props)) {
      const text = JSON.stringify(value ?? null);
      this.digests[prop] = isToken(text) ? this.props.digest(value) : fingerprint(value).slice(0, 8);
    }
  }

  /** Says which gate there is. What a failed one did not deliver is not remembered. */
  setGate(gate: ClusterHealthGate, isEnabled: boolean): void {
    this.advice = isEnabled ? undefined : "Set health.enabled to true and deploy";
    if (isEnabled) this.last.dependsOn = [addressOf(gate)];
  }

  /** An expression for a text. */
  get pending(): string {
    return lazily(() => {
      const { advice } = this;
      if (advice === undefined) return "";
      // What came later than the record, such as a pool, cannot be compared.
      const changed = expr`[for prop, now in ${this.digests} : prop if try(jsondecode(base64decode(${this.last.value}))[prop], now) != now]`;
      return sentenceAbout(changed, (props) => `${props}: changed, but not on the nodes that were running. ${advice}.`);
    });
  }
}
