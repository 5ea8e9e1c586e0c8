import { parseArgs } from "node:util";
import { parseDuration } from "../../util/duration";
import { InputError } from "../../util/input-error";

export interface Option {
  /** The placeholder that the help shows for the value. An option without a value is a switch. */
  readonly value?: string;
  /** The option may be repeated, and takes comma-separated values. */
  readonly list?: true;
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

export interface CommandHelp<T extends Options> {
  readonly name: string;
  readonly description: string;
  readonly options: T;
}

/** Parses a command's options. For --help, it prints the help and returns undefined. Throws InputError. */
export function parseOptions<T extends Options>(command: CommandHelp<T>, args: string[]): OptionValues<T> | undefined {
  if (args.includes("--help") || args.includes("-h")) {
    process.stdout.write(helpText(command));
    return undefined;
  }
  const options = Object.fromEntries(
    Object.entries(command.options).map(([name, { value, list = false }]) => {
      return [name, { type: value ? ("string" as const) : ("boolean" as const), multiple: list }];
    }),
  );
  try {
    const entries = Object.entries(parseArgs({ args, options }).values).map(([name, value]) => {
      return [name, Array.isArray(value) ? value.flatMap((item) => String(item).split(/\s*,\s*/)) : value];
    });
    return Object.fromEntries(entries) as OptionValues<T>;
  } catch (error) {
    throw new InputError(`${(error as Error).message}\nSee kube-cluster ${command.name} --help.`);
  }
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
