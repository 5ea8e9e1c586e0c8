import { type TerraformResource, TerraformStack } from "cdktf";
import { Construct } from "constructs";
import type { CloudLogin } from "../../lib/model/cloud";
import type { CurrentCaTriggers } from "../../lib/model/destroy";
import type { RecordFields } from "../../lib/model/managed-nodes";
import type { NodeRole } from "../../lib/model/node";
import type { NodeGroup } from "../../lib/model/node-group";
import { CONSTRUCT_IDS } from "../../lib/model/released-names";
import type { ScaledPool } from "../../lib/model/scaled-pool";
import type { Expectation } from "../../lib/model/steps";
import type { AccessOptions } from "../../lib/props/cluster-options";
import { checkAccessOptions, checkHealthOptions } from "../../lib/props/gate-schema";
import type { HealthSpec } from "../../lib/props/health-schema";
import { propsOfPool } from "../../lib/props/node-props";
import { throwIfAny } from "../../lib/props/problems";
import { ClusterHealthGate, type GateOptions, type GateTarget } from "../gate/cluster-health-gate";
import type { GatedAccess } from "../gate/connection";
import type { KubeCredentials } from "../gate/gated-connection";
import { dependOn } from "../terraform/lifecycle";
import { namedDocument, tokenAs } from "../terraform/document";
import { restoreEmptiedStateAtSynth } from "../terraform/emptied-state";
import { expr } from "../terraform/expression";
import { SensitiveTriggers } from "../terraform/steps";
import { TerraformData } from "../terraform/terraform-data";
import type { StackCloudLogin } from "./cloud";
import type { ClusterCore } from "./cluster-core";
import { controllerInput } from "./controller-input";
import { type DrainedServer, type DrainFacts, Drains } from "./drains";
import { NodeBoots, type RolledPool } from "./node-boots";
import { PendingChanges } from "./pending-changes";
import { planSettings } from "./plan-settings";
import { Preview } from "./preview";
import { Teardown } from "./teardown";

export interface NodeLifecycleProps {
  readonly core: ClusterCore;
  /** Tells the user how to find out why a node does not come up. */
  readonly hint: string;
  readonly drainFacts: () => DrainFacts;
  readonly cloud?: StackCloudLogin;
  /** Set in the stack that owns the cluster, and not in a stack that only adds pools. */
  readonly owner?: {
    /** Both fields are expressions. */
    readonly quota?: { readonly limits: string; readonly usage: string };
  };
}

/** Manages one stack's running nodes. The drains, the teardown and the gate are created in that order. */
export class NodeLifecycle extends Construct {
  readonly gate: ClusterHealthGate;
  /** The resource that is replaced when the whole cluster is. */
  readonly generation: TerraformData;
  readonly pending: PendingChanges;
  private readonly groups: NodeGroup[] = [];
  private readonly scaledPools: ScaledPool[] = [];
  private readonly accessUsers: string[] = [];
  private readonly drains: Drains;
  private readonly boots: NodeBoots;
  private readonly teardown?: Teardown;
  private readonly requested: string[] = [];
  private readonly preview: Preview;

  constructor(
    scope: Construct,
    id: string,
    private readonly props: NodeLifecycleProps,
  ) {
    super(scope, id);
    const { core, owner, cloud, drainFacts } = props;
    const { spec, state } = core.props;
    if (owner) {
      ({ generation: this.generation, pending: this.pending } = state);
      core.hasGate = spec.health.enabled;
    } else {
      // `replace_triggered_by` cannot refer to another stack, so this stack gets a generation that follows the cluster's.
      const generation = (this.generation = new TerraformData(this, "generation", { key: state.generation.id }));
      this.pending = new PendingChanges(this, CONSTRUCT_IDS.pendingChanges, { generation, digest: state.digest });
      restoreEmptiedStateAtSynth(this);
    }

    const context = expr`sensitive(jsonencode(${core.destroyContext}))`;
    this.drains = new Drains(this, "drain", { context, cloud, spec, addsPoolsOnly: !owner, facts: drainFacts });
    if (spec.rotation) this.drains.addDependencies([this.storeCurrentCa()]);
    this.teardown = owner && this.createTeardown(context);
    this.boots = new NodeBoots(this, "boots", spec.reboot);
    this.gate = this.createGate();
    if (owner && state.destroyGuard) this.gate.barrier.destroyWithWorkloads(state.destroyGuard);
    this.preview = this.createPreview();
    this.pending.setGate(this.gate, spec.health.enabled);
    if (owner) this.node.addValidation({ validate: () => this.minReadyWorkersProblems() });
  }

