import { Annotations, type ITerraformDependable, TerraformStack } from "cdktf";
import { Construct } from "constructs";
import { newestPatch } from "../../lib/addons/binaries";
import { CONSTRUCT_IDS } from "../../lib/model/released-names";
import type { CloudDestroyContext } from "../../lib/openstack/destroy/project-access";
import { OPENSTACK } from "../../lib/openstack/name";
import { securityGroups } from "../../lib/openstack/plan/security-rules";
import {
  checkAddedPool,
  checkOpenStackProps,
  cloudProps,
  fixedProps,
  openStackWarnings,
  referenceProblems,
} from "../../lib/openstack/plan/validation";
import type { NodePoolOptions, OpenStackClusterOptions } from "../../lib/openstack/props/options";
import type { PoolSpec } from "../../lib/openstack/props/pools";
import type { OpenStackSpec } from "../../lib/openstack/props/schema";
import type { AccessOptions } from "../../lib/props/cluster-options";
import { minorOf } from "../../lib/util/version";
import { ClusterCore } from "../cluster/cluster-core";
import { ClusterState } from "../cluster/cluster-state";
import { NodeLifecycle, type NodeLifecycleProps } from "../cluster/node-lifecycle";
import { ClusterHealthGate, type ClusterHealthGateProps, type GateOptions } from "../gate/cluster-health-gate";
import type { ClusterConnection, GatedAccess } from "../gate/connection";
import type { HealthStatus } from "../gate/status";
import { expr, lazily } from "../terraform/expression";
import { replaceWith, TerraformData } from "../terraform/terraform-data";
import { Adoption } from "./adoption";
import { ApiEndpoint } from "./api-endpoint";
import { Bastion } from "./bastion";
import { Cleanup } from "./cleanup";
import { CloudAccess } from "./cloud-access";
import { keepInPlace, pendingBalancerFlavor } from "./cluster-changes";
import { clusterNetwork } from "./cluster-network";
import { ClusterPool, type PoolContext } from "./cluster-pool";
import { ClusterStatus } from "./cluster-status";
import { cloudResourcesIn, networkReference, type OpenStackProps } from "./common";
import { drainFacts } from "./drain-facts";
import type { NetworkingSecgroupV2 } from "./generated/networking-secgroup-v2";
import { imageId } from "./image";
import type { OpenStackLoadBalancer } from "./load-balancer";
import { shareLookups } from "./lookups";
import type { OpenStackNetwork } from "./network";
import type { OpenStackNodePool } from "./node-pool";
import { providerSettingsForDestroy } from "./provider-settings";
import { guardReplacements } from "./replacement-guard";
import { type Caps, ResourceQuota, storeCaps } from "./resource-quota";
import { SecurityGroups } from "./security-groups";

export interface OpenStackClusterProps extends OpenStackClusterOptions, OpenStackProps {}

export interface AddNodePoolOptions extends NodePoolOptions, OpenStackProps {}

/** A cluster that can be waited for and connected to, whoever owns it. */
export interface ICluster extends GatedAccess, ITerraformDependable {
  readonly gate: ClusterHealthGate;
  readonly status: HealthStatus;
}

const HINT =
  'Read a node\'s progress with `openstack console log show NODE`, in the lines that start with "kube-cluster:".\n' +
  "Deploy again to carry on waiting: nothing is destroyed. To go on without a healthy cluster, set health.enabled to false.";

/** What one stack has of a cluster. */
interface StackResources {
  readonly lifecycle: NodeLifecycle;
  readonly quota: ResourceQuota;
  readonly adoption: Adoption;
  readonly cleanup: Cleanup;
}

/** A whole Kubernetes cluster on OpenStack. */
export class OpenStackCluster extends Construct implements ICluster {
  /** Refers to a cluster that is owned elsewhere. Nothing in it is changed. */
  static fromKubeconfig(scope: Construct, id: string, props: ClusterHealthGateProps): ICluster {
    const gate = new ClusterHealthGate(scope, id, props);
    const { connection, kubeconfig, fqn } = gate;
    return {
      gate,
      connection,
      kubeconfig,
      fqn,
      get status(): HealthStatus {
        return gate.status;
      },
    };
  }

