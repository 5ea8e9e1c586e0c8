import { type IResolveContext, TerraformElement, TerraformStack, Token } from "cdktf";
import { Construct, type IConstruct } from "constructs";
import type { Login } from "../../lib/model/steps";
import { concealed, deferred, expr, resolveIn } from "../terraform/expression";
import { Barrier, type BarrierProps, markAsPlumbing } from "./barrier";
import type { ClusterConnection, GatedAccess } from "./connection";

type Field = keyof ClusterConnection;

/** Credentials that wait for nothing. */
export interface Keys {
  readonly login: Login;
  readonly fields: Readonly<Partial<Record<Field, string>>>;
  readonly kubeconfig: string;
}

export interface DoorwayProps {
  readonly barrier: Barrier;
  readonly keys: Keys;
  /** True when this stack makes the cluster, so that on its first plan a provider must see every field as unknown. */
  readonly makesCluster: boolean;
  /** For another stack. `scope` is in that stack. */
  readonly keysElsewhere: (scope: Construct) => Keys;
  /** How the gate that another stack gets for itself waits. */
  readonly waitElsewhere: Omit<BarrierProps, "login">;
}

const PUBLIC_FIELDS: readonly string[] = ["host", "tlsServerName", "insecure"];
const NOT_TEXT: readonly string[] = ["insecure", "exec"];

interface Side {
  readonly barrier: Barrier;
  readonly values: Readonly<Record<string, string>>;
}

/** Hands out values that wait for a gate. Another stack that uses one gets a gate of its own, since it is deployed later. */
export class Doorway implements GatedAccess {
  readonly connection: ClusterConnection;
  readonly kubeconfig: string;
  /** The address for `dependsOn`, in whichever stack uses it. */
  readonly fqn: string;
  private readonly sides = new Map<TerraformStack, Side>();

  constructor(
    private readonly owner: Construct,
    private readonly props: DoorwayProps,
  ) {
    const { barrier, keys, makesCluster } = props;
    this.sides.set(TerraformStack.of(barrier), sideOf(barrier, keys, makesCluster));
    const value = (name: string): unknown => {
      const token = deferred((context) => {
        const gated = this.sideFor(context).values[name];
        return name === "exec" ? execBlock(gated) : gated;
      });
      return NOT_TEXT.includes(name) ? token : Token.asString(token);
    };
    this.connection = Object.fromEntries(Object.keys(keys.fields).map((name) => [name, value(name)])) as never;
    this.kubeconfig = value("kubeconfig") as string;
    this.fqn = value("fqn") as string;
  }

  barrierIn(scope: IConstruct): Barrier {
    return this.sideIn(TerraformStack.of(scope)).barrier;
  }

  private sideFor(context: IResolveContext): Side {
    const stack = TerraformStack.of(context.scope);
    const isNew = !this.sides.has(stack);
    const side = this.sideIn(stack);
    // CDKTF links stacks while it prepares them, and has already listed the blocks that it will prepare.
    if (isNew && context.preparing) {
      for (const construct of side.barrier.node.scope?.node.findAll() ?? []) {
        if (TerraformElement.isTerraformElement(construct)) resolveIn(stack, construct.toTerraform(), true);
      }
    }
    return side;
  }

  private sideIn(stack: TerraformStack): Side {
    let side = this.sides.get(stack);
    if (!side) {
      const scope = new Construct(stack, `gate-of-${this.owner.node.path.replaceAll("/", "-")}`);
      markAsPlumbing(scope);
      const keys = this.props.keysElsewhere(scope);
      side = sideOf(new Barrier(scope, "Default", { ...this.props.waitElsewhere, login: keys.login }), keys, false);
      this.sides.set(stack, side);
    }
    return side;
  }
}

/** The kubernetes provider takes `exec` as a block, which Terraform must see spelled out. */
function execBlock(exec: unknown): object {
  return Object.fromEntries(["api_version", "command", "args", "env"].map((key) => [key, expr`${exec}[${key}]`]));
}

function sideOf(barrier: Barrier, { fields, kubeconfig }: Keys, unknownAtFirst: boolean): Side {
  const gated = Object.entries({ ...fields, kubeconfig }).map(([name, value]): [string, string] => {
    const waiting = unknownAtFirst ? barrier.afterOpening(value) : barrier.behind(value);
    return [name, PUBLIC_FIELDS.includes(name) ? waiting : concealed(waiting)];
  });
  return { barrier, values: { ...Object.fromEntries(gated), fqn: barrier.opened.fqn } };
}
