import { type IResolveContext, TerraformElement, TerraformStack, Token } from "cdktf";
import { Construct, type IConstruct } from "constructs";
import type { KubeAuth } from "../../lib/model/steps";
import { deferred, expr, resolveIn, sensitive } from "../terraform/expression";
import { registerPlumbing } from "../terraform/plumbing";
import { Barrier, type BarrierProps } from "./barrier";
import type { ClusterConnection, GatedAccess } from "./connection";

export interface KubeCredentials {
  readonly login: KubeAuth;
  readonly fields: Readonly<Partial<Record<keyof ClusterConnection, string>>>;
  readonly kubeconfig: string;
}

export interface GatedConnectionProps {
  readonly barrier: Barrier;
  readonly credentials: KubeCredentials;
  /** Whether this stack creates the cluster. If so, providers must see every field as unknown in the first plan. */
  readonly createsCluster: boolean;
  readonly credentialsElsewhere: (scope: Construct) => KubeCredentials;
  /** The settings of the barrier that is added to another stack. */
  readonly waitElsewhere: Omit<BarrierProps, "auth">;
}

const PUBLIC_FIELDS: readonly string[] = ["host", "tlsServerName", "insecure"];
const NOT_TEXT: readonly string[] = ["insecure", "exec"];

interface StackBinding {
  readonly barrier: Barrier;
  readonly values: Readonly<Record<string, string>>;
}

/** Provides values that wait for a gate. Another stack that uses one is deployed later, so it gets its own barrier. */
export class GatedConnection implements GatedAccess {
  readonly connection: ClusterConnection;
  readonly kubeconfig: string;
  /** The address for `dependsOn`, in whichever stack uses it. */
  readonly fqn: string;
  private readonly bindings = new Map<TerraformStack, StackBinding>();

  constructor(
    private readonly owner: Construct,
    private readonly props: GatedConnectionProps,
  ) {
    const { barrier, credentials, createsCluster } = props;
    this.bindings.set(TerraformStack.of(barrier), bind(barrier, credentials, createsCluster));
    const value = (name: string): unknown => {
      const token = deferred((context) => {
        const gated = this.bindingFor(context).values[name];
        return name === "exec" ? execBlock(gated) : gated;
      });
      return NOT_TEXT.includes(name) ? token : Token.asString(token);
    };
    this.connection = Object.fromEntries(Object.keys(credentials.fields).map((name) => [name, value(name)])) as never;
    this.kubeconfig = value("kubeconfig") as string;
    this.fqn = value("fqn") as string;
  }

  barrierIn(scope: IConstruct): Barrier {
    return this.bindingIn(TerraformStack.of(scope)).barrier;
  }

  private bindingFor(context: IResolveContext): StackBinding {
    const stack = TerraformStack.of(context.scope);
    const isNew = !this.bindings.has(stack);
    const binding = this.bindingIn(stack);
    // CDKTF creates cross-stack references while it prepares a stack, but it listed the blocks before these were added.
    if (isNew && context.preparing) {
      for (const construct of binding.barrier.node.scope?.node.findAll() ?? []) {
        if (TerraformElement.isTerraformElement(construct)) resolveIn(stack, construct.toTerraform(), true);
      }
    }
    return binding;
  }

  private bindingIn(stack: TerraformStack): StackBinding {
    const existing = this.bindings.get(stack);
    if (existing) return existing;
    const scope = new Construct(stack, `gate-of-${this.owner.node.path.replaceAll("/", "-")}`);
    registerPlumbing(scope);
    const credentials = this.props.credentialsElsewhere(scope);
    const barrier = new Barrier(scope, "Default", { ...this.props.waitElsewhere, auth: credentials.login });
    const binding = bind(barrier, credentials, false);
    this.bindings.set(stack, binding);
    return binding;
  }
}

/** The kubernetes provider takes `exec` as a block, so each attribute must be written out. */
function execBlock(exec: unknown): object {
  return Object.fromEntries(["api_version", "command", "args", "env"].map((key) => [key, expr`${exec}[${key}]`]));
}

function bind(barrier: Barrier, { fields, kubeconfig }: KubeCredentials, unknownAtFirst: boolean): StackBinding {
  const gated = Object.entries({ ...fields, kubeconfig }).map(([name, value]): [string, string] => {
    const waiting = unknownAtFirst ? barrier.unknownUntilOpened(value) : barrier.knownButGated(value);
    return [name, PUBLIC_FIELDS.includes(name) ? waiting : sensitive(waiting)];
  });
  return { barrier, values: { ...Object.fromEntries(gated), fqn: barrier.opened.fqn } };
}
