import { type TerraformResource, TerraformStack } from "cdktf";
import { Construct } from "constructs";
import type { CloudLogin } from "../../lib/model/cloud";
import type { DrainRoutes } from "../../lib/model/drain-request";
import type { RecordFields } from "../../lib/model/managed-nodes";
import type { NodeRole } from "../../lib/model/node";
import type { NodeGroup } from "../../lib/model/node-group";
import { CONSTRUCT_IDS } from "../../lib/model/released-names";
import type { Expectation } from "../../lib/model/steps";
import type { AccessOptions } from "../../lib/props/cluster-options";
import { checkAccessOptions, checkHealthOptions } from "../../lib/props/gate-schema";
import type { HealthSpec } from "../../lib/props/health-schema";
import { propsOfPool } from "../../lib/props/node-props";
import { throwIfAny } from "../../lib/props/problems";
import { ClusterHealthGate, type GateOptions, type GateTarget } from "../gate/cluster-health-gate";
import type { GatedAccess } from "../gate/connection";
import { dependOn } from "../terraform/depend-on";
import { named, namedDocument, tokenAs } from "../terraform/document";
import { restoreEmptiedStateAtSynth } from "../terraform/emptied-state";
import { expr, lazily } from "../terraform/expression";
import { joinSentences, type Pending } from "../terraform/pending";
import { PlanWarning } from "../terraform/plan-warning";
import { TerraformData } from "../terraform/terraform-data";
import { AppliedProps } from "./applied-props";
import type { StackCloudLogin } from "./cloud";
import type { ClusterCore } from "./cluster-core";
import { type DrainedServer, type DrainFacts, Drains } from "./drains";
import { planSettings } from "./plan-settings";
import { Preview } from "./preview";
import { Teardown } from "./teardown";

export interface NodeLifecycleProps {
  readonly core: ClusterCore;
  /** Tells how to find out why a node does not come up. */
  readonly hint: string;
  readonly drainFacts: () => DrainFacts;
  readonly cloud?: StackCloudLogin;
  /** For the stack that owns the cluster, and not for one that only adds pools. */
  readonly owner?: {
    /** Expressions. */
    readonly quota?: { readonly limits: string; readonly usage: string };
  };
}

/** The running nodes of one stack. Each depends on the one before: servers, drain, teardown, gate. */
export class NodeLifecycle extends Construct {
  readonly gate: ClusterHealthGate;
  /** Is replaced when the whole cluster is. */
  readonly generation: TerraformData;
  private readonly groups: NodeGroup[] = [];
  private readonly observers: string[] = [];
  private readonly drains: Drains;
  private readonly teardown?: Teardown;
  private readonly pending: Pending[] = [];
  private readonly appliedProps: AppliedProps;
  private readonly requested: string[] = [];

  constructor(
    scope: Construct,
    id: string,
    private readonly props: NodeLifecycleProps,
  ) {
    super(scope, id);
    const { core, owner, cloud } = props;
    const { spec, state } = core.props;
    this.generation = owner ? state.generation : new TerraformData(this, "generation", { key: state.generation.id });
    if (!owner) restoreEmptiedStateAtSynth(this);
    const context = expr`sensitive(jsonencode(${core.destroyContext}))`;
    const timeoutMs = spec.timeouts.delete;
    this.drains = new Drains(this, "drain", { context, cloud, spec, addsPoolsOnly: !owner, facts: props.drainFacts });

    const routes = (): DrainRoutes => props.drainFacts().routes;
    const teardown = (this.teardown =
      owner && new Teardown(this, "teardown", { context, cloud, routes, generation: this.generation, timeoutMs }));
    if (teardown) dependOn(teardown, ...this.drains.blocks);
    // Only a cluster with a cloud controller has anything that an unfinished destroy may have saved in the cloud.
    const login = (): CloudLogin | undefined =>
      cloud?.frozen ? { ...cloud, clusterId: state.clusterId, settings: cloud.settings() } : undefined;

    this.appliedProps = owner
      ? state.appliedProps
      : new AppliedProps(this, CONSTRUCT_IDS.appliedProps, { generation: this.generation, digest: state.digest });
    if (owner) this.report(...state.handOverPending());
    const sentences = (): string[] => [...this.pending.map((each) => each.sentences), this.appliedProps.pending];
    const pending = named(
      this,
      "pending-changes",
      lazily(() => joinSentences(sentences(), owner ? state.isFirstPlan : false)),
    );
    new PlanWarning(this, "pending", pending);

    const groups = namedDocument(this, "groups", () => this.groups);
    const { create, update } = spec.timeouts;
    const target: GateTarget = {
      ...this.targetFor(spec.health, spec.cni.type !== "none"),
      timeoutMs: tokenAs<number>(expr`${state.generation.isNew} ? ${create} : ${update}`),
      settings: () => planSettings(core, this.groups, owner && this.observers),
      cloud: login,
      managed: () => ({
        model: core.modelFor(this.groups),
        groups,
        maxUnavailable: spec.maxUnavailable,
        serverIds: tokenAs<Record<string, string>>(this.drains.serverIds),
        pending,
        asked: this.pending.map(({ asked }) => asked),
        ...(owner && { record: this.record(owner), observers: this.observers }),
      }),
    };
    this.gate = new ClusterHealthGate(this, "gate", { dependsOn: teardown ? [teardown] : this.drains.blocks }, target);
    const { barrier } = this.gate;
    if (owner && state.destroyGuard) barrier.destroyWithWorkloads(state.destroyGuard);
    new Preview(this, "preview", {
      core,
      login: target.keys.login,
      ownsCluster: owner !== undefined,
      cloud: login,
      groups: this.groups,
      isWanted: owner ? expr`!${state.generation.isNew} && ${barrier.runsInThisPlan}` : barrier.runsInThisPlan,
      newDrains: this.drains.renewed,
      drainsFollowServers: teardown ? expr`!${teardown.isNew}` : true,
      requested: () => expr`compact(${this.requested})`,
    });
    this.appliedProps.through(this.gate, spec.health.enabled);
  }

