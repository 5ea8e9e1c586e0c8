import { Construct } from "constructs";
import type { ManagedNodes, PlannedNodes } from "../../lib/model/managed-nodes";
import type { ServerSettings } from "../../lib/model/server-updates";
import type { Lines } from "../../lib/props/plan-lines";
import type { ClusterHealthGate } from "../gate/cluster-health-gate";
import { named, tokenAs } from "../terraform/document";
import { addressOf, escapeTemplate, expr } from "../terraform/expression";
import { sentenceAbout } from "../terraform/pending";
import { warnInPlan } from "../terraform/plan-warning";
import { planTime, TerraformData } from "../terraform/terraform-data";

/** A pool whose servers the gate rebuilds and resizes. */
export interface RolledPool {
  readonly name: string;
  /** The prop that describes the pool, such as `controlPlane`. */
  readonly prop: string;
  readonly settings: ServerSettings;
  /** These two are expressions for the names of the servers that have another image or flavor. */
  readonly otherImage: string;
  readonly otherFlavor: string;
}

/** What makes the gate boot running nodes again: the `reboot` prop, and pools whose servers it rolls. */
export class NodeBoots extends Construct {
  private readonly pools: RolledPool[] = [];
  private readonly rebootRequestedAt?: string;

  constructor(scope: Construct, id: string, reboot: string | undefined) {
    super(scope, id);
    if (reboot === undefined) return;
    this.rebootRequestedAt = new TerraformData(this, "reboot", { value: planTime(), frozen: true, key: reboot }).value;
  }

  addPool(pool: RolledPool, gate: ClusterHealthGate): void {
    this.pools.push(pool);
    if (this.pools.length > 1) return;
    // The gate's triggers cannot follow the servers, or the plan after a rolling update would not be empty.
    const { runsInThisPlan, check } = gate.barrier;
    const text = (): string =>
      sentenceAbout(
        expr`${runsInThisPlan} ? [] : ${this.outdated}`,
        (names) =>
          `These servers got another image or flavor outside Terraform: ${names}. The gate changes them back when it ` +
          `next runs. To run it now, deploy with -replace=${addressOf(check)}.`,
      );
    warnInPlan(this, "drift", named(this, "drift-warning", text));
  }

  /** Each field is undefined while it is not used, so that a library upgrade does not run the gate. */
  get forGate(): Pick<ManagedNodes, "rolledPools" | "outdatedServers" | "rebootRequestedAt"> {
    const rolledPools = Object.fromEntries(this.pools.map(({ name, settings }) => [name, settings]));
    const outdatedServers = tokenAs<string[]>(this.outdated);
    return {
      rebootRequestedAt: this.rebootRequestedAt,
      ...(this.pools.length > 0 && { rolledPools, outdatedServers }),
    };
  }

  get forPreview(): Pick<PlannedNodes, "rebuilt" | "resized" | "rebootRequestedAt"> {
    const [rebuilt, resized] = [this.names("otherImage"), this.names("otherFlavor")].map(tokenAs<string[]>);
    return { rebootRequestedAt: this.rebootRequestedAt, ...(this.pools.length > 0 && { rebuilt, resized }) };
  }

  /** Triggers for the gate. Under `-target`, a plan has no warnings, and shows only these. */
  get planLines(): Lines {
    return Object.fromEntries(
      this.pools.flatMap(({ prop, settings }) => [
        [`${prop}.image (a change erases the root disks)`, escapeTemplate(settings.image)],
        [`${prop}.flavor`, settings.flavor],
      ]),
    );
  }

  /** An expression for the names of the servers that the gate would rebuild or resize. */
  get outdated(): string {
    return expr`distinct(concat(${this.names("otherImage")}, ${this.names("otherFlavor")}))`;
  }

  private names(which: "otherImage" | "otherFlavor"): string {
    return expr`flatten(${this.pools.map((pool) => pool[which])})`;
  }
}
