import type { TerraformResource } from "cdktf";
import { Construct } from "constructs";
import type { DestroyContext } from "../../lib/model/destroy";
import { DRAIN_BLOCKS, drainBlockOf } from "../../lib/model/drain-blocks";
import type { DrainRequest, DrainRoutes, DrainSettings, Replacements } from "../../lib/model/drain-request";
import { DESTROY_CONTEXT_TRIGGER } from "../../lib/model/released-names";
import type { ClusterSpec } from "../../lib/props/cluster-schema";
import { packNames } from "../../lib/util/name-ranges";
import { hasToken } from "../../lib/util/tokens";
import { dependOn } from "../terraform/depend-on";
import { tokenAs } from "../terraform/document";
import { code, expr, lazily } from "../terraform/expression";
import { requireBeforeRemoval } from "../terraform/providers";
import { runBeforeDestroy, SensitiveTriggers } from "../terraform/steps";
import { ignoreChanges, planTime, TerraformData } from "../terraform/terraform-data";
import type { StackCloudLogin } from "./cloud";

/** What the cloud's or the user's side of a cluster tells its drains. Only `replacements` may hold Terraform values. */
export interface DrainFacts extends Pick<
  DrainSettings,
  "controlPlanes" | "etcdMembers" | "recovery" | "recoveryAdvice"
> {
  readonly routes: DrainRoutes;
  /** By node name. */
  readonly replacements: ReadonlyMap<string, Replacements>;
}

export interface DrainsProps {
  /** An expression, kept in each drain's triggers. */
  readonly context: string;
  readonly cloud?: StackCloudLogin;
  readonly spec: ClusterSpec;
  readonly addsPoolsOnly: boolean;
  /** Called at synth. */
  readonly facts: () => DrainFacts;
}

export interface DrainedServer {
  readonly name: string;
  /** A new one drains the node. */
  readonly id: string;
  /** What belongs to this node alone, and must last until its drain is over. */
  readonly ownResources?: readonly TerraformResource[];
}

/** Stands for a Terraform value, which a destroy provisioner cannot read. It always counts as a new text. */
const UNKNOWN = "";

/**
 * A drain for each node, which runs before its server goes. A destroy provisioner runs only while its block is in the
 * configuration, so the blocks are always there, even when empty. There are several, because each drain in a block
 * depends on all of that block's servers: with one, the graph and the state would grow with the square of the nodes.
 *
 * A targeted destroy of one server therefore destroys its whole block. The cluster's own stack has `teardown` to tell
 * the drains so. A stack that only adds pools must drain in a destroy, so there each node also has a drain of its own,
 * and the block's serves only once the node has left the code.
 */
export class Drains extends Construct {
  readonly blocks: readonly SensitiveTriggers[];
  /** Stands for what all drains rest on, and so spares the graph an edge from each to each. */
  private readonly sharedDependencies: TerraformData;
  private readonly idsByBlock = Array.from({ length: DRAIN_BLOCKS }, (): Record<string, string> => ({}));
  private readonly names: string[] = [];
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

  add({ name, id, ownResources = [] }: DrainedServer): void {
    const index = drainBlockOf(name);
    this.names.push(name);
    Object.assign(this.idsByBlock[index] ?? {}, { [name]: id });
    const own = this.props.addsPoolsOnly ? [this.declare(`node-${name}`, { [name]: id }, false)] : [];
    for (const drain of own) dependOn(drain, ...ownResources);
    for (const block of this.blocks.slice(index, index + 1)) dependOn(block, ...ownResources, ...own);
  }

  /** These must last until all drains are over. */
  addDependencies(resources: readonly TerraformResource[]): void {
    dependOn(this.sharedDependencies, ...resources);
  }

  /** When each node's server was made, by name, as an expression. */
  get since(): string {
    return expr`{ for name, drain in ${this.all} : name => nonsensitive(sensitive(drain.triggers.since)) }`;
  }

  /** Each node's server id, by name, as an expression. */
  get serverIds(): string {
    return expr`{ for name, drain in ${this.all} : name => nonsensitive(sensitive(drain.triggers.server)) }`;
  }

  /** The nodes whose drain this plan creates or replaces, as an expression for a list that is known at plan time. */
  get renewed(): string {
    // Drains from the first release have no such trigger.
    const planned = expr`nonsensitive(sensitive(try(drain.triggers.planned, "")))`;
    return expr`[for name, drain in ${this.all} : name if ${planned} == plantimestamp()]`;
  }

  private get all(): string {
    return expr`merge(${this.blocks.map(({ fqn }) => fqn)}...)`;
  }

  /** A changed trigger drains the node, so all but the server's id are ignored, and what may change is a literal. */
  private declare(id: string, serverIds: Readonly<Record<string, string>>, isInBlock: boolean): SensitiveTriggers {
    const { context, cloud, spec, addsPoolsOnly } = this.props;
    const drain = new SensitiveTriggers(this, id);
    if (addsPoolsOnly) {
      // The blocks keep the alias in the configuration, so a node's own drain can still leave it.
      const pools = this.node.scope?.node.scope?.node.id ?? "";
      requireBeforeRemoval(drain, `Deploy with count 0 or destroy this stack before you remove the last of ${pools}`);
    }
    dependOn(drain, this.sharedDependencies);
    drain.addOverride(
      "for_each",
      lazily(() => expr`tomap(${serverIds})`),
    );
    const frozen = (): object =>
      Object.fromEntries(this.replacementsOf(serverIds, undefined).map(([name, all]) => [name, JSON.stringify(all)]));
    const replacements = lazily(() => expr`lookup(${frozen()}, each.key, "{}")`);
    drain.triggers = { server: code("each.value"), [DESTROY_CONTEXT_TRIGGER]: context, replacements };
    ignoreChanges(drain, `triggers["${DESTROY_CONTEXT_TRIGGER}"]`, 'triggers["replacements"]');

    const literal = <Value>(build: () => Value): Value => tokenAs<Value>(lazily(() => expr`${build()}`));
    const request: DrainRequest = {
      context: tokenAs<DestroyContext>(code(`jsondecode(self.triggers.${DESTROY_CONTEXT_TRIGGER})`)),
      cloud: cloud && literal(() => ({ name: cloud.name, settings: cloud.settings() })),
      madeWith: tokenAs<Replacements>(code("try(jsondecode(self.triggers.replacements), null)")),
      serverId: code("self.triggers.server"),
      node: code("each.key"),
      plannedAt: planTime(),
      timeoutMs: spec.timeouts.delete,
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
