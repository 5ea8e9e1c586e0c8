import { Aspects, type ITerraformDependable, TerraformResource, TerraformStack } from "cdktf";
import { Construct, type IConstruct } from "constructs";
import type { CloudLogin } from "../../lib/model/cloud";
import type { DesiredState, KubeAuth } from "../../lib/model/steps";
import { fingerprint } from "../../lib/util/fingerprint";
import { dependOn, ignoreChanges, replaceWith } from "../terraform/lifecycle";
import { document, named } from "../terraform/document";
import { addressOf, code, deferred, expr, lazily, lazyValue, nonsensitive } from "../terraform/expression";
import { isPlumbing, registerPlumbing } from "../terraform/plumbing";
import { requireSameFramework } from "../terraform/same-framework";
import { SensitiveTriggers } from "../terraform/steps";
import { planTime, TerraformData } from "../terraform/terraform-data";
import { type Block, References } from "./references";

export interface BarrierProps {
  readonly enabled: boolean;
  readonly everyDeploy: boolean;
  readonly auth: KubeAuth;
  readonly timeoutMs: number;
  /** The gate runs again when any part of this changes. */
  readonly wanted: () => DesiredState;
  readonly triggers?: Readonly<Record<string, string>>;
  /** A readable form of `wanted`. Each entry becomes a trigger, so that a plan shows each change. */
  readonly settings?: () => Readonly<Record<string, string>>;
  /** Called at synth. A change of the result does not make the gate run again. */
  readonly cloud?: () => CloudLogin | undefined;
  /** The gate's last lines name this file. A change does not make the gate run again. */
  readonly kubeconfigPath?: string;
  readonly dependsOn?: readonly ITerraformDependable[];
  /** The resource that is replaced when the whole cluster is. It is set only if the servers are in this stack. */
  readonly generation?: TerraformResource;
}

/** The Terraform side of a gate in one stack: the resource that runs the wait, and the one that dependents wait for. */
export class Barrier extends Construct {
  readonly check: SensitiveTriggers;
  /** Is created after each check. If a killed deploy has left it out, creating it runs the check again. */
  readonly passed: SensitiveTriggers;
  /** Created once, after the first check. Values derived from it therefore stay known when the check runs again. */
  readonly opened: TerraformData;
  private readonly protectedScopes = new Set<IConstruct>();
  private problems: string[] = [];
  private dependentsHash?: string;
  private readonly guards: TerraformResource[] = [];

  constructor(
    scope: Construct,
    id: string,
    private readonly props: BarrierProps,
  ) {
    super(scope, id);
    requireSameFramework(scope);
    const { enabled, everyDeploy, auth, timeoutMs, kubeconfigPath } = props;
    const wanted = named(this, "wanted", () => document(withoutPending(props.wanted())));
    this.check = new SensitiveTriggers(this, "check");
    this.check.dependsOn = props.dependsOn?.map(({ fqn }) => fqn).map(bareAddress);
    const triggers = {
      wanted: nonsensitive(expr`sha256(jsonencode(${[wanted, props.triggers ?? {}]}))`),
      enabled: String(enabled),
      ...(everyDeploy && { deploy: code("timestamp()") }),
      planned: planTime(),
    };
    let settings: Readonly<Record<string, string>> | undefined;
    this.check.addOverride(
      "triggers",
      deferred(() => ({ ...(settings ??= props.settings?.()), ...triggers, dependents: this.dependentsHash })),
    );
    this.passed = new SensitiveTriggers(this.check, "passed");
    this.passed.triggers = { check: this.check.id, planned: planTime() };
    for (const resource of [this.check, this.passed]) ignoreChanges(resource, 'triggers["planned"]');
    const cloud = props.cloud && lazyValue(props.cloud);
    if (enabled)
      this.check.runOnCreate(
        "gate",
        expr`${{ wanted: lazily(() => document(props.wanted())), login: document(auth), timeoutMs, deployStartedAt: planTime(), cloud, kubeconfigPath: kubeconfigPath && document(kubeconfigPath) }}`,
        { retriedBy: this.passed },
      );
    this.opened = new TerraformData(this, "opened");
    this.opened.dependsOn = [addressOf(this.passed)];
    registerPlumbing(this);
    const aspect = DependentsAspect.of(this);
    aspect.barriers.push(this);
    this.node.addValidation({
      validate: () => {
        // An app that uses a second copy of cdktf, such as cdktn next to its alias, does not run this copy's aspects.
        if (!aspect.hasRun) aspect.visit(TerraformStack.of(this));
        return this.problems;
      },
    });
  }

