import { parseArgs } from "node:util";
import { parseDuration } from "../../util/duration";
import { InputError } from "../../util/input-error";

interface Option {
  /** The placeholder that the help shows for the value. An option without a value is a switch. */
  readonly value?: string;
  /** The option may be repeated, and takes comma-separated values. */
  readonly list?: true;
  /** Refuses an empty value, which is usually a shell variable that is not set. The text says what to give instead. */
  readonly needs?: string;
  readonly help: string;
}

export type Options = Readonly<Record<string, Option>>;

export type OptionValues<T extends Options> = {
  readonly [Name in keyof T]?: T[Name] extends { list: true }
    ? string[]
    : T[Name] extends { value: string }
      ? string
      : boolean;
};

interface CommandHelp<T extends Options> {
  readonly name: string;
  readonly description: string;
  readonly options: T;
}

export const CLOUD_OPTION = {
  cloud: { value: "NAME", help: "An entry of clouds.yaml. Default: OS_CLOUD, or the OS_* variables" },
} as const satisfies Options;

export const STACK_OPTION = {
  dir: { value: "FOLDER", help: "The app's folder, or that of its synthesized stack. Default: the current one" },
} as const satisfies Options;

/** Parses a command's options. For --help, it prints the help and returns undefined. Throws InputError. */
export function parseOptions<T extends Options>(command: CommandHelp<T>, args: string[]): OptionValues<T> | undefined {
  if (args.includes("--help") || args.includes("-h")) {
    process.stdout.write(helpText(command));
    return undefined;
  }
  const values = readValues(command, args);
  for (const [name, { needs }] of Object.entries(command.options)) {
    if (needs && values[name] === "")
      throw new InputError(`--${name}: "" is not valid; give ${needs}, or leave the option out`);
  }
  return values as OptionValues<T>;
}

function readValues(command: CommandHelp<Options>, args: string[]): Record<string, unknown> {
  const options = Object.fromEntries(
    Object.entries(command.options).map(([name, { value, list = false }]) => {
      return [name, { type: value ? ("string" as const) : ("boolean" as const), multiple: list }];
    }),
  );
  try {
    const entries = Object.entries(parseArgs({ args, options }).values).map(([name, value]) => {
      return [name, Array.isArray(value) ? value.flatMap((item) => String(item).split(/\s*,\s*/)) : value];
    });
    return Object.fromEntries(entries) as Record<string, unknown>;
  } catch (error) {
    throw new InputError(`${(error as Error).message}\nSee kube-cluster ${command.name} --help.`);
  }
}

/** Parses `NAME [options]`, where NAME is the `subject`'s. For --help, it prints the help and returns undefined. */
export function parseNamed<T extends Options>(
  command: CommandHelp<T>,
  args: string[],
  subject: "cluster" | "node" = "cluster",
): (OptionValues<T> & { readonly name: string }) | undefined {
  const [name = "", ...rest] = args;
  const isNamed = name !== "" && !name.startsWith("-");
  const help = { ...command, name: `${command.name} ${subject === "node" ? "NODE" : "NAME"}` };
  if (!isNamed && !args.some((word) => word === "--help" || word === "-h")) {
    throw new InputError(`the ${subject}'s name must come first: kube-cluster ${help.name} [options]`);
  }
  const values = parseOptions(help, isNamed ? rest : args);
  return values && { ...values, name };
}

export function durationOption(name: string, text: string): number {
  const duration = parseDuration(text);
  if (duration !== undefined) return duration;
  throw new InputError(`--${name}: "${text}" is not valid; use a duration with a unit, such as 90s, 10m or 2h45m`);
}

function helpText({ name, description, options }: CommandHelp<Options>): string {
  const rows = Object.entries(options).map(([option, { value = "", help }]) => ({
    usage: `--${option} ${value}`,
    help,
  }));
  const width = Math.max(...rows.map(({ usage }) => usage.length));
  const lines = rows.map(({ usage, help }) => `  ${usage.padEnd(width)}  ${help}`);
  return [`Usage: kube-cluster ${name} [options]`, "", description, "", ...lines, ""].join("\n");
}