  addNodes(group: NodeGroup, servers: readonly DrainedServer[]): void {
    this.groups.push(group);
    this.pending.track(propsOfPool(group));
    for (const server of servers) this.drains.add(server);
  }

  /** Lets the controller create servers on these ports. `ports` has the id of each port in place of a server's. */
  addScaledNodes(pool: ScaledPool, ports: readonly DrainedServer[]): void {
    this.props.core.hasScaledPools = true;
    this.scaledPools.push(pool);
    for (const port of ports) this.drains.addScaled(port);
  }

  /** Makes the gate give the pool's servers their image and flavor. */
  rollServers(pool: RolledPool): void {
    this.boots.addPool(pool, this.gate);
  }

  /** An expression for the nodes that get a new server id in this plan. It is empty outside the cluster's own stack. */
  get nodesWithNewServer(): string {
    // The first attach(), and a deploy after a targeted destroy, create all drains although the servers stay.
    return expr`${this.teardown?.isNew ?? true} ? [] : ${this.drains.renewed}`;
  }

  /** Announces a replacement in the preview. `isDue` is an expression for whether this plan replaces the server. */
  expectReplacement(name: string, isDue: string): void {
    this.requested.push(expr`${isDue} ? ${name} : ""`);
  }

  /** `isDue` is an expression for whether this plan adds control planes to a running cluster. */
  expectGrowth(isDue: string): void {
    this.preview.announceGrowth(isDue, () => this.boots.outdated);
  }

  /** Creates these resources before the gate starts, and keeps them until the drains have finished. */
  addDependencies(resources: readonly TerraformResource[]): void {
    this.drains.addDependencies(resources);
  }

  /** Adds a gate after the first. It expects a working CNI, whoever installs that. */
  addGate(scope: Construct, id: string, { dependsOn = [], ...options }: GateOptions): ClusterHealthGate {
    const health = checkHealthOptions(`${scope.node.path}/${id}`, options);
    const isHome = TerraformStack.of(scope) === TerraformStack.of(this);
    const { admin } = this.props.core;
    const target = {
      ...this.targetFor(health, true),
      ...(!isHome && { credentials: admin.lasting, generation: undefined }),
    };
    return new ClusterHealthGate(scope, id, { dependsOn: [...(isHome ? [this.gate] : []), ...dependsOn] }, target);
  }

  access(options: AccessOptions): GatedAccess {
    const { core } = this.props;
    const owner = `${this.node.scope?.node.path ?? ""}.access()`;
    const { user, groups, validity = core.props.spec.certificates.validity } = checkAccessOptions(owner, options);
    if (this.accessUsers.includes(user))
      throwIfAny(owner, [{ prop: "user", message: `"${user}" already has access; use that` }]);
    this.accessUsers.push(user);
    const client = core.credentials(this, `access-${encodeURIComponent(user)}`, { user, groups }, validity);
    const credentials = { credentials: client.fresh, credentialsElsewhere: () => client.lasting };
    const { connection, kubeconfig } = this.gate.connectionFor(client, credentials, true);
    return { connection, kubeconfig };
  }

  /** The gate would refuse this only after the servers have been created. Pools can be added until synth. */
  private minReadyWorkersProblems(): string[] {
    const { enabled, minReadyWorkers: wanted } = this.props.core.props.spec.health;
    const workers = this.expectation(true).workerNodes?.length ?? 0;
    if (!enabled || typeof wanted !== "number" || wanted <= workers) return [];
    return [
      `health.minReadyWorkers: ${wanted} is more than the ${workers} workers of this stack; lower it, or give a percentage`,
    ];
  }

  /**
   * New triggers would replace the drains and the teardown, and so run them. They keep the CA that they were created
   * with, and read this resource from the state. It outlives them, and is never more than one stage behind.
   */
  private storeCurrentCa(): TerraformResource {
    const { keys, props } = this.props.core;
    const stored = new SensitiveTriggers(this, "current-ca");
    const ca = expr`sensitive(jsonencode(${keys.ca}))`;
    stored.triggers = { caOfCluster: props.state.clusterId, ca } satisfies CurrentCaTriggers;
    return stored;
  }

  private createTeardown(context: string): Teardown {
    const { core, cloud, drainFacts } = this.props;
    const teardown = new Teardown(this, "teardown", {
      context,
      cloud,
      routes: () => drainFacts().routes,
      generation: this.generation,
      timeoutMs: core.props.spec.timeouts.delete,
      hasRotated: core.props.spec.rotation && true,
    });
    dependOn(teardown, ...this.drains.blocks);
    return teardown;
  }

