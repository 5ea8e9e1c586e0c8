import { type IResolveContext, TerraformElement, TerraformStack, Token } from "cdktf";
import { Construct, type IConstruct } from "constructs";
import type { KubeAuth } from "../../lib/model/steps";
import { deferred, expr, resolveIn, sensitive } from "../terraform/expression";
import { registerPlumbing } from "../terraform/plumbing";
import { Barrier, type BarrierProps } from "./barrier";
import type { ClusterConnection, GatedAccess } from "./connection";

type Field = keyof ClusterConnection;

/** Credentials that wait for nothing. */
export interface KubeCredentials {
  readonly login: KubeAuth;
  readonly fields: Readonly<Partial<Record<Field, string>>>;
  readonly kubeconfig: string;
}

export interface GatedConnectionProps {
  readonly barrier: Barrier;
  readonly credentials: KubeCredentials;
  /** True when this stack makes the cluster, so that on its first plan a provider must see every field as unknown. */
  readonly createsCluster: boolean;
  /** For another stack. `scope` is in that stack. */
  readonly credentialsElsewhere: (scope: Construct) => KubeCredentials;
  /** How the gate that another stack gets for itself waits. */
  readonly waitElsewhere: Omit<BarrierProps, "auth">;
}

const PUBLIC_FIELDS: readonly string[] = ["host", "tlsServerName", "insecure"];
const NOT_TEXT: readonly string[] = ["insecure", "exec"];

interface StackBinding {
  readonly barrier: Barrier;
  readonly values: Readonly<Record<string, string>>;
}

/** Hands out values that wait for a gate. Another stack that uses one gets a gate of its own, since it is deployed later. */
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
    // CDKTF links stacks while it prepares them, and has already listed the blocks that it will prepare.
    if (isNew && context.preparing) {
      for (const construct of binding.barrier.node.scope?.node.findAll() ?? []) {
        if (TerraformElement.isTerraformElement(construct)) resolveIn(stack, construct.toTerraform(), true);
      }
    }
    return binding;
  }

  private bindingIn(stack: TerraformStack): StackBinding {
    let binding = this.bindings.get(stack);
    if (!binding) {
      const scope = new Construct(stack, `gate-of-${this.owner.node.path.replaceAll("/", "-")}`);
      registerPlumbing(scope);
      const credentials = this.props.credentialsElsewhere(scope);
      binding = bind(
        new Barrier(scope, "Default", { ...this.props.waitElsewhere, auth: credentials.login }),
        credentials,
        false,
      );
      this.bindings.set(stack, binding);
    }
    return binding;
  }
}

/** The kubernetes provider takes `exec` as a block, which Terraform must see spelled out. */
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
