import { Annotations, type ITerraformDependable, TerraformStack } from "cdktf";
import { Construct } from "constructs";
import { newestPatch } from "../../lib/addons/binaries";
import { HA_REPLICAS } from "../../lib/model/managed-nodes";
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
import { fileWarnings } from "../../lib/props/warnings";
import { minorOf } from "../../lib/util/version";
import { ClusterCore } from "../cluster/cluster-core";
import { ClusterState } from "../cluster/cluster-state";
import { ClusterHealthGate, type ClusterHealthGateProps, type GateOptions } from "../gate/cluster-health-gate";
import type { ClusterConnection, GatedAccess } from "../gate/connection";
import type { HealthStatus } from "../gate/status";
import { expr, lazily } from "../terraform/expression";
import { replaceWith } from "../terraform/lifecycle";
import { TerraformData } from "../terraform/terraform-data";
import { ApiEndpoint } from "./api-endpoint";
import { Bastion } from "./bastion";
import { CloudAccess } from "./cloud-access";
import { pendingBalancerFlavor } from "./cluster-changes";
import { clusterNetwork } from "./cluster-network";
import { ClusterPool, type PoolContext } from "./cluster-pool";
import { ClusterStatus } from "./cluster-status";
import { cloudResourcesIn, networkReference, type OpenStackProps } from "./common";
import type { NetworkingSecgroupV2 } from "./generated/networking-secgroup-v2";
import { imageId } from "./image";
import type { OpenStackLoadBalancer } from "./load-balancer";
import { shareLookups } from "./lookups";
import { guardMemberCount } from "./member-count-guard";
import type { OpenStackNetwork } from "./network";
import type { OpenStackNode, OpenStackNodePool } from "./node-pool";
import { guardReplacements } from "./replacement-guard";
import { type Caps, type CountedPool, storeCaps } from "./resource-quota";
import { SecurityGroups } from "./security-groups";
import { StackResources, type StackResourcesProps } from "./stack-resources";

export interface OpenStackClusterProps extends OpenStackClusterOptions, OpenStackProps {}

export interface AddNodePoolOptions extends NodePoolOptions, OpenStackProps {}

/** A cluster that can be waited for and connected to, whoever owns it. */
export interface ICluster extends GatedAccess, ITerraformDependable {
  readonly gate: ClusterHealthGate;
  readonly status: HealthStatus;
}

/** A whole Kubernetes cluster on OpenStack. */
export class OpenStackCluster extends Construct implements ICluster {
  /** Refers to a cluster that is managed elsewhere. The library changes nothing in it. */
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
  /** Pass this to the kubernetes and helm providers. Their resources then wait for the gate. */
  readonly connection: ClusterConnection;
  /** The admin kubeconfig. It is sensitive, and whatever uses it waits for the gate. */
  readonly kubeconfig: string;
  /** Lets you list the cluster in `dependsOn`. */
  readonly fqn: string;
  /** The API's URL. */
  readonly endpoint: string;
  /** The address of the API and of every listener: the floating IP, or the private address in a private cluster. */
  readonly address: string;
  readonly bastionAddress?: string;
  /** The network that the cluster created. It is undefined on an existing network. */
  readonly network?: OpenStackNetwork;
  /** Add listeners through the `loadBalancer.listeners` prop, which also gives them members and opens their ports. */
  readonly loadBalancer?: OpenStackLoadBalancer;
  /** The groups `nodes` (which contains every node) and `control-plane`, and any others that the props require. */
  readonly securityGroups: Readonly<Record<string, NetworkingSecgroupV2>>;
  /** The pools by name, including `control-plane` and, if it is dedicated, `etcd`. */
  readonly nodePools: Readonly<Record<string, OpenStackNodePool>> = {};

  private readonly spec: OpenStackSpec;
  private readonly cloud: OpenStackProps;
  private readonly state: ClusterState;
  private readonly context: PoolContext;
  private readonly api: ApiEndpoint;
  private readonly core: ClusterCore;
  private readonly caps?: Caps;
  /** The entry of `stacks` for the cluster's own stack. */
  private readonly home: StackResources;
  private readonly stacks = new Map<TerraformStack, StackResources>();
  /** The servers that count towards the caps: every pool by name, and the bastion. */
  private readonly counted = new Map<string, CountedPool>();
  private readonly workers: PoolSpec[] = [];
  private readonly haEnabledAt: string;

