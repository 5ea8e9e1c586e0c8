import type { TerraformResource } from "cdktf";
import { Construct } from "constructs";
import type { DestroyContext } from "../../lib/model/destroy";
import { DRAIN_BLOCKS, drainBlockOf } from "../../lib/model/drain-blocks";
import {
  type DrainRequest,
  type DrainRoutes,
  type DrainSettings,
  PORT_PREFIX,
  type Replacements,
} from "../../lib/model/drain-request";
import { DESTROY_CONTEXT_TRIGGER } from "../../lib/model/released-names";
import type { ClusterSpec } from "../../lib/props/cluster-schema";
import { packNames } from "../../lib/util/name-ranges";
import { hasToken } from "../../lib/util/tokens";
import { dependOn, ignoreChanges } from "../terraform/lifecycle";
import { tokenAs } from "../terraform/document";
import { code, expr, lazily, lazyValue } from "../terraform/expression";
import { requireBeforeRemoval } from "../terraform/providers";
import { runBeforeDestroy, SensitiveTriggers } from "../terraform/steps";
import { planTime, TerraformData } from "../terraform/terraform-data";
import type { StackCloudLogin } from "./cloud";

/** What the drains need to know about a cluster's machines. Only `replacements` may contain Terraform values. */
export interface DrainFacts extends Pick<
  DrainSettings,
  "controlPlanes" | "etcdMembers" | "recovery" | "recoveryAdvice"
> {
  readonly routes: DrainRoutes;
  /** By node name. */
  readonly replacements: ReadonlyMap<string, Replacements>;
}

export interface DrainsProps {
  /** An expression for the `DestroyContext`, which each drain freezes in its triggers. */
  readonly context: string;
  readonly cloud?: StackCloudLogin;
  readonly spec: ClusterSpec;
  readonly addsPoolsOnly: boolean;
  /** Called at synth. */
  readonly facts: () => DrainFacts;
}

export interface DrainedServer {
  readonly name: string;
  /** A new server id drains the node. */
  readonly id: string;
  /** The resources that belong only to this node, and must exist until its drain has finished. */
  readonly ownResources?: readonly TerraformResource[];
}

/** The placeholder for a Terraform value, which a destroy provisioner cannot read. It always counts as changed. */
const UNKNOWN = "";

/**
 * Drains each node before its server is deleted. A drain is an instance of a `null_resource` with a destroy
 * provisioner.
 *
 * Terraform runs a destroy provisioner only while its resource block is in the configuration. The drains are therefore
 * `for_each` instances of blocks that always exist, even when empty. There are several blocks because each instance
 * depends on all servers of its block: with one block, the graph and the state would grow quadratically.
 *
 * As a result, a targeted destroy of one server destroys all drains of its block. In the cluster's own stack, the
 * `Teardown` runs first and tells the drains to skip. A stack that only adds pools must drain during a destroy. There,
 * each node also gets a separate drain, and its drain in the block acts only after the node has been removed from the
 * code.
 */
export class Drains extends Construct {
  readonly blocks: readonly SensitiveTriggers[];
  /** Drains depend on the network and the load balancer through this one resource, which keeps the graph small. */
  private readonly sharedDependencies: TerraformData;
  private readonly idsByBlock = Array.from({ length: DRAIN_BLOCKS }, (): Record<string, string> => ({}));
  private readonly names: string[] = [];
  private readonly scaledNames: string[] = [];
  private atSynth?: DrainFacts & { readonly settings: DrainSettings };

  constructor(
    scope: Construct,
    id: string,
    private readonly props: DrainsProps,
  ) {
    super(scope, id);
    this.sharedDependencies = new TerraformData(this, "foundation");
    this.blocks = this.idsByBlock.map((serverIds, index) => {
      const block = this.declare(String(index), serverIds, props.addsPoolsOnly);
      block.addOverride("triggers.since", code("timestamp()"));
      block.addOverride("triggers.planned", planTime());
      ignoreChanges(block, 'triggers["since"]', 'triggers["planned"]');
      return block;
    });
  }

  add(server: DrainedServer): void {
    this.names.push(server.name);
    this.addInstance(server);
  }

  /** The drain of a scaled node follows its port, and also deletes the server that is on it. */
  addScaled(port: DrainedServer): void {
    this.scaledNames.push(port.name);
    this.addInstance({ ...port, id: PORT_PREFIX + port.id });
  }

  private addInstance({ name, id, ownResources = [] }: DrainedServer): void {
    const index = drainBlockOf(name);
    Object.assign(this.idsByBlock[index] ?? {}, { [name]: id });
    const own = this.props.addsPoolsOnly ? [this.declare(`node-${name}`, { [name]: id }, false)] : [];
    for (const drain of own) dependOn(drain, ...ownResources);
    for (const block of this.blocks.slice(index, index + 1)) dependOn(block, ...ownResources, ...own);
  }