  readonly gate: ClusterHealthGate;
  /** For the kubernetes and helm providers, whose resources then wait for the gate. */
  readonly connection: ClusterConnection;
  /** The admin's. It is sensitive, and whatever uses it waits for the gate. */
  readonly kubeconfig: string;
  /** Lets the cluster stand in a `dependsOn`. */
  readonly fqn: string;
  /** The API's URL. */
  readonly endpoint: string;
  /** Where the API and every listener are reached: the floating IP, or in a private cluster the private address. */
  readonly address: string;
  readonly bastionAddress?: string;
  /** There is none on an existing network. */
  readonly network?: OpenStackNetwork;
  /** Add listeners through the `loadBalancer.listeners` prop, which also gives them members and opens their ports. */
  readonly loadBalancer?: OpenStackLoadBalancer;
  /** `nodes`, which every node is in, `control-plane`, and any others that the props call for. */
  readonly securityGroups: Readonly<Record<string, NetworkingSecgroupV2>>;
  /** By name, with `control-plane` and a dedicated `etcd` among them. */
  readonly nodePools: Readonly<Record<string, OpenStackNodePool>> = {};

  private readonly spec: OpenStackSpec;
  private readonly cloud: OpenStackProps;
  private readonly context: PoolContext;
  private readonly core: ClusterCore;
  private readonly front: ApiEndpoint;
  private readonly caps?: Caps;
  private readonly usage: string;
  private readonly home: StackResources;
  private readonly stacks = new Map<TerraformStack, StackResources>();
  /** Every pool by name, and the bastion. */
  private readonly counted = new Map<string, OpenStackNodePool>();
  private readonly workers: PoolSpec[] = [];
  private readonly haEnabledAt: string = "";