  constructor(scope: Construct, id: string, { provider, ...props }: OpenStackClusterProps) {
    super(scope, id);
    const spec = (this.spec = this.checkProps(props));
    this.cloud = { provider };
    const identity = { name: spec.name, highAvailability: spec.highAvailability };
    const state = (this.state = new ClusterState(this, "state", { spec, identity, fixed: fixedProps(spec) }));
    state.pending.track(cloudProps(spec));

    // The network, the ports and the endpoint come first, because the node configs contain their addresses.
    this.shareLookups(this);
    const { network, securityGroups: groups, tags } = (this.context = this.createPoolContext());
    const systemPools = spec.systemPools.map((pool) => new ClusterPool(this, pool, this.context, this.cloud));
    const controlPlanes = nodesOf(systemPools, ({ role }) => role === "control-plane");
    this.api = new ApiEndpoint(this, "api", { provider, tags, spec, network, controlPlanes });
    const options = spec.cloudProvider;
    const octaviaProvider = lazily(() => this.home.adoption.octavia.forServices);
    const access =
      options &&
      new CloudAccess(this, "cloud", { provider, spec, options, state, network: network.reference, octaviaProvider });
    this.core = this.createCore(systemPools, access);

    // The drains and the gate depend on every cloud resource that has been declared so far.
    this.caps = spec.resources && storeCaps(state, spec.resources);
    const { subnetId } = network.reference;
    const owner = { destroyContext: access?.destroyContext, subnetId, nodesGroup: groups.nodes };
    this.home = this.addStack(this, { provider, owner });
    this.home.lifecycle.addDependencies(cloudResourcesIn(this));
    this.api.avoidDefaultProvider(this.home.adoption.octavia.forApi);

    for (const pool of systemPools) this.registerPool(pool, this.home);
    this.state.pending.report(access?.pending, pendingBalancerFlavor(this.api.loadBalancer, spec.loadBalancer));
    guardReplacements(this.core, systemPools, spec.replace.recovery);
    guardMemberCount(state, this.home.lifecycle, spec, systemPools);
    for (const pool of spec.nodePools) this.addWorkerPool(this.home, pool, this.cloud);
    this.bastionAddress = spec.bastion && this.addBastion(spec.bastion).address;
    this.home.addResourcesIn(this);

    this.gate = this.home.lifecycle.gate;
    state.checkpoint?.closeAfter(this.gate);
    this.haEnabledAt = this.core.props.highAvailability ? this.storeHaEnabledAt() : "";
    ({ connection: this.connection, kubeconfig: this.kubeconfig, fqn: this.fqn } = this.gate);
    ({ endpoint: this.endpoint, address: this.address, loadBalancer: this.loadBalancer } = this.api);
    this.network = network.own;
    this.securityGroups = groups.byKey;
  }

  /** The cluster's status. Every plan reads it from the cluster if you use it, or if the cluster has HA. */
  get status(): ClusterStatus {
    const { state } = this;
    const own = (): OpenStackNodePool[] =>
      Object.values(this.nodePools).filter((pool) => TerraformStack.of(pool) === TerraformStack.of(this));
    const newest = newestPatch(minorOf(this.spec.version)) ?? "0.0.0";
    const patch = (version: string): string => expr`tonumber(split(".", ${version})[2])`;
    return new ClusterStatus(this.gate.liveStatus, {
      endpoint: this.endpoint,
      createdAt: state.generation.value,
      haEnabledAt: this.haEnabledAt,
      defaults: state.defaults,
      limits: this.home.quota.limits,
      usage: this.home.quota.usage,
      outdatedServers: lazily(() => expr`flatten(${own().map((pool) => pool.drift.outdated)})`),
      newerVersion: expr`${patch(newest)} > ${patch(state.kubernetesVersion)} ? ${newest} : ""`,
    });
  }

  /** Adds a pool of workers. `scope` may be in another stack, whose state then contains the key of the cluster's CA. */
  addNodePool(scope: Construct, { provider, ...options }: AddNodePoolOptions): OpenStackNodePool {
    const pool = checkAddedPool(`${this.node.path}.addNodePool()`, options, this.spec, this.workers);
    const stack = TerraformStack.of(scope);
    if (stack === TerraformStack.of(this))
      return this.addWorkerPool(this.home, pool, provider ? { provider } : this.cloud);
    const id = `pools-of-${this.node.path.replaceAll("/", "-")}`;
    const there = stack.node.tryFindChild(id) ?? new Construct(stack, id);
    if (!this.stacks.has(stack)) this.shareLookups(there);
    return this.addWorkerPool(this.stacks.get(stack) ?? this.addStack(there, { provider }), pool, { provider });
  }

  /** Returns a gated connection and kubeconfig with less than admin rights. */
  access(options: AccessOptions): GatedAccess {
    return this.home.lifecycle.access(options);
  }

  /** Adds a gate that opens after the first and expects a working CNI, such as one that you install yourself. */
  addGate(scope: Construct, id: string, options: GateOptions = {}): ClusterHealthGate {
    return this.home.lifecycle.addGate(scope, id, options);
  }

