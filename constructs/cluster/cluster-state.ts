import type { TerraformResource } from "cdktf";
import { Construct } from "constructs";
import { CONSTRUCT_IDS } from "../../lib/model/released-names";
import type { ClusterSecrets } from "../../lib/pki/secrets";
import type { ClusterSpec } from "../../lib/props/cluster-schema";
import { propsForNodes } from "../../lib/props/node-props";
import { resolveVersions } from "../../lib/props/resolve-versions";
import { minorOf, previousMinor } from "../../lib/util/version";
import { dependOn } from "../terraform/depend-on";
import { named } from "../terraform/document";
import { restoreEmptiedStateAtSynth } from "../terraform/emptied-state";
import { addressOf, code, expr, lazily, nonsensitive, sensitive } from "../terraform/expression";
import { joinSentences, type Pending } from "../terraform/pending";
import { PlanWarning } from "../terraform/plan-warning";
import { requireBeforeRemoval } from "../terraform/providers";
import { ExternalStep, SensitiveTriggers } from "../terraform/steps";
import {
  extendLifecycle,
  ignoreChanges,
  planTime,
  refuseUnless,
  replaceWith,
  TerraformData,
} from "../terraform/terraform-data";
import { AppliedProps, type ClusterDigest } from "./applied-props";
import { guardAgainstDestroy } from "./deletion-protection";
import { pendingCas } from "./pending-cas";
import { SecretsCheckpoint } from "./secrets-checkpoint";

interface ClusterIdentity {
  readonly name: string;
  readonly highAvailability: boolean;
}

export interface ClusterStateProps {
  readonly spec: ClusterSpec;
  /** Decides which cluster this is: a change replaces everything but the keys and the endpoint. @default never replaced */
  readonly identity?: ClusterIdentity;
  /** Values that cannot change within one cluster, by prop name. */
  readonly fixed: Readonly<Record<string, string | boolean>>;
}

const UNPROTECT = "It would replace the cluster, and deletionProtection is on. Undo the change, or turn that off.";

/** What a cluster keeps in Terraform state, and the changes that a plan refuses. */
export class ClusterState extends Construct {
  /** Holds the time at which this cluster was first planned, and is replaced with it. */
  readonly generation: TerraformData;
  readonly clusterId: string;
  readonly kubernetesVersion: string;
  readonly cniVersion: string;
  /** Only for a cluster with an identity, whose resources the library makes. */
  readonly checkpoint?: SecretsCheckpoint;
  /** Made first and destroyed last. */
  readonly secrets: SensitiveTriggers;
  /** With `deletionProtection`: a destroy of whatever this depends on is refused. */
  readonly destroyGuard?: TerraformResource;
  readonly appliedProps: AppliedProps;
  /** An expression: this plan draws the keys, so nothing can be pending. */
  readonly isFirstPlan: string;
  private readonly fixed: TerraformData;
  private readonly refusals = new Map<string, (input: string) => { condition: string; message: string }>();
  private readonly pending: Pending[] = [];
  private readonly warning: PlanWarning;

