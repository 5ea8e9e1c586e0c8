import { TerraformElement, type TerraformResource } from "cdktf";
import type { Construct } from "constructs";
import {
  isOwnedType,
  OWNED_KINDS,
  type OwnedKind,
  type OwnedType,
  OWNERSHIP_KEY,
  ownershipId,
} from "../../lib/openstack/ownership/ownership-id";
import type { SecretsCheckpoint } from "../cluster/secrets-checkpoint";
import { named, namedDocument } from "../terraform/document";
import { addressOf, code, escapeTemplate, expr } from "../terraform/expression";
import { ExternalStep } from "../terraform/steps";
import { ignoreChanges } from "../terraform/terraform-data";
import { cloudResourcesIn, type OpenStackProps } from "./common";
import { providerSettings } from "./provider-settings";

export interface AdoptionProps extends OpenStackProps {
  readonly clusterId: string;
  /** Not for a stack that only adds pools, since the keys are in another state. */
  readonly checkpoint?: SecretsCheckpoint;
  /** The provider's, if the stack reads it anyway. */
  readonly projectId?: string;
}

/** The attributes that the generated classes have in common. */
interface Carriers {
  description: string;
  name: string;
  tags: string[];
  metadata: Record<string, string>;
  readonly nameInput?: string;
  readonly tagsInput?: string[];
}

function writeOwnershipId(resource: TerraformResource, { carrier, isFixed }: OwnedKind, id: string): void {
  const attributes = resource as unknown as Carriers;
  if (carrier === "description") attributes.description = id;
  if (carrier === "name") attributes.name = `${attributes.nameInput ?? ""} ${id}`;
  if (carrier === "tags") attributes.tags = [...(attributes.tagsInput ?? []), id];
  if (carrier === "metadata") attributes.metadata = { [OWNERSHIP_KEY]: id };
  if (isFixed) ignoreChanges(resource, carrier);
}

/**
 * Terraform records a resource only once it is complete, so a killed deploy loses those that were being made. Each
 * plan therefore looks for the cluster's resources by their stamps, and imports any that the state lacks.
 */
export class Adoption extends TerraformElement {
  private readonly paths = new Map<TerraformResource, string>();
  private readonly types = new Set<OwnedType>();
  private readonly ids: string;
  private readonly problems: string;

  /** It serves the resources within `owner`, which is the cluster or its share of another stack. */
  constructor(
    private readonly owner: Construct,
    id: string,
    private readonly props: AdoptionProps,
  ) {
    super(owner, id);
    // Through locals, or Terraform would put the search off until the apply whenever the keys are being made.
    const isFirst = props.checkpoint ? named(this, "is-first", props.checkpoint.isFirstPlan) : false;
    const clusterId = named(this, "cluster-id", expr`${isFirst} ? "" : ${props.clusterId}`);
    const provider = namedDocument(this, "provider", () => providerSettings(this, props));
    const search = new ExternalStep(this, "search", "parts", () => ({
      clusterId,
      provider,
      projectId: props.projectId,
      types: [...this.types],
    }));
    this.ids = named(this, "ids", expr`jsondecode(${isFirst} ? "{}" : ${search.answer("ids")})`);
    this.problems = expr`(${isFirst} ? "" : ${search.answer("problems") + search.answer("skipped")})`;
  }

  /** Stamps the cloud resources within `scope`. */
  addResourcesIn(scope: Construct): void {
    const { clusterId, checkpoint } = this.props;
    for (const resource of cloudResourcesIn(scope).filter((each) => !this.paths.has(each))) {
      // A pool that moves to another stack must not be taken from the state that still holds it.
      const stack = checkpoint ? "" : `${this.cdktfStack.node.id}:`;
      const path = stack + resource.node.path.slice(this.owner.node.path.length + 1);
      this.paths.set(resource, path);
      if (checkpoint) resource.dependsOn = [...(resource.dependsOn ?? []), addressOf(checkpoint.saved)];
      const type = resource.terraformResourceType;
      if (!isOwnedType(type)) continue;
      this.types.add(type);
      writeOwnershipId(resource, OWNED_KINDS[type], escapeTemplate(ownershipId(clusterId, path)));
    }
  }

  override toTerraform(): object {
    // Sorted, so that it does not matter when a pool was added.
    const paths = [...this.paths].sort(([, a], [, b]) => (a < b ? -1 : 1));
    const imports = paths.map(([resource, path]) => ({
      for_each: expr`try({ id = ${this.ids}[${path}] }, {})`,
      to: addressOf(resource),
      id: code("each.value"),
    }));
    const warning = {
      condition: expr`${this.problems} == ""`,
      error_message: expr`${`Looking for what a killed deploy may have left of ${this.owner.node.path}:\n${this.problems}`}`,
    };
    return { import: imports, check: { [this.friendlyUniqueId]: { assert: [warning] } } };
  }
}