  protect(scope: IConstruct): void {
    this.protectedScopes.add(scope);
  }

  /** An expression for whether this plan runs the gate. */
  get runsInThisPlan(): string {
    return this.passed.isNew;
  }

  /**
   * A targeted destroy of a server also destroys everything that waits for the gate. If that includes a resource in the
   * cluster, `guard` becomes a dependent too, so that its `prevent_destroy` fails the plan.
   */
  destroyWithWorkloads(guard: TerraformResource): void {
    registerPlumbing(guard);
    this.guards.push(guard);
  }

  /** Wraps a value so that it is unknown until the gate has opened for the first time. */
  unknownUntilOpened(value: string): string {
    return expr`${this.opened.id} == "" ? null : ${value}`;
  }

  /** Wraps a value so that its users are applied after the gate. It stays known, which `kubernetes_manifest` needs. */
  knownButGated(value: string): string {
    return expr`[${this.opened.id}, ${value}][1]`;
  }

  /** Adds the dependencies on the gate that Terraform would not infer. */
  orderDependents(references: References): void {
    const opened = addressOf(this.opened);
    const upstream = references.upstreamOf(opened);

    const candidates = references.blocks.filter(
      (block) => block.kind !== "provider" && !upstream.has(block.address) && !isPlumbing(block.element),
    );
    const addEdge = (block: Block): void => {
      const element = block.element as { dependsOn?: string[] };
      element.dependsOn = [...new Set([...(element.dependsOn ?? []), opened])];
      references.add(block.address, opened);
    };

    const hasGatedDefault = [...references.downstreamOf(opened)].some((address) => /^provider\.[^.]+$/.test(address));
    for (const block of candidates) {
      const isProtected =
        block.kind !== "locals" && block.element.node.scopes.some((scope) => this.protectedScopes.has(scope));
      if (isProtected || (block.inheritsProviders && hasGatedDefault)) addEdge(block);
    }
    const downstream = references.downstreamOf(opened);
    const dependents = candidates.filter(({ address }) => downstream.has(address));
    // Without `depends_on`, a data source is read at plan time even if its provider waits for the gate.
    for (const block of dependents) if (block.kind === "data" || block.kind === "module") addEdge(block);
    this.dependentsHash = fingerprint(dependents.map(({ address, text }) => [address, text]).sort());
    this.tieToGeneration(dependents, downstream);
  }

  private tieToGeneration(dependents: readonly Block[], downstream: ReadonlySet<string>): void {
    const { generation } = this.props;
    if (!generation) return;
    // Only resources in the cluster are replaced with it. A volume that merely waits for the gate must be kept.
    for (const { element, kind, providers } of dependents) {
      const isInCluster = providers.some((provider) => downstream.has(provider));
      if (!isInCluster) continue;
      if (TerraformResource.isTerraformResource(element)) replaceWith(element, generation);
      if (kind !== "data") for (const guard of this.guards) dependOn(guard, this.opened);
    }
    this.problems = dependents
      .filter((block) => block.createsBeforeDestroy)
      .map(
        ({ element }) =>
          `${element.node.path}: lifecycle.createBeforeDestroy would spread to the cluster's servers and skip their ` +
          "drain; remove it, or move the resource to another stack",
      );
  }
}

/** Pending changes and outdated servers depend on the cloud. They must not make the gate run again. */
function withoutPending(wanted: DesiredState): DesiredState {
  return {
    ...wanted,
    managed: wanted.managed && { ...wanted.managed, pending: undefined, outdatedServers: undefined },
  };
}

/** `depends_on` takes addresses, without `${}`. */
function bareAddress(fqn: string): string {
  return String(
    deferred((context) => {
      context.suppressBraces = true;
      return fqn;
    }),
  );
}

/** Orders the dependents of a stack's barriers. It is an aspect, so that it runs after the whole stack is declared. */
class DependentsAspect {
  readonly barriers: Barrier[] = [];
  hasRun = false;

  static of(scope: Construct): DependentsAspect {
    const aspects = Aspects.of(TerraformStack.of(scope));
    const existing = aspects.all.find((aspect) => aspect instanceof DependentsAspect);
    const aspect = existing ?? new DependentsAspect();
    if (!existing) aspects.add(aspect);
    return aspect;
  }

  visit(node: IConstruct): void {
    if (!TerraformStack.isStack(node)) return;
    this.hasRun = true;
    const references = new References(node);
    for (const barrier of this.barriers) barrier.orderDependents(references);
  }
}