  constructor(scope: Construct, id: string, { spec, identity, fixed }: ClusterStateProps) {
    super(scope, id);
    restoreEmptiedStateAtSynth(this);
    const seed = new ExternalStep(this, "seed", "secrets", () => ({ authorities: spec.certificates.authorities }));
    this.secrets = new SensitiveTriggers(this, "secrets");
    this.checkpoint = identity && new SecretsCheckpoint(this, CONSTRUCT_IDS.secretsCheckpoint, this.secrets);
    this.secrets.addOverride("triggers", sensitive(seed.getStringAttribute("result")));
    ignoreChanges(this.secrets, "triggers");
    this.clusterId = nonsensitive(this.secrets.trigger("clusterId"));

    this.generation = new TerraformData(this, "generation", {
      value: planTime(),
      frozen: true,
      key: identity,
    });
    this.refuseNewKeys(seed);
    if (this.checkpoint) this.warnOfReplacement(this.checkpoint);
    // The guard is not in the state until the next deploy, but the protection holds at once.
    if (spec.deletionProtection) extendLifecycle(this.generation, { preventDestroy: true });
    if (spec.deletionProtection) this.destroyGuard = guardAgainstDestroy(this, this.generation);
    // Without its code, Terraform would delete the cluster and skip every step of the destroy.
    if (spec.deletionProtection || identity) {
      requireBeforeRemoval(
        this.secrets,
        `destroy the cluster before you remove or rename it in the code ${this.node.addr.slice(-8)}`,
      );
    }
    if (spec.deletionProtection && identity) this.refuseReplacement(identity);
    this.refuseVersionJumps(spec.version);
    this.fixed = this.refuseChanges({
      displayName: spec.displayName ?? spec.name,
      "network.podCidr": spec.network.podCidr,
      "network.serviceCidr": spec.network.serviceCidr,
      "cni.type": spec.cni.type,
      ...fixed,
    });

    const { kubernetes, cni } = resolveVersions(spec);
    const cniKey = [spec.cni.type, spec.cni.version, spec.cni.manifest?.sha256 ?? "", minorOf(spec.version)];
    this.kubernetesVersion = new TerraformData(this, "version", {
      value: kubernetes,
      frozen: true,
      key: spec.version,
    }).value;
    this.cniVersion = new TerraformData(this, "cni-version", { value: cni, frozen: true, key: cniKey }).value;

    this.isFirstPlan = this.checkpoint?.isFirstPlan ?? this.generation.isNew;

    this.appliedProps = new AppliedProps(this, CONSTRUCT_IDS.appliedProps, {
      generation: this.generation,
      digest: this.digest,
    });
    this.appliedProps.track(propsForNodes(spec));
    const differs = (name: string): string =>
      expr`${seed.answer(`${name}Certificate`)} != ${this.secrets.trigger(`${name}Certificate`)}`;
    this.pending.push(pendingCas(spec, differs));
    const sentences = (): string[] => [...this.pending.map((each) => each.sentences), this.appliedProps.pending];
    const text = lazily(() => joinSentences(sentences(), this.isFirstPlan));
    this.warning = new PlanWarning(this, "pending", named(this, "pending-changes", text));
  }

  /** A hash that is keyed with one of the cluster's secrets, so that a short password cannot be guessed from it. */
  readonly digest: ClusterDigest = (value) => {
    const { fileSetSecret } = this.pick(["fileSetSecret"]);
    return nonsensitive(expr`substr(sha256(jsonencode(${[fileSetSecret, value]})), 0, 8)`);
  };

  /** Call it before `handOverPending`. */
  report(pending: Pending): void {
    this.pending.push(pending);
  }

  /** For the `NodeLifecycle`, which then reports these in the plan and in the gate's output. */
  handOverPending(): readonly Pending[] {
    this.warning.withdraw();
    return this.pending;
  }

  /** For `replace_triggered_by`. A fixed prop changes only with the whole cluster. */
  fixedReference(prop: string): string {
    return `${addressOf(this.fixed)}.input["${prop}"]`;
  }

  /** Each is a reference of its own, so that only those that another stack needs become outputs. */
  pick<Name extends keyof ClusterSecrets>(names: readonly Name[]): Pick<ClusterSecrets, Name> {
    return Object.fromEntries(names.map((name) => [name, sensitive(this.secrets.trigger(name))])) as Pick<
      ClusterSecrets,
      Name
    >;
  }

  /** `-replace` or `taint` of the keys would lock everybody out of the servers that stay. */
  private refuseNewKeys(seed: ExternalStep<"secrets">): void {
    refuseUnless(
      this.generation,
      expr`self.input == plantimestamp() || ${this.clusterId} != ${nonsensitive(seed.answer("clusterId"))}`,
      `This plan would give a running cluster new keys, and lock everybody out of it. Do not replace ${addressOf(this.secrets)}; ` +
        "if it is tainted, untaint it, and if the state has lost it, restore the state.",
    );
  }

