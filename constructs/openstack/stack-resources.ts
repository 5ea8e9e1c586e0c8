import type { Construct } from "constructs";
import { CONSTRUCT_IDS } from "../../lib/model/released-names";
import { OPENSTACK } from "../../lib/openstack/name";
import { nodeSettingsOf } from "../../lib/openstack/props/pools";
import { poolProp } from "../../lib/props/node-props";
import { ClusterCore } from "../cluster/cluster-core";
import { NodeLifecycle } from "../cluster/node-lifecycle";
import { Adoption } from "./adoption";
import { Cleanup, type CleanupProps } from "./cleanup";
import { keepInPlace } from "./cluster-changes";
import { ClusterPool } from "./cluster-pool";
import { type DemandedPool, demandOf } from "./demand";
import { drainFacts } from "./drain-facts";
import { guardTargetedReplacement } from "./etcd-loss-guard";
import { providerSettingsForDestroy } from "./provider-settings";
import { type Caps, ResourceQuota } from "./resource-quota";

const HINT =
  "Read all that a node has said with `kube-cluster logs NODE`.\n" +
  "Deploy again to carry on waiting: nothing is destroyed. To go on without a healthy cluster, set health.enabled to false.";

export interface StackResourcesProps extends Pick<CleanupProps, "provider" | "spec" | "owner"> {
  readonly core: ClusterCore;
  readonly caps?: Caps;
}

/** What a cluster needs once in every stack that contains its servers: its own stack, and each that only adds pools. */
export class StackResources {
  readonly quota: ResourceQuota;
  readonly lifecycle: NodeLifecycle;
  readonly adoption: Adoption;
  /** The servers of this stack. */
  readonly pools: DemandedPool[] = [];
  private readonly cleanup: Cleanup;

  // This is not a construct, because its id would become part of the resources' addresses.
  constructor(
    readonly scope: Construct,
    private readonly props: StackResourcesProps,
  ) {
    const { provider, spec, core, caps, owner } = props;
    const { state } = core.props;
    const frozen = owner?.destroyContext;
    this.cleanup = new Cleanup(scope, "cleanup", { provider, spec, state, owner });
    this.adoption = new Adoption(scope, "adoption", {
      provider,
      clusterId: state.clusterId,
      checkpoint: owner && state.checkpoint,
      projectId: frozen?.projectId,
      demand: () =>
        demandOf(scope, spec, { pools: this.pools, flavors: this.quota.flavors, isOwner: owner !== undefined }),
    });
    this.quota = new ResourceQuota(scope, CONSTRUCT_IDS.resourceQuota, caps, {
      provider,
      flavors: this.adoption.flavors,
    });
    this.lifecycle = new NodeLifecycle(scope, CONSTRUCT_IDS.nodeLifecycle, {
      core,
      hint: HINT,
      drainFacts: () => drainFacts(spec),
      cloud: { name: OPENSTACK, frozen, settings: () => providerSettingsForDestroy(scope, { provider }) },
      owner: owner && { quota: this.quota },
    });
  }

  addPool(pool: ClusterPool): void {
    const { core, spec } = this.props;
    pool.join(core, this.lifecycle);
    this.pools.push({
      prop: poolProp(nodeSettingsOf(pool.spec)) ?? "",
      servers: pool.servers,
      image: pool.spec.image,
      maxCount: pool.spec.maxCount,
    });
    this.addResourcesIn(pool);
    guardTargetedReplacement(pool.servers.nodes, this.adoption, core.props.state.generation, spec);
  }

  /** Sets up adoption and cleanup for the cloud resources within `scope`. Call it after they have been declared. */
  addResourcesIn(scope: Construct): void {
    const { core, spec, owner } = this.props;
    this.adoption.addResourcesIn(scope);
    this.cleanup.addResourcesIn(scope);
    if (owner) keepInPlace(scope, core.props.state, spec);
  }
}
