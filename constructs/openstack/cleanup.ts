import { type TerraformResource, TerraformStack } from "cdktf";
import type { Construct } from "constructs";
import type { CloudDestroyContext } from "../../lib/openstack/destroy/project-access";
import { ownershipId } from "../../lib/openstack/ownership/ownership-id";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import type { CleanupStage } from "../../lib/openstack/steps";
import type { ClusterState } from "../cluster/cluster-state";
import { dependOn, ignoreChanges, refuseUnless, replaceWith } from "../terraform/lifecycle";
import { addressOf, code, expr } from "../terraform/expression";
import { runBeforeDestroy, SensitiveTriggers } from "../terraform/steps";
import { cloudResourcesIn, type OpenStackProps } from "./common";
import { providerSettingsForDestroy } from "./provider-settings";

export interface CleanupProps extends OpenStackProps {
  readonly spec: OpenStackSpec;
  readonly state: ClusterState;
  /** Set in the stack that owns the cluster, and not in a stack that only adds pools. */
  readonly owner?: {
    readonly destroyContext?: CloudDestroyContext;
    readonly subnetId: string;
    /** The security group that every node is in. */
    readonly nodesGroup: TerraformResource;
  };
}

/** Terraform cannot delete these resources while they contain something that is not in the state. */
const CONTAINERS = [
  "openstack_lb_loadbalancer_v2",
  "openstack_blockstorage_volume_v3",
  "openstack_networking_router_v2",
];
const ON_THE_SUBNET = ["openstack_networking_port_v2", "openstack_lb_loadbalancer_v2"];

/**
 * During a destroy, deletes the cloud resources that Kubernetes created or that a killed deploy left outside the state.
 * The ports depend on this resource, and it depends on the subnet and the cluster's credential. It therefore runs after
 * the servers are deleted, and while the subnet and the credential still exist.
 */
export class Cleanup extends SensitiveTriggers {
  private readonly added = new Set<TerraformResource>();

  constructor(
    scope: Construct,
    id: string,
    private readonly props: CleanupProps,
  ) {
    super(scope, id);
    const { state, owner } = props;
    this.triggers = {
      cluster: state.clusterId,
      cloud: expr`sensitive(jsonencode(${owner?.destroyContext}))`,
      subnet: owner?.subnetId ?? "",
    };
    ignoreChanges(this, "triggers");
    const stack = owner ? "" : `${TerraformStack.of(this).node.id}:`;
    const cloud = code("jsondecode(self.triggers.cloud)");
    this.runOn(this, owner ? "nodes" : "last", ownershipId(code("self.triggers.cluster"), stack), cloud);
    if (!owner) return;
    replaceWith(this, state.generation);
    dependOn(this, owner.nodesGroup);
    // With `taint` and `-target`, the keys can be replaced without any check. Going on would relabel every resource.
    refuseUnless(
      this,
      expr`self.triggers.cluster == ${state.clusterId}`,
      `The keys in ${addressOf(state.secrets)} are not those of the running cluster. Restore the state from before they were replaced.`,
    );
    // An older or freshly imported state lacks this resource, so the security group runs the cleanup too.
    this.runOn(owner.nodesGroup, "nodes-again", code("self.description"));
    this.runOn(state.secrets, "last", ownershipId(code("self.triggers.clusterId"), ""));
  }

  /** Orders the destruction of the cloud resources within `scope` relative to the cleanup. */
  addResourcesIn(scope: Construct): void {
    for (const resource of cloudResourcesIn(scope).filter((each) => !this.added.has(each))) {
      this.added.add(resource);
      const type = resource.terraformResourceType;
      if (!this.props.owner || ON_THE_SUBNET.includes(type)) dependOn(resource, this);
      if (CONTAINERS.includes(type)) this.runOn(resource, "contents", code("self.description"));
    }
  }

  private runOn(resource: TerraformResource, stage: CleanupStage, ownership: string, cloud?: string): void {
    const { spec } = this.props;
    runBeforeDestroy(resource, "cleanup", () => ({
      stage,
      ownership,
      cloud,
      clusterName: spec.name,
      provider: providerSettingsForDestroy(this, this.props),
      ownId: code("self.id"),
      timeoutMs: spec.timeouts.delete,
    }));
  }
}