  constructor(scope: Construct, id: string, { provider, ...props }: OpenStackClusterProps) {
    super(scope, id);
    const given = props.network as OpenStackClusterProps["network"] | undefined;
    const plain = given?.existing
      ? { ...props, network: { ...given, existing: networkReference(given.existing) } }
      : props;
    const spec = (this.spec = checkOpenStackProps(this.node.path, plain));
    const { name, highAvailability } = spec;
    const cloud = (this.cloud = { provider });
    for (const warning of openStackWarnings(spec)) Annotations.of(this).addWarning(warning);
    this.node.addValidation({
      validate: () => referenceProblems(spec, this.workers).map((p) => `${p.prop}: ${p.message}`),
    });

    const state = new ClusterState(this, "state", {
      spec,
      identity: { name, highAvailability },
      fixed: fixedProps(spec),
    });
    state.appliedProps.track(cloudProps(spec));
    shareLookups(this);
    const tags = [`kube-cluster=${name}`, `kube-cluster-id=${state.clusterId}`];
    const common = { provider, tags };
    const network = clusterNetwork(this, spec, common);
    const groups = new SecurityGroups(this, "security", {
      ...common,
      clusterName: name,
      subnetCidr: network.cidr,
      groups: securityGroups(spec),
    });
    this.context = { spec, tags, network, securityGroups: groups, imageId: imageId(this, name, spec.image, common) };
    const system = spec.systemPools.map((plan) => new ClusterPool(this, plan, this.context, cloud));
    const nodesOf = (wanted: (pool: ClusterPool) => boolean): OpenStackNodePool["nodes"] =>
      system.filter(wanted).flatMap(({ servers }) => servers.nodes);
    this.front = new ApiEndpoint(this, "api", {
      ...common,
      spec,
      network,
      controlPlanes: nodesOf(({ pool }) => pool.role === "control-plane"),
    });
    const { endpoint, host, internalEndpoint, address } = this.front;
    const options = spec.cloudProvider;
    const access =
      options && new CloudAccess(this, "cloud", { provider, spec, options, state, network: network.reference });

    this.core = new ClusterCore(this, "core", {
      spec,
      state,
      highAvailability,
      endpoint,
      host,
      etcdMembers: nodesOf(({ pool }) => pool.runsEtcd).map((node) => ({ name: node.name, address: node.address })),
      cloudController: access?.controller,
      facts: {
        internalEndpoint,
        nodeRanges: [network.cidr],
        networkMtu: network.mtu,

        ingressAddress: spec.ingress && address,
        controlPlaneTaints: access && spec.controlPlane.taints?.map(({ key }) => key),
      },
    });
    this.caps = spec.resources && storeCaps(state, spec.resources);
    const quota = new ResourceQuota(this, CONSTRUCT_IDS.resourceQuota, this.caps, cloud);
    this.usage = quota.measure();
    const leftovers = access?.leftovers;
    const owner = { quota: { limits: quota.limits, usage: this.usage } };
    const { subnetId } = network.reference;
    const cleanup = new Cleanup(this, "cleanup", {
      provider,
      spec,
      state,
      owner: { leftovers, subnetId, nodesGroup: groups.nodes },
    });
    const adoption = new Adoption(this, "adoption", {
      provider,
      clusterId: state.clusterId,
      checkpoint: state.checkpoint,
      projectId: leftovers?.projectId,
    });
    const lifecycleProps = { ...this.lifecycleProps(this, cloud, leftovers), owner };
    this.home = {
      quota,
      adoption,
      cleanup,
      lifecycle: new NodeLifecycle(this, CONSTRUCT_IDS.nodeLifecycle, lifecycleProps),
    };
    this.stacks.set(TerraformStack.of(this), this.home);
    this.home.lifecycle.addDependencies(cloudResourcesIn(this));

    for (const pool of system) this.registerPool(pool, this.home);
    this.home.lifecycle.report(access?.pending, pendingBalancerFlavor(this.front.loadBalancer, spec.loadBalancer));
    guardReplacements(
      this.core,
      system.map(({ servers }) => servers),
      spec.replace.recovery,
    );
    for (const pool of spec.nodePools) this.addPool(this, pool, cloud);
    if (spec.bastion) {
      const { flavor = spec.flavor, image = { id: this.context.imageId } } = spec.bastion;
      const securityGroupIds = groups.idsOf(["bastion"]);
      const bastion = new Bastion(this, "bastion", {
        ...common,
        spec,
        flavor,
        image,
        securityGroupIds,
        network: network.reference,
      });
      this.bastionAddress = bastion.address;
      this.addUsage("bastion", bastion.servers);
      this.home.lifecycle.report(bastion.servers.drift.pending(spec.bastion.image ?? spec.image));
    }
    keepInPlace(this, state, spec);

    adoption.cover(this);
    cleanup.cover(this);
    this.gate = this.home.lifecycle.gate;
    state.checkpoint?.closeAfter(this.gate);
    ({ connection: this.connection, kubeconfig: this.kubeconfig, fqn: this.fqn } = this.gate);
    ({ endpoint: this.endpoint, address: this.address, loadBalancer: this.loadBalancer } = this.front);
    this.network = network.own;
    this.securityGroups = groups.byKey;
    if (highAvailability) {
      const stamp = new TerraformData(state, "ha-enabled-at", {
        value: expr`${this.gate.seen}.haEnabledAt`,
        frozen: true,
      });
      replaceWith(stamp, state.generation);
      this.haEnabledAt = stamp.value;
    }
  }

