import { rmSync } from "node:fs";
import { join } from "node:path";
import type { RunResult } from "../../dev/tools";

export interface Change {
  readonly address: string;
  /** Such as `["create"]`, or `["delete", "create"]` for a replacement. */
  readonly actions: readonly string[];
}

/** The part of `terraform show -json` that tests read. */
export interface PlanJson {
  readonly resource_changes?: readonly {
    readonly address: string;
    readonly mode: "managed" | "data";
    readonly type: string;
    readonly change: {
      readonly actions: readonly string[];
      readonly before: Record<string, unknown> | null;
      readonly after: Record<string, unknown> | null;
    };
  }[];
}

export interface Plan {
  /** Terraform's own verdict, which also counts outputs and deferred reads. */
  readonly empty: boolean;
  /** The managed resources that would change. */
  readonly changes: readonly Change[];
  /** What a person would see. */
  readonly output: string;
  readonly json: PlanJson;
}

const PLAN_FILE = "saved.tfplan";
const EXIT_CODE_FOR_CHANGES = 2;

/** Terraform in one stack's folder. Each command runs `init` first if needed; all but `tryRun` reject on failure. */
export class TerraformCommands {
  private initialized?: Promise<RunResult>;

  constructor(
    readonly directory: string,
    private readonly execute: (args: readonly string[]) => Promise<RunResult>,
  ) {}

  init(): Promise<RunResult> {
    return (this.initialized ??= this.execute(["init", "-no-color"]).then((result) => succeeded("init", result)));
  }

  validate(): Promise<RunResult> {
    return this.run("validate", "-no-color");
  }

  async plan(...args: string[]): Promise<Plan> {
    const planned = await this.tryRun("plan", "-no-color", "-detailed-exitcode", `-out=${PLAN_FILE}`, ...args);
    if (planned.exitCode !== EXIT_CODE_FOR_CHANGES) succeeded("plan", planned);
    const json = JSON.parse((await this.run("show", "-json", PLAN_FILE)).stdout) as PlanJson;
    // A saved plan holds secrets, and tests search the synthesized folder for those.
    rmSync(join(this.directory, PLAN_FILE));
    const changes = (json.resource_changes ?? [])
      .filter(({ mode, change }) => mode === "managed" && !change.actions.includes("no-op"))
      .map(({ address, change }) => ({ address, actions: change.actions }));
    return { empty: planned.exitCode === 0, changes, output: planned.output, json };
  }

  apply(...args: string[]): Promise<RunResult> {
    return this.run("apply", "-no-color", "-auto-approve", ...args);
  }

  destroy(...args: string[]): Promise<RunResult> {
    return this.run("destroy", "-no-color", "-auto-approve", ...args);
  }

  /** Every output's value by name, sensitive ones included. */
  async outputs<T = Record<string, unknown>>(): Promise<T> {
    const outputs = JSON.parse((await this.run("output", "-json")).stdout) as Record<string, { value: unknown }>;
    return Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value])) as T;
  }

  async run(...args: string[]): Promise<RunResult> {
    return succeeded(args.join(" "), await this.tryRun(...args));
  }

  async tryRun(...args: string[]): Promise<RunResult> {
    await this.init();
    return this.execute(args);
  }
}

function succeeded(command: string, result: RunResult): RunResult {
  if (result.exitCode !== 0) throw new Error(`terraform ${command} exited with ${result.exitCode}:\n${result.output}`);
  return result;
}
