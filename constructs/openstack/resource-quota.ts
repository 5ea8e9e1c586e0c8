import { TerraformStack } from "cdktf";
import { Construct } from "constructs";
import type { FlavorSource } from "../../lib/openstack/props/options";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import { pick } from "../../lib/util/pick";
import { parseQuantity } from "../../lib/util/quantity";
import { named } from "../terraform/document";
import { expr } from "../terraform/expression";
import { refuseUnless } from "../terraform/lifecycle";
import { TerraformData } from "../terraform/terraform-data";
import type { OpenStackProps } from "./common";
import { findFlavor } from "./lookups";
import type { OpenStackNodePool } from "./node-pool";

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

const quantitiesOf = (amounts: string): Record<Resource, string> =>
  perResource((resource) => expr`format("%d%s", ${amounts}[${resource}], ${UNITS[resource].suffix})`);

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

export interface CountedPool {
  readonly servers: OpenStackNodePool;
  readonly maxCount?: number;
}

/** Adds up the whole cluster by the cloud's flavor sizes, and fails this stack's plan if the total exceeds a cap. */
export class ResourceQuota extends Construct {
  /** An expression for the caps, as an object of Kubernetes quantities. */
  readonly limits: string;
  /** An expression for the servers' actual usage, in the form of `limits`. */
  readonly usage: string;
  readonly flavors: FlavorSource[] = [];
  /** The resources that each pool requests. The caps apply to these, and not to the actual usage. */
  private readonly requested: Record<Resource, string>[] = [];
  private readonly actual: (Record<Resource, string> | string)[] = [];

  constructor(
    scope: Construct,
    id: string,
    caps: Caps | undefined,
    /** `flavors` is `Adoption.flavors`. */
    private readonly cloud: OpenStackProps & { readonly flavors: string },
  ) {
    super(scope, id);
    const sumsOf = (id: string, terms: readonly unknown[]): string => {
      const list = named(this, `${id}-terms`, () => expr`flatten(${terms})`);
      return named(this, id, expr`${perResource((resource) => expr`sum([for t in ${list} : t[${resource}]])`)}`);
    };
    const [requested, actual] = [sumsOf("requested", this.requested), sumsOf("actual", this.actual)];
    const asked = quantitiesOf(requested);
    this.usage = named(this, "usage", expr`${quantitiesOf(actual)}`);
    this.limits = expr`{ for name, cap in ${caps ?? {}} : name => cap.quantity if cap.quantity != "" }`;
    if (!caps) return;
    const guard = new TerraformData(this, "guard");
    for (const resource of RESOURCES) {
      const cap = caps[resource];
      refuseUnless(
        guard,
        expr`${cap}.quantity == "" || ${requested}[${resource}] <= ${cap}.amount`,
        `resources.${resource} is ${expr`${cap}.quantity`}, but the cluster would take ${asked[resource]} (in all: cpu ` +
          `${asked.cpu}, memory ${asked.memory}, storage ${asked.storage}). Raise the cap, or use fewer or smaller nodes.`,
      );
    }
  }

  /** `name` is the pool's name within the cluster. The caps count all of `maxCount`, and the usage counts no scaled node. */
  add(name: string, { servers: { spec, drift }, maxCount }: CountedPool): void {
    const { bootVolume, dataVolume } = spec;
    const flavor = findFlavor(this, `flavor-${name}`, spec.flavor, this.cloud);
    const sizesOf = (count: number): Record<Resource, string> => ({
      cpu: expr`${count} * ${flavor.vcpus}`,
      memory: expr`${count} * ${flavor.ram}`,
      storage: expr`${count} * (${bootVolume?.sizeGiB ?? flavor.disk} + ${dataVolume?.sizeGiB ?? 0})`,
    });
    this.flavors.push(spec.flavor);
    this.requested.push(sizesOf(maxCount ?? spec.count));
    // This stack cannot see the servers of other stacks, so they count with what their pools request.
    const isOwn = TerraformStack.of(drift) === TerraformStack.of(this);
    this.actual.push(
      isOwn ? drift.usage(pick(flavor, ["vcpus", "ram", "disk"]), this.cloud.flavors) : sizesOf(spec.count),
    );
  }
}
