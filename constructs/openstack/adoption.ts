import { TerraformElement, type TerraformResource } from "cdktf";
import type { Construct } from "constructs";
import {
  CREDENTIAL_TYPE,
  isOwnedType,
  OWNED_KINDS,
  type OwnedKind,
  type OwnedType,
  OWNERSHIP_KEY,
  ownershipId,
} from "../../lib/openstack/ownership/ownership-id";
import type { Demand } from "../../lib/openstack/preflight/demand";
import type { SecretsCheckpoint } from "../cluster/secrets-checkpoint";
import { named, namedDocument } from "../terraform/document";
import { addressOf, code, deferred, escapeTemplate, expr, resolveIn } from "../terraform/expression";
import { ignoreChanges } from "../terraform/lifecycle";
import { ExternalStep } from "../terraform/steps";
import { cloudResourcesIn, type OpenStackProps } from "./common";
import { addPreflight } from "./preflight";
import { providerSettings } from "./provider-settings";

export interface AdoptionProps extends OpenStackProps {
  readonly clusterId: string;
  /** Not set in a stack that only adds pools, because the keys are in another state. */
  readonly checkpoint?: SecretsCheckpoint;
  /** The provider's project, if the stack looks it up anyway. */
  readonly projectId?: string;
  /** Called at synth. */
  readonly demand: () => Omit<Demand, "counts">;
}

interface Carriers {
  description: string;
  name: string;
  tags: string[];
  metadata: Record<string, string>;
  readonly nameInput?: string;
  readonly tagsInput?: string[];
}

function writeOwnershipId(resource: TerraformResource, { field, isFixed }: OwnedKind, id: string): void {
  const attributes = resource as unknown as Carriers;
  if (field === "description") attributes.description = id;
  if (field === "name") attributes.name = `${attributes.nameInput ?? ""} ${id}`;
  if (field === "tags") attributes.tags = [...(attributes.tagsInput ?? []), id];
  if (field === "metadata") attributes.metadata = { [OWNERSHIP_KEY]: id };
  if (isFixed) ignoreChanges(resource, field);
}

/**
 * Terraform records a resource only when it is complete, so a killed deploy loses the resources that it was creating.
 * Each plan therefore searches for the cluster's resources by their ownership ids, and imports any that the state
 * lacks.
 */
export class Adoption extends TerraformElement {
  /** An expression for the `vcpus`, `ram` and `disk` of the flavors that the servers have, by name. */
  readonly flavors: string;
  /** See `addPreflight`. */
  readonly flavorsById: string;
  /** Expressions for the Octavia provider to use if the props name none. Each is "" if there is no need or no choice. */
  readonly octavia: { readonly forApi: string; readonly forServices: string };
  private readonly paths = new Map<TerraformResource, string>();
  private readonly counts: Partial<Record<OwnedType, number>> = {};
  private readonly ids: string;
  private readonly problems: string;

  /** `owner` contains the resources to adopt. It is the cluster, or the scope of its pools in another stack. */
  constructor(
    private readonly owner: Construct,
    id: string,
    private readonly props: AdoptionProps,
  ) {
    super(owner, id);
    // The locals keep the search from being deferred while the keys are being created (see `named`).
    const isFirst = props.checkpoint ? named(this, "is-first", props.checkpoint.isFirstPlan) : false;
    const clusterId = named(this, "cluster-id", expr`${isFirst} ? "" : ${props.clusterId}`);
    const provider = namedDocument(this, "provider", () => providerSettings(this, props));
    const demand = namedDocument(this, "demand", () => ({ ...props.demand(), counts: this.counts }));
    const search = new ExternalStep(this, "search", "adoption", () => ({
      clusterId,
      provider,
      projectId: props.projectId,
      stackPrefix: this.stackPrefix,
      demand,
    }));
    // This is the text of an expression. The step ignores it, and `kube-cluster doctor` has Terraform evaluate it.
    search.addOverride(
      "query.preflightInput",
      deferred(() => String(resolveIn(this, expr`${[demand, provider]}`)).slice(2, -1)),
    );
    this.flavorsById = addPreflight(this, search, props.checkpoint);
    this.octavia = { forApi: search.answer("apiProvider"), forServices: search.answer("serviceProvider") };
    this.ids = named(this, "ids", expr`jsondecode(${isFirst} ? "{}" : ${search.answer("ids")})`);
    this.flavors = named(this, "flavors", expr`jsondecode(${isFirst} ? "{}" : ${search.answer("flavors")})`);
    this.problems = expr`(${isFirst} ? "" : ${search.answer("problems") + search.answer("skipped")})`;
  }

  /** Writes an ownership id into each cloud resource within `scope`, and adds it to the search. */
  addResourcesIn(scope: Construct): void {
    const { clusterId, checkpoint } = this.props;
    for (const resource of cloudResourcesIn(scope).filter((each) => !this.paths.has(each))) {
      const path = this.stackPrefix + resource.node.path.slice(this.owner.node.path.length + 1);
      this.paths.set(resource, path);
      if (checkpoint) resource.dependsOn = [...(resource.dependsOn ?? []), addressOf(checkpoint.saved)];
      const type = resource.terraformResourceType;
      if (!isOwnedType(type)) continue;
      this.counts[type] = (this.counts[type] ?? 0) + 1;
      writeOwnershipId(resource, OWNED_KINDS[type], escapeTemplate(ownershipId(clusterId, path)));
    }
  }

  hasFound(resource: TerraformResource): string {
    return expr`can(${this.ids}[${this.paths.get(resource)}])`;
  }

  /** With the stack in the id, a pool that moves to another stack is not imported while the old state still has it. */
  private get stackPrefix(): string {
    return this.props.checkpoint ? "" : `${this.cdktfStack.node.id}:`;
  }

  override toTerraform(): object {
    // Sorting makes the output independent of the order in which pools were added. A credential cannot be
    // imported, because Keystone shows its secret only once.
    const paths = [...this.paths]
      .filter(([resource]) => resource.terraformResourceType !== CREDENTIAL_TYPE)
      .sort(([, a], [, b]) => (a < b ? -1 : 1));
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