  private createGate(): ClusterHealthGate {
    const { core, owner } = this.props;
    const { spec, state } = core.props;
    const groups = namedDocument(this, "groups", () => this.groups);
    const { create, update } = spec.timeouts;
    const target: GateTarget = {
      ...this.targetFor(spec.health, spec.cni.type !== "none"),
      timeoutMs: tokenAs<number>(expr`${state.generation.isNew} ? ${create} : ${update}`),
      settings: () => ({
        ...planSettings(core, this.groups, this.scaledPools, owner && this.accessUsers),
        ...this.boots.planLines,
      }),
      cloud: () => this.cloudLogin(),
      kubeconfigPath: owner && spec.kubeconfigPath,
      managed: () => ({
        model: core.modelFor(this.groups),
        groups,
        maxUnavailable: spec.maxUnavailable,
        serverIds: tokenAs<Record<string, string>>(this.drains.serverIds),
        ...this.boots.forGate,
        ...controllerInput(core, this.scaledPools, owner !== undefined),
        pending: this.pending.text,
        asked: this.pending.asked,
        ...(owner && { record: this.record(owner), observers: this.accessUsers, adminGroup: core.adminGroup }),
      }),
    };
    const dependsOn = this.teardown ? [this.teardown] : this.drains.blocks;
    return new ClusterHealthGate(this, "gate", { dependsOn }, target);
  }

  private createPreview(): Preview {
    const { core, owner } = this.props;
    const { runsInThisPlan } = this.gate.barrier;
    return new Preview(this, "preview", {
      core,
      auth: this.adminCredentials.login,
      ownsCluster: owner !== undefined,
      cloud: () => this.cloudLogin(),
      groups: this.groups,
      scaledGroups: this.scaledPools,
      isWanted: owner ? expr`!${this.generation.isNew} && ${runsInThisPlan}` : runsInThisPlan,
      newDrains: this.drains.renewed,
      drainsFollowServers: this.teardown ? expr`!${this.teardown.isNew}` : true,
      boots: () => this.boots.forPreview,
      requested: () => expr`compact(${this.requested})`,
    });
  }

  private cloudLogin(): CloudLogin | undefined {
    const { core, cloud } = this.props;
    return cloud && { ...cloud, clusterId: core.props.state.clusterId, settings: cloud.settings() };
  }

  private get adminCredentials(): KubeCredentials {
    const { core, owner } = this.props;
    return owner ? core.admin.fresh : core.admin.lasting;
  }

  private targetFor(health: HealthSpec, hasCni: boolean): GateTarget {
    const { core, hint } = this.props;
    return {
      health,
      hint,
      credentials: this.adminCredentials,
      credentialsElsewhere: () => core.admin.lasting,
      expectation: () => this.expectation(hasCni),
      generation: this.generation,
      highAvailability: core.props.highAvailability,
    };
  }

  private expectation(hasCni: boolean): Expectation {
    const { core, owner } = this.props;
    const namesOf = (role: NodeRole): string[] =>
      this.groups
        .filter(({ common }) => common.role === role)
        .flatMap(({ members }) => members.map(({ name }) => name));
    const { minReadyWorkers: wanted } = core.props.spec.health;
    return {
      // The number is meant for the cluster's own stack, and another stack may have fewer workers.
      ...(!owner && typeof wanted === "number" && { minReadyWorkers: Math.min(wanted, namesOf("worker").length) }),
      ...(owner && { controlPlaneNodes: namesOf("control-plane"), etcdNodes: namesOf("etcd") }),
      workerNodes: namesOf("worker"),
      since: tokenAs<Record<string, string>>(this.drains.since),
      version: core.props.state.kubernetesVersion,
      expects: { ...core.expects, ...(!hasCni && { cni: "none" }) },
    };
  }

  private record({ quota }: NonNullable<NodeLifecycleProps["owner"]>): RecordFields {
    const { spec, state, highAvailability } = this.props.core.props;
    const { name, displayName = name } = spec;
    const limits = quota ? tokenAs<RecordFields["limits"]>(quota.limits) : {};
    const usage = quota ? tokenAs<RecordFields["usage"]>(quota.usage) : {};
    return {
      name,
      displayName,
      clusterId: state.clusterId,
      createdAt: state.generation.value,
      highAvailability,
      limits,
      usage,
    };
  }
}