  addNodes(group: NodeGroup, servers: readonly DrainedServer[]): void {
    this.groups.push(group);
    this.appliedProps.track(propsOfPool(group));
    for (const server of servers) this.drains.add(server);
  }

  /** The nodes that get a new server id in this plan, as an expression for a list. Only the cluster's own stack can tell. */
  get newServers(): string {
    // A first attach(), or a deploy after a targeted destroy, creates every drain for servers that stay.
    return expr`${this.teardown?.isNew ?? true} ? [] : ${this.drains.renewed}`;
  }

  /** `isDue` is an expression: the props make this plan replace the node's server. */
  expectReplacement(name: string, isDue: string): void {
    this.requested.push(expr`${isDue} ? ${name} : ""`);
  }

  /** Reports props that a deploy does not apply, in the plan and in the gate's output. */
  report(...pending: (Pending | undefined)[]): void {
    this.pending.push(...pending.filter((each) => each !== undefined));
  }

  /** These must exist before the gate starts, and must last until the drains are over. */
  addDependencies(resources: readonly TerraformResource[]): void {
    this.drains.addDependencies(resources);
  }

  /** A later gate, which expects a working CNI whoever installs it. */
  addGate(scope: Construct, id: string, { dependsOn = [], ...options }: GateOptions): ClusterHealthGate {
    const health = checkHealthOptions(`${scope.node.path}/${id}`, options);
    const isHome = TerraformStack.of(scope) === TerraformStack.of(this);
    const { admin } = this.props.core;
    const target = { ...this.targetFor(health, true), ...(!isHome && { keys: admin.lasting, generation: undefined }) };
    return new ClusterHealthGate(scope, id, { dependsOn: [...(isHome ? [this.gate] : []), ...dependsOn] }, target);
  }

  access(options: AccessOptions): GatedAccess {
    const { core } = this.props;
    const owner = `${this.node.scope?.node.path ?? ""}.access()`;
    const { user, groups, validity = core.props.spec.certificates.validity } = checkAccessOptions(owner, options);
    if (this.observers.includes(user))
      throwIfAny(owner, [{ prop: "user", message: `"${user}" already has access; use that` }]);
    this.observers.push(user);
    const credentials = core.credentials(this, `access-${encodeURIComponent(user)}`, { user, groups }, validity);
    const keys = { keys: credentials.fresh, keysElsewhere: () => credentials.lasting };
    const { connection, kubeconfig } = this.gate.connectionFor(credentials, keys, true);
    return { connection, kubeconfig };
  }

  private targetFor(health: HealthSpec, hasCni: boolean): GateTarget {
    const { core, owner, hint } = this.props;
    return {
      health,
      hint,
      keys: owner ? core.admin.fresh : core.admin.lasting,
      keysElsewhere: () => core.admin.lasting,
      expectation: () => this.expectation(hasCni),
      generation: this.generation,
      highAvailability: core.props.highAvailability,
    };
  }

  private expectation(hasCni: boolean): Expectation {
    const { core, owner } = this.props;
    const named = (role: NodeRole): string[] =>
      this.groups
        .filter(({ common }) => common.role === role)
        .flatMap(({ members }) => members.map(({ name }) => name));
    return {
      ...(owner && { controlPlaneNodes: named("control-plane"), etcdNodes: named("etcd") }),
      workerNodes: named("worker"),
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