  private checkProps(props: OpenStackClusterOptions): OpenStackSpec {
    // A JavaScript user may omit `network`, which the schema then reports.
    const given = props.network as OpenStackClusterOptions["network"] | undefined;
    const plain = given?.existing
      ? { ...props, network: { ...given, existing: networkReference(given.existing) } }
      : props;
    const spec = checkOpenStackProps(this.node.path, plain);
    for (const warning of openStackWarnings(spec)) Annotations.of(this).addWarning(warning);
    // References to pools are checked at synth, because addNodePool() may still add the pool.
    this.node.addValidation({
      validate: () => referenceProblems(spec, this.workers).map(({ prop, message }) => `${prop}: ${message}`),
    });
    return spec;
  }

  private shareLookups(scope: Construct): void {
    shareLookups(scope, () => this.stacks.get(TerraformStack.of(scope))?.adoption.flavorsById ?? "");
  }

  private createPoolContext(): PoolContext {
    const { spec } = this;
    const tags = [`kube-cluster=${spec.name}`, `kube-cluster-id=${this.state.clusterId}`, ...spec.tags];
    const common = { ...this.cloud, tags };
    const network = clusterNetwork(this, spec, common);
    const groups = new SecurityGroups(this, "security", {
      ...common,
      clusterName: spec.name,
      subnetCidr: network.cidr,
      groups: securityGroups(spec),
    });
    return { spec, tags, network, securityGroups: groups, imageId: imageId(this, spec.name, spec.image, common) };
  }

  private createCore(systemPools: readonly ClusterPool[], access: CloudAccess | undefined): ClusterCore {
    const { spec, state, api } = this;
    const { cidr, mtu } = this.context.network;
    return new ClusterCore(this, "core", {
      spec,
      state,
      highAvailability: spec.controlPlane.count >= HA_REPLICAS,
      createdWithHa: spec.highAvailability,
      endpoint: api.endpoint,
      host: api.host,
      etcdMembers: nodesOf(systemPools, ({ runsEtcd }) => runsEtcd).map(({ name, address }) => ({ name, address })),
      cloudController: access?.controller,
      facts: {
        internalEndpoint: api.internalEndpoint,
        nodeRanges: [cidr],
        networkMtu: mtu,
        apiAddresses: nodesOf(systemPools, ({ role }) => role === "control-plane").map(({ address }) => address),
        ingressAddress: spec.ingress && api.address,
        controlPlaneTaints: access && spec.controlPlane.taints?.map(({ key }) => key),
      },
    });
  }

  private addStack(scope: Construct, props: Pick<StackResourcesProps, "provider" | "owner">): StackResources {
    const resources = new StackResources(scope, { ...props, spec: this.spec, core: this.core, caps: this.caps });
    for (const [name, pool] of this.counted) resources.quota.add(name, pool);
    this.stacks.set(TerraformStack.of(scope), resources);
    return resources;
  }

  private addWorkerPool(stack: StackResources, spec: PoolSpec, cloud: OpenStackProps): OpenStackNodePool {
    const { scope } = stack;
    const pools = scope.node.tryFindChild("pools") ?? new Construct(scope, "pools");
    const pool = new ClusterPool(pools, spec, this.context, cloud);
    this.workers.push(spec);
    for (const warning of fileWarnings(spec, `nodePools[${spec.name}].`)) Annotations.of(pool).addWarning(warning);
    this.api.addPool(spec.name, pool.servers, cloud);
    this.registerPool(pool, stack);
    return pool.servers;
  }

  private registerPool(pool: ClusterPool, stack: StackResources): void {
    stack.addPool(pool);
    Object.assign(this.nodePools, { [pool.spec.name]: pool.servers });
    this.addUsage(pool.spec.name, { servers: pool.servers, maxCount: pool.spec.maxCount });
  }

  private addBastion(options: NonNullable<OpenStackSpec["bastion"]>): Bastion {
    const bastion = new Bastion(this, "bastion", this.context, { ...options, ...this.cloud });
    this.addUsage("bastion", bastion);
    this.home.pools.push({ prop: "bastion", servers: bastion.servers, image: options.image });
    this.state.pending.report(bastion.servers.drift.pending(options.image ?? this.spec.image));
    return bastion;
  }

  private addUsage(name: string, pool: CountedPool): void {
    this.counted.set(name, pool);
    for (const { quota } of this.stacks.values()) quota.add(name, pool);
  }

  /** Copies the time from the cluster's record into the state, so that it is also known while the cluster is down. */
  private storeHaEnabledAt(): string {
    const value = expr`${this.gate.liveStatus}.haEnabledAt`;
    const stored = new TerraformData(this.state, "ha-enabled-at", { value, frozen: true });
    replaceWith(stored, this.state.generation);
    return stored.value;
  }
}

function nodesOf(pools: readonly ClusterPool[], isWanted: (spec: PoolSpec) => boolean): OpenStackNode[] {
  return pools.filter(({ spec }) => isWanted(spec)).flatMap(({ servers }) => servers.nodes);
}
