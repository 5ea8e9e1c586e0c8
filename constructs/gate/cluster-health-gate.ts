import type { ITerraformDependable } from "cdktf";
import { Construct, type IConstruct } from "constructs";
import { DEFAULT_WAIT_MS } from "../../lib/model/health-request";
import type { DesiredState, Expectation } from "../../lib/model/steps";
import { checkGateProps } from "../../lib/props/gate-schema";
import type { HealthOptions } from "../../lib/props/health-options";
import type { HealthSpec } from "../../lib/props/health-schema";
import { named, namedDocument } from "../terraform/document";
import { addressOf, expr } from "../terraform/expression";
import { registerPlumbing } from "../terraform/plumbing";
import { keepStatesPrivate } from "../terraform/private-state";
import { ExternalStep } from "../terraform/steps";
import { Barrier, type BarrierProps } from "./barrier";
import type { ClusterConnection, GatedAccess } from "./connection";
import { externalCredentials } from "./external-kubeconfig";
import { GatedConnection, type KubeCredentials } from "./gated-connection";
import { HealthStatus } from "./status";

export interface GateOptions extends HealthOptions {
  /** What must exist before the gate starts to wait. @default nothing */
  readonly dependsOn?: readonly ITerraformDependable[];
}

export interface ClusterHealthGateProps extends GateOptions {
  /** The path of a kubeconfig, or its contents. A Terraform value is taken as the contents. */
  readonly kubeconfig: string;
  /** @default the kubeconfig's current context */
  readonly context?: string;
  /** Additional URLs of the API. Each must answer over verified TLS. @default only the kubeconfig's URL */
  readonly endpoints?: readonly string[];
  /** Names or addresses. @default the nodes that have the role */
  readonly controlPlaneNodes?: readonly string[];
  /** Dedicated etcd nodes, by name or address. @default the nodes that have only that role */
  readonly etcdNodes?: readonly string[];
  /** Names or addresses. @default every other node */
  readonly workerNodes?: readonly string[];
  /** The minor or exact version that the nodes must run. @default any */
  readonly version?: string;
  /** The gate runs again when any of these values changes. Server ids are a typical use. @default none */
  readonly triggers?: Readonly<Record<string, string>>;
}

/** @internal The cluster that a gate waits for, whether or not the library created it. */
export interface GateTarget extends Pick<
  BarrierProps,
  "settings" | "cloud" | "triggers" | "generation" | "kubeconfigPath"
> {
  readonly health: HealthSpec;
  readonly credentials: KubeCredentials;
  readonly credentialsElsewhere: (scope: Construct) => KubeCredentials;
  readonly expectation: () => Expectation;
  readonly timeoutMs?: number;
  readonly hint?: string;
  readonly managed?: () => DesiredState["managed"];
  readonly highAvailability?: boolean;
}

function externalTarget(gate: Construct, { dependsOn: _, ...props }: ClusterHealthGateProps): GateTarget {
  const spec = checkGateProps(gate.node.path, props);
  const { endpoints, controlPlaneNodes, etcdNodes, workerNodes, version, triggers } = spec;
  // The stack's state contains the kubeconfig's credentials.
  keepStatesPrivate(gate);
  const credentialsIn = externalCredentials(gate, spec.kubeconfig, spec.context);
  return {
    health: spec,
    credentials: credentialsIn(gate),
    credentialsElsewhere: credentialsIn,
    expectation: () => ({ endpoints, controlPlaneNodes, etcdNodes, workerNodes, version }),
    triggers,
  };
}

/** Waits for a healthy cluster, and makes whatever uses its `connection` or `kubeconfig` wait too. */
export class ClusterHealthGate extends Construct implements GatedAccess, ITerraformDependable {
  readonly connection: ClusterConnection;
  /** Sensitive. */
  readonly kubeconfig: string;
  /** Lets you list the gate in `dependsOn`. */
  readonly fqn: string;

  /** @internal */
  readonly barrier: Barrier;

  private readonly target: GateTarget;
  private readonly gated: GatedConnection;
  private readonly expectation: Expectation;
  private declaredStatus?: string;

  constructor(scope: Construct, id: string, props: ClusterHealthGateProps);
  /** @internal Creates a gate for one of the library's own clusters, which needs no kubeconfig. */
  constructor(scope: Construct, id: string, props: Pick<GateOptions, "dependsOn">, target: GateTarget);
  constructor(scope: Construct, id: string, props: Pick<GateOptions, "dependsOn">, ownTarget?: GateTarget) {
    super(scope, id);
    const target = (this.target = ownTarget ?? externalTarget(this, props as ClusterHealthGateProps));
    const { enabled, everyDeploy, timeouts, until, skip, minReadyWorkers, waitFor } = target.health;

    this.expectation = namedDocument(this, "expectation", () => {
      const expected = target.expectation();
      return { ...expected, until, skip, minReadyWorkers: expected.minReadyWorkers ?? minReadyWorkers, waitFor };
    });
    this.barrier = new Barrier(this, "Default", {
      enabled,
      everyDeploy,
      dependsOn: props.dependsOn,
      triggers: target.triggers,
      generation: target.generation,
      settings: target.settings,
      cloud: target.cloud,
      kubeconfigPath: target.kubeconfigPath,
      auth: target.credentials.login,
      timeoutMs: timeouts.read ?? target.timeoutMs ?? DEFAULT_WAIT_MS,
      wanted: () => ({ expectation: this.expectation, hint: target.hint, managed: target.managed?.() }),
    });
    this.gated = this.connectionFor(this, target, false);
    ({ connection: this.connection, kubeconfig: this.kubeconfig, fqn: this.fqn } = this.gated);
  }

  /** The cluster's health. If you use it, every plan reads it from the cluster. */
  get status(): HealthStatus {
    return new HealthStatus(this.liveStatus);
  }

  /** Makes every resource, data source and module in `scope` wait for the gate, in this stack or another. */
  protect(scope: IConstruct): void {
    this.gated.barrierIn(scope).protect(scope);
  }

  /** @internal An expression for the whole result of the status step. The step is declared on first use. */
  get liveStatus(): string {
    if (this.declaredStatus === undefined) {
      const { credentials, highAvailability } = this.target;
      const query = new ExternalStep(this, "status", "status", () => ({
        login: credentials.login,
        expectation: this.expectation,
        highAvailability,
      }));
      query.dependsOn = [addressOf(this.barrier.passed)];
      registerPlumbing(query);
      this.declaredStatus = named(query, "seen", expr`jsondecode(${query.answer("status")})`);
    }
    return this.declaredStatus;
  }

  /** @internal Returns a connection that waits for this gate, but uses other credentials. */
  connectionFor(
    owner: Construct,
    { credentials, credentialsElsewhere }: Pick<GateTarget, "credentials" | "credentialsElsewhere">,
    limited: boolean,
  ): GatedConnection {
    const { health, hint, generation, triggers } = this.target;
    return new GatedConnection(owner, {
      credentials,
      credentialsElsewhere,
      barrier: this.barrier,
      createsCluster: generation !== undefined,
      waitElsewhere: {
        enabled: health.enabled,
        everyDeploy: health.everyDeploy,
        timeoutMs: health.timeouts.read ?? DEFAULT_WAIT_MS,
        // This reference also makes CDKTF deploy the other stack after this one.
        triggers: { ...triggers, opened: this.barrier.opened.id },
        wanted: () => ({ expectation: this.expectation, hint, limited }),
      },
    });
  }
}
