import { Construct } from "constructs";
import { fingerprint } from "../../lib/util/fingerprint";
import { isToken } from "../../lib/util/tokens";
import type { ClusterHealthGate } from "../gate/cluster-health-gate";
import { named } from "../terraform/document";
import { addressOf, deferred, expr, lazily } from "../terraform/expression";
import { replaceWith } from "../terraform/lifecycle";
import { type Pending, sentenceAbout } from "../terraform/pending";
import { warnInPlan } from "../terraform/plan-warning";
import { registerPlumbing } from "../terraform/plumbing";
import { TerraformData } from "../terraform/terraform-data";
import type { ClusterState } from "./cluster-state";

type PendingChangesProps = Pick<ClusterState, "generation" | "digest"> & Partial<Pick<ClusterState, "isFirstPlan">>;

/**
 * Warns of the changed props that a deploy of this stack does not apply. Only the gate delivers changes to running
 * nodes, so this also stores a hash of each prop as it was last delivered, and reports the others while no gate is on.
 */
export class PendingChanges extends Construct {
  /** An expression for the warning, or for "". */
  readonly text: string;
  private readonly reported: Pending[] = [];
  private readonly digests: Record<string, string> = {};
  private readonly digest: ClusterState["digest"];
  private readonly last: TerraformData;
  /** Tells the user how to deliver changes. It is undefined while an enabled gate delivers them. */
  private advice?: string;

  constructor(scope: Construct, id: string, { generation, digest, isFirstPlan }: PendingChangesProps) {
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

    // Many values are still unknown in a first plan, and nothing can be pending in it.
    this.text = named(scope, "pending-changes", () => {
      const sentences = [...this.reported.map((each) => each.sentences), this.undelivered()];
      return expr`${isFirstPlan ?? false} ? "" : join(${"\n"}, compact(flatten(${sentences})))`;
    });
    warnInPlan(scope, "pending", this.text);
  }

  report(...pending: (Pending | undefined)[]): void {
    this.reported.push(...pending.filter((each) => each !== undefined));
  }

  get asked(): unknown[] {
    return this.reported.map(({ asked }) => asked);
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

  private undelivered(): string {
    const { advice } = this;
    if (advice === undefined) return "";
    // A prop without a stored hash, such as a pool that was added later, counts as unchanged.
    const differing = expr`[for prop, now in ${this.digests} : prop if try(stored[prop], now) != now]`;
    // The outer loop only names the stored hashes, so that they are decoded once.
    const changed = expr`[for stored in [try(jsondecode(base64decode(${this.last.value})), {})] : ${differing}][0]`;
    return sentenceAbout(changed, (props) => `${props}: changed, but not on the nodes that were running. ${advice}.`);
  }
}