  private warnOfReplacement(checkpoint: SecretsCheckpoint): void {
    // A state that holds the keys then also holds the generation, so that a new one means a replacement.
    dependOn(checkpoint.saved, this.generation);
    const warning =
      `This deploy REPLACES THE CLUSTER ${this.node.scope?.node.path ?? ""}, as a change of name or highAvailability does. ALL ITS DATA WILL BE LOST: ` +
      "every Kubernetes object, every server's disk, and each claim's volume that does not say Retain. " +
      "To keep it, undo the change. deletionProtection makes such a plan fail.";
    const isReplaced = expr`${this.generation.isNew} && !${checkpoint.isFirstPlan}`;
    new PlanWarning(this, "replacement", named(this, "replacement-warning", expr`${isReplaced} ? ${warning} : ""`));
  }

  /**
   * Lets a fixed prop change while `isSame` holds, as when it names something that has been renamed. `isSame` may refer
   * to `self`, which is `holder`.
   */
  allowRenaming(prop: string, resource: TerraformResource, isSame: string): void {
    const refusal = this.refusals.get(prop);
    if (!refusal) return;
    const { condition, message } = refusal(this.fixed.value);
    refuseUnless(resource, expr`${condition} ? true : ${isSame}`, message);
    this.refusals.delete(prop);
    this.declareRefusals(this.fixed);
  }

  private refuseReplacement({ name, highAvailability }: ClusterIdentity): void {
    const { generation } = this;
    const toggle = highAvailability ? "HA_ENABLE_ON_EXISTING_UNSUPPORTED" : "HA_DISABLE_UNSUPPORTED";
    ignoreChanges(generation, "triggers_replace");
    refuseUnless(
      generation,
      expr`self.triggers_replace.highAvailability == ${highAvailability}`,
      `${toggle}: highAvailability cannot become ${highAvailability}. ${UNPROTECT}`,
    );
    refuseUnless(generation, expr`self.triggers_replace.name == ${name}`, `name cannot become "${name}". ${UNPROTECT}`);
  }

  /**
   * A plan cannot read a resource's old value, so state holds a stamp for this minor and one for the minor before.
   * The earlier stamp exists already only if the cluster is at this minor, or one behind it.
   */
  private refuseVersionJumps(version: string): void {
    const minors = new TerraformData(this, "minors", { value: planTime(), frozen: true });
    this.checkpoint?.startAfterKeys(minors);
    minors.addOverride("for_each", expr`toset(${[previousMinor(version), minorOf(version)]})`);
    refuseUnless(
      this.generation,
      expr`self.input == plantimestamp() || ${minors.fqn}[${previousMinor(version)}].input != plantimestamp()`,
      `version cannot become "${version}": that skips a minor or goes back one. Go up one minor in each deploy.`,
    );
  }

  private refuseChanges(values: ClusterStateProps["fixed"]): TerraformData {
    const fixed = new TerraformData(this, "fixed", { value: values, frozen: true });
    replaceWith(fixed, this.generation);
    for (const [prop, value] of Object.entries(values)) {
      this.refusals.set(prop, (input) => {
        // A cluster from before a prop was fixed has no stored value for it.
        const stored = expr`try(${input}[${prop}], ${value})`;
        return {
          condition: expr`${stored} == ${value}`,
          message: `${prop} cannot change from ${expr`jsonencode(${stored})`} to ${expr`jsonencode(${value})`}. Set it back, or make a new cluster.`,
        };
      });
    }
    this.declareRefusals(fixed);
    return fixed;
  }

  private declareRefusals(fixed: TerraformData): void {
    extendLifecycle(fixed, { postcondition: [] });
    for (const refusal of this.refusals.values()) {
      const { condition, message } = refusal(code("self.input"));
      refuseUnless(fixed, condition, message);
    }
  }
}
