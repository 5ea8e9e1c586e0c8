import { TerraformElement, TerraformProvider, type TerraformStack } from "cdktf";
import { resolveIn } from "../terraform/expression";

export interface Block {
  readonly element: TerraformElement;
  readonly kind: "resource" | "data" | "module" | "provider" | "locals";
  readonly address: string;
  /** Its configuration, as JSON. */
  readonly text: string;
  readonly providers: readonly string[];
  /** True for a module that names no providers, and therefore inherits all default providers. */
  readonly inheritsProviders: boolean;
  readonly createsBeforeDestroy: boolean;
}

interface Body {
  readonly provider?: string;
  readonly providers?: Record<string, string>;
  readonly lifecycle?: { readonly create_before_destroy?: boolean };
}

const ADDRESS = /(?<![\w.-])(?:data\.)?[A-Za-z_][\w-]*\.[A-Za-z_][\w-]*/g;

function blockOf(element: TerraformElement): Block | undefined {
  const config = resolveIn(element, element.toTerraform()) as Record<string, Record<string, unknown> | undefined>;
  const kind = (["resource", "data", "module", "provider", "locals"] as const).find((key) => config[key]);
  if (!kind) return undefined;
  const [[first, inner] = ["", {}]] = Object.entries(config[kind] ?? {});
  const isTyped = kind === "resource" || kind === "data";
  const [[name, body] = ["", {}]] = isTyped
    ? Object.entries(inner as Record<string, Body>)
    : [[first, inner as Body] as const];
  const address = {
    resource: `${first}.${name}`,
    data: `data.${first}.${name}`,
    module: `module.${name}`,
    locals: `local.${name}`,
    provider: `provider.${TerraformProvider.isTerraformProvider(element) ? element.fqn : ""}`,
  }[kind];
  const passedToModule = kind === "module" ? Object.values(body.providers ?? {}) : [];
  const providers = isTyped ? [body.provider ?? first.split("_")[0]] : passedToModule;
  return {
    element,
    kind,
    address,
    // The key "//" contains the construct's path and stack trace.
    text: JSON.stringify([body], (key, value: unknown) => (key === "//" ? undefined : value)),
    providers: providers.map((provider) => `provider.${provider ?? ""}`),
    inheritsProviders: kind === "module" && providers.length === 0,
    createsBeforeDestroy: kind === "resource" && body.lifecycle?.create_before_destroy === true,
  };
}

/** The dependency graph of a stack, read from the configuration that Terraform will get. */
export class References {
  readonly blocks: readonly Block[];
  private readonly uses = new Map<string, Set<string>>();
  private readonly usedBy = new Map<string, Set<string>>();

  constructor(stack: TerraformStack) {
    const elements = stack.node.findAll().filter((construct) => TerraformElement.isTerraformElement(construct));
    this.blocks = elements.flatMap((element) => blockOf(element) ?? []);
    for (const { address, text, providers } of this.blocks) {
      for (const used of [...(text.match(ADDRESS) ?? []), ...providers]) this.add(address, used);
    }
  }

  add(user: string, used: string): void {
    this.uses.set(user, (this.uses.get(user) ?? new Set<string>()).add(used));
    this.usedBy.set(used, (this.usedBy.get(used) ?? new Set<string>()).add(user));
  }

  upstreamOf(address: string): Set<string> {
    return follow(this.uses, address);
  }

  downstreamOf(address: string): Set<string> {
    return follow(this.usedBy, address);
  }
}

function follow(edges: ReadonlyMap<string, ReadonlySet<string>>, start: string): Set<string> {
  const reached = new Set([start]);
  for (const address of reached) for (const next of edges.get(address) ?? []) reached.add(next);
  return reached;
}