  /** Read in each plan, and only if it is used or the cluster has HA. */
  get status(): ClusterStatus {
    const { state } = this.core.props;
    const own = (): OpenStackNodePool[] =>
      Object.values(this.nodePools).filter((pool) => TerraformStack.of(pool) === TerraformStack.of(this));
    const newest = newestPatch(minorOf(this.spec.version)) ?? "0.0.0";
    const patch = (version: string): string => expr`tonumber(split(".", ${version})[2])`;
    return new ClusterStatus(this.gate.seen, {
      endpoint: this.endpoint,
      createdAt: state.generation.value,
      haEnabledAt: this.haEnabledAt,
      limits: this.home.quota.limits,
      usage: this.usage,
      outdatedServers: lazily(() => expr`flatten(${own().map((pool) => pool.drift.outdated)})`),
      newerVersion: expr`${patch(newest)} > ${patch(state.kubernetesVersion)} ? ${newest} : ""`,
    });
  }

  /** Adds workers. `scope` may be in another stack, whose state then holds the cluster authority's key. */
  addNodePool(scope: Construct, { provider, ...options }: AddNodePoolOptions): OpenStackNodePool {
    const pool = checkAddedPool(`${this.node.path}.addNodePool()`, options, this.spec, this.workers);
    if (TerraformStack.of(scope) === TerraformStack.of(this))
      return this.addPool(this, pool, provider ? { provider } : this.cloud);
    const stack = TerraformStack.of(scope);
    const id = `pools-of-${this.node.path.replaceAll("/", "-")}`;
    const there = stack.node.tryFindChild(id) ?? new Construct(stack, id);
    if (!this.stacks.has(stack)) {
      shareLookups(there);
      const quota = new ResourceQuota(there, CONSTRUCT_IDS.resourceQuota, this.caps, { provider });
      for (const [name, servers] of this.counted) quota.add(name, servers);
      const adoption = new Adoption(there, "adoption", { provider, clusterId: this.core.props.state.clusterId });
      const cleanup = new Cleanup(there, "cleanup", { provider, spec: this.spec, state: this.core.props.state });
      const lifecycleProps = this.lifecycleProps(there, { provider });
      this.stacks.set(stack, {
        quota,
        adoption,
        cleanup,
        lifecycle: new NodeLifecycle(there, CONSTRUCT_IDS.nodeLifecycle, lifecycleProps),
      });
    }
    return this.addPool(there, pool, { provider });
  }

  /** A gated connection and kubeconfig with less than admin rights. */
  access(options: AccessOptions): GatedAccess {
    return this.home.lifecycle.access(options);
  }

  /** A second gate, which opens after the first and expects a working CNI, such as one that you install yourself. */
  addGate(scope: Construct, id: string, options: GateOptions = {}): ClusterHealthGate {
    return this.home.lifecycle.addGate(scope, id, options);
  }

  private lifecycleProps(scope: Construct, cloud: OpenStackProps, frozen?: CloudDestroyContext): NodeLifecycleProps {
    return {
      core: this.core,
      hint: HINT,
      drainFacts: () => drainFacts(this.spec),
      cloud: { name: OPENSTACK, frozen, settings: () => providerSettingsForDestroy(scope, cloud) },
    };
  }

  private addPool(scope: Construct, options: PoolSpec, cloud: OpenStackProps): OpenStackNodePool {
    const pools = scope.node.tryFindChild("pools") ?? new Construct(scope, "pools");
    const pool = new ClusterPool(pools, options, this.context, cloud);
    this.workers.push(options);
    this.front.serve(options.name, pool.servers, cloud);
    this.registerPool(pool, this.stacks.get(TerraformStack.of(scope)) ?? this.home);
    return pool.servers;
  }

  private registerPool(pool: ClusterPool, { lifecycle, adoption, cleanup }: StackResources): void {
    pool.join(this.core, lifecycle);
    adoption.cover(pool);
    cleanup.cover(pool);
    if (lifecycle === this.home.lifecycle) keepInPlace(pool, this.core.props.state, this.spec);
    Object.assign(this.nodePools, { [pool.pool.name]: pool.servers });
    this.addUsage(pool.pool.name, pool.servers);
  }

  private addUsage(name: string, servers: OpenStackNodePool): void {
    this.counted.set(name, servers);
    for (const { quota } of this.stacks.values()) quota.add(name, servers);
  }
}