  /** Keeps these resources until all drains have finished. */
  addDependencies(resources: readonly TerraformResource[]): void {
    dependOn(this.sharedDependencies, ...resources);
  }

  /** An expression for the time at which each node's server was created, by node name. */
  get since(): string {
    return expr`{ for name, drain in ${this.all} : name => nonsensitive(sensitive(drain.triggers.since)) }`;
  }

  get serverIds(): string {
    return expr`{ for name, drain in ${this.all} : name => nonsensitive(sensitive(drain.triggers.server)) }`;
  }

  /** An expression for the nodes whose drain this plan creates or replaces (see `planTime`). */
  get renewed(): string {
    // Drains that the first release created have no `planned` trigger.
    const planned = expr`nonsensitive(sensitive(try(drain.triggers.planned, "")))`;
    return expr`[for name, drain in ${this.all} : name if ${planned} == plantimestamp()]`;
  }

  private get all(): string {
    return expr`merge(${this.blocks.map(({ fqn }) => fqn)}...)`;
  }

  /**
   * A changed trigger drains the node, so every trigger except the server id is frozen. Settings that may change later
   * are passed as literals (see `runBeforeDestroy`).
   */
  private declare(id: string, serverIds: Readonly<Record<string, string>>, isInBlock: boolean): SensitiveTriggers {
    const { context, cloud, spec, addsPoolsOnly } = this.props;
    const drain = new SensitiveTriggers(this, id);
    if (addsPoolsOnly) {
      // The blocks keep the provider alias in the configuration, so a single node's drain can still be removed.
      const pools = this.node.scope?.node.scope?.node.id ?? "";
      requireBeforeRemoval(drain, `Deploy with count 0 or destroy this stack before you remove the last of ${pools}`);
    }
    dependOn(drain, this.sharedDependencies);
    const instances = lazily(() => expr`tomap(${serverIds})`);
    drain.addOverride("for_each", instances);
    const frozen = (): object =>
      Object.fromEntries(this.replacementsOf(serverIds, undefined).map(([name, all]) => [name, JSON.stringify(all)]));
    const replacements = lazily(() => expr`lookup(${frozen()}, each.key, "{}")`);
    drain.triggers = { server: code("each.value"), [DESTROY_CONTEXT_TRIGGER]: context, replacements };
    ignoreChanges(drain, `triggers["${DESTROY_CONTEXT_TRIGGER}"]`, 'triggers["replacements"]');

    const literal = <Value>(build: () => Value): Value => tokenAs<Value>(lazyValue(build));
    const request: DrainRequest = {
      context: tokenAs<DestroyContext>(code(`jsondecode(self.triggers.${DESTROY_CONTEXT_TRIGGER})`)),
      cloud: cloud && literal(() => ({ name: cloud.name, settings: cloud.settings() })),
      madeWith: tokenAs<Replacements>(code("try(jsondecode(self.triggers.replacements), null)")),
      serverId: code("self.triggers.server"),
      node: code("each.key"),
      plannedAt: planTime(),
      timeoutMs: spec.timeouts.delete,
      hasRotated: spec.rotation && true,
      isInBlock,
      routes: literal(() => this.facts.routes),
      settings: literal(() => this.facts.settings),
      replacements: literal(() => Object.fromEntries(this.replacementsOf(serverIds, UNKNOWN))),
    };
    runBeforeDestroy(drain, "drain", () => request);
    return drain;
  }

  private replacementsOf(nodes: object, forToken: string | undefined): [string, Replacements][] {
    return Object.keys(nodes).flatMap((name) => {
      const texts = Object.entries(this.facts.replacements.get(name) ?? {});
      const plain = texts.map(([prop, text]) => [prop, hasToken(text) ? forToken : text]);
      return texts.length > 0 ? [[name, Object.fromEntries(plain) as Replacements]] : [];
    });
  }

  private get facts(): NonNullable<Drains["atSynth"]> {
    if (this.atSynth) return this.atSynth;
    const { spec, addsPoolsOnly } = this.props;
    const facts = this.props.facts();
    const { controlPlanes, etcdMembers, recovery, recoveryAdvice, replacements } = facts;
    const isNamed = (name: string): boolean =>
      Object.keys(replacements.get(name) ?? {}).some((prop) => prop.startsWith("replace."));
    const settings: DrainSettings = {
      nodes: packNames(this.names),
      scaled: this.scaledNames.length > 0 ? packNames(this.scaledNames) : undefined,
      named: packNames(this.names.filter(isNamed)),
      controlPlanes,
      etcdMembers,
      maxUnavailable: spec.maxUnavailable,
      recovery,
      recoveryAdvice,
      healthEnabled: spec.health.enabled,
      addsPoolsOnly,
    };
    return (this.atSynth = { ...facts, settings });
  }
}
