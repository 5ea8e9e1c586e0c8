import { TerraformStack } from "cdktf";
import { Construct } from "constructs";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import { parseQuantity } from "../../lib/util/quantity";
import { named } from "../terraform/document";
import { expr, lazyValue } from "../terraform/expression";
import { refuseUnless } from "../terraform/lifecycle";
import { TerraformData } from "../terraform/terraform-data";
import type { OpenStackProps } from "./common";
import { findFlavor } from "./lookups";
import type { OpenStackNodePool } from "./node-pool";
import { type RealPool, realUsage } from "./real-usage";

const UNITS = {
  cpu: { size: 1, suffix: "" },
  memory: { size: 2 ** 20, suffix: "Mi" },
  storage: { size: 2 ** 30, suffix: "Gi" },
};
type Resource = keyof typeof UNITS;
const RESOURCES = Object.keys(UNITS) as Resource[];

function perResource(value: (resource: Resource) => string): Record<Resource, string> {
  return Object.fromEntries(RESOURCES.map((resource) => [resource, value(resource)])) as Record<Resource, string>;
}

const quantityOf = (resource: Resource, amount: string): string =>
  expr`format("%d%s", ${amount}, ${UNITS[resource].suffix})`;

/** An expression for each cap's stored `{ quantity, amount }`. An empty quantity means that there is no cap. */
export type Caps = Readonly<Record<Resource, string>>;

export function storeCaps(scope: Construct, limits: NonNullable<OpenStackSpec["resources"]>): Caps {
  return perResource((resource) => {
    const quantity = limits[resource] ?? "";
    const amount = (parseQuantity(quantity) ?? 0) / UNITS[resource].size;
    return new TerraformData(scope, `limit-${resource}`, { value: { quantity, amount }, frozen: quantity === "" })
      .value;
  });
}

/** Adds up the whole cluster by the cloud's flavor sizes, and fails this stack's plan if the total exceeds a cap. */
export class ResourceQuota extends Construct {
  /** An expression for the caps, as an object of Kubernetes quantities. */
  readonly limits: string;
  /** The resources that each pool requests. The caps apply to these, and not to the actual usage. */
  private readonly terms: Record<Resource, string>[] = [];
  private readonly ownPools: RealPool[] = [];
  /** This stack cannot see the servers of other stacks, so they count with what their pools request. */
  private readonly termsElsewhere: Record<Resource, string>[] = [];
  private measured?: string;

  constructor(
    scope: Construct,
    id: string,
    caps: Caps | undefined,
    private readonly cloud: OpenStackProps,
  ) {
    super(scope, id);
    const sum = (resource: Resource): string => expr`sum(${this.terms.map((term) => term[resource])})`;
    const sums = named(this, "sums", () => expr`${perResource(sum)}`);
    const used = (resource: Resource): string => expr`${sums}[${resource}]`;
    const usage = perResource((resource) => quantityOf(resource, used(resource)));
    this.limits = expr`{ for name, cap in ${caps ?? {}} : name => cap.quantity if cap.quantity != "" }`;
    if (!caps) return;
    const guard = new TerraformData(this, "guard");
    for (const resource of RESOURCES) {
      const cap = caps[resource];
      refuseUnless(
        guard,
        expr`${cap}.quantity == "" || ${used(resource)} <= ${cap}.amount`,
        `resources.${resource} is ${expr`${cap}.quantity`}, but the cluster would take ${usage[resource]} (in all: cpu ` +
          `${usage.cpu}, memory ${usage.memory}, storage ${usage.storage}). Raise the cap, or use fewer or smaller nodes.`,
      );
    }
  }

  /** Returns the servers' actual usage, in the form of `limits`. Its lookups are declared on first use. */
  measure(): string {
    if (this.measured !== undefined) return this.measured;
    const own = realUsage(this, this.ownPools, this.cloud);
    const total = (resource: Resource): string =>
      expr`sum([for term in flatten(${[own, this.termsElsewhere]}) : term[${resource}]])`;
    const usage = lazyValue(() => perResource((resource) => quantityOf(resource, total(resource))));
    return (this.measured = named(this, "usage", usage));
  }

  /** `name` is the pool's name within the cluster. */
  add(name: string, { spec, drift }: OpenStackNodePool): void {
    const { count, bootVolume, dataVolume } = spec;
    const flavor = findFlavor(this, `flavor-${name}`, spec.flavor, this.cloud);
    const term = {
      cpu: expr`${count} * ${flavor.vcpus}`,
      memory: expr`${count} * ${flavor.ram}`,
      storage: expr`${count} * (${bootVolume?.sizeGiB ?? flavor.disk} + ${dataVolume?.sizeGiB ?? 0})`,
    };
    this.terms.push(term);
    if (TerraformStack.of(drift) === TerraformStack.of(this)) this.ownPools.push({ flavor, count, sizes: drift.sizes });
    else this.termsElsewhere.push(term);
  }
}
