// Reads and writes state through the Terraform CLI, so that any backend works.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { InputError } from "../util/input-error";

export type Values = Readonly<Record<string, unknown>>;

export interface Instance {
  readonly index_key?: string | number;
  readonly schema_version: number;
  readonly attributes: Values;
  readonly sensitive_attributes?: readonly unknown[];
}

export interface StateResource {
  readonly module?: string;
  readonly mode: string;
  readonly type: string;
  readonly name: string;
  readonly provider: string;
  readonly instances: Instance[];
}

export interface State {
  readonly version: number;
  readonly serial: number;
  readonly lineage: string;
  readonly resources: StateResource[];
}

export interface Change {
  readonly address: string;
  readonly mode: string;
  readonly type: string;
  readonly name: string;
  readonly index?: string | number;
  readonly provider_name: string;
  readonly schema_version: number;
  readonly action_reason?: string;
  readonly change: {
    readonly actions: readonly string[];
    /** Set if the resource exists in the cloud but not in the state. */
    readonly importing?: { readonly id: string };
    readonly before: Values | null;
    readonly after: Values;
    readonly after_unknown: Values;
    readonly after_sensitive: Values;
  };
}

export interface Plan {
  readonly changes: readonly Change[];
  /** The result of each external data source, by name. */
  readonly answers: ReadonlyMap<string, Readonly<Record<string, string>> | undefined>;
}

interface PlanJson {
  readonly prior_state?: {
    values?: { root_module: { resources?: readonly { name: string; values: { result?: Record<string, string> } }[] } };
  };
  readonly resource_changes?: readonly Omit<Change, "schema_version">[];
  readonly planned_values: { root_module: { resources?: readonly { address: string; schema_version: number }[] } };
}

export function instancesOf(state: State, { type, name }: { type: string; name: string }): Instance[] {
  const isIt = (each: StateResource): boolean => each.type === type && each.name === name;
  return state.resources.find((each) => !each.module && each.mode === "managed" && isIt(each))?.instances ?? [];
}

export class Terraform {
  constructor(
    private readonly directory: string,
    private readonly variables: NodeJS.ProcessEnv = {},
    /** CDKTF reads the same environment variable. */
    private readonly program = process.env.TERRAFORM_BINARY_NAME || "terraform",
  ) {}

  async init(): Promise<void> {
    await this.run(["init", "-input=false", "-no-color"]);
  }

  async pull(): Promise<State> {
    // If there is no state yet, Terraform and OpenTofu print nothing and exit with 0.
    const pulled = await this.run(["state", "pull"]);
    const state = (pulled.trim() ? JSON.parse(pulled) : {}) as Partial<State>;
    return { version: 4, serial: 0, resources: [], ...state, lineage: state.lineage || randomUUID() };
  }

  /** Terraform refuses the push if somebody else has written the state since `pull`. */
  async push(state: State): Promise<void> {
    await this.run(["state", "push", "-"], JSON.stringify({ ...state, serial: state.serial + 1 }));
  }

  async plan(targets: readonly string[]): Promise<Plan> {
    // A plan contains secrets, and Terraform can write it only to a file. Only the owner can enter this folder.
    const folder = mkdtempSync(join(tmpdir(), "kube-cluster-"));
    try {
      const file = join(folder, "plan");
      await this.run(["plan", `-out=${file}`, ...options(targets)]);
      const plan = JSON.parse(await this.run(["show", "-json", file])) as PlanJson;
      const planned = plan.planned_values.root_module.resources ?? [];
      const versions = new Map(planned.map(({ address, schema_version: version }) => [address, version]));
      const changes = (plan.resource_changes ?? [])
        .filter(({ mode }) => mode === "managed")
        .map((change) => ({ ...change, schema_version: versions.get(change.address) ?? 0 }));
      const known = plan.prior_state?.values?.root_module.resources ?? [];
      return { changes, answers: new Map(known.map(({ name, values }) => [name, values.result])) };
    } finally {
      rmSync(folder, { recursive: true, force: true });
    }
  }

  /** Returns the value of an expression, or undefined if Terraform does not know it yet. */
  async evaluate(expression: string): Promise<unknown> {
    const printed = await this.run(
      ["console", "-no-color"],
      `nonsensitive(sensitive(base64encode(jsonencode(${expression}))))\n`,
    );
    const base64 = /^"(.*)"$/m.exec(printed)?.[1];
    return base64 === undefined ? undefined : JSON.parse(Buffer.from(base64, "base64").toString());
  }

  /** Updates the state without changing any resource. */
  async refresh(targets: readonly string[]): Promise<void> {
    await this.run(["apply", "-refresh-only", "-auto-approve", ...options(targets)]);
  }

  private async run(args: readonly string[], input = ""): Promise<string> {
    const child = spawn(this.program, args, { cwd: this.directory, env: { ...process.env, ...this.variables } });
    child.stdin.on("error", () => undefined).end(input);
    const [output, errors, [code]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close").catch(() => {
        throw new InputError(`cannot run "${this.program}"; put it on PATH, or set TERRAFORM_BINARY_NAME`);
      }) as Promise<[number]>,
    ]);
    if (code !== 0) throw new Error(`${this.program} ${args[0] ?? ""} failed:\n${errors.trim()}`);
    return output;
  }
}

function options(targets: readonly string[]): string[] {
  return ["-input=false", "-no-color", ...targets.map((target) => `-target=${target}`)];
}
