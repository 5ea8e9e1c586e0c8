import { InputError } from "../../util/input-error";
import { type CommandHelp, type Options, type OptionValues, parseOptions } from "./options";

export const CLOUD_OPTION = {
  cloud: { value: "NAME", help: "An entry of clouds.yaml. Default: OS_CLOUD, or the OS_* variables" },
} as const satisfies Options;

export const STACK_OPTION = {
  dir: { value: "FOLDER", help: "The app's folder, or that of its synthesized stack. Default: the current one" },
} as const satisfies Options;

/** Parses `NAME [options]`, where NAME is the cluster's name. For --help, it prints the help and returns undefined. */
export function parseNamed<T extends Options>(
  command: CommandHelp<T>,
  args: string[],
): (OptionValues<T> & { readonly name: string }) | undefined {
  const [name = "", ...rest] = args;
  const isNamed = name !== "" && !name.startsWith("-");
  const help = { ...command, name: `${command.name} NAME` };
  if (!isNamed && !args.some((word) => word === "--help" || word === "-h")) {
    throw new InputError(`the cluster's name must come first: kube-cluster ${help.name} [options]`);
  }
  const values = parseOptions(help, isNamed ? rest : args);
  return values && { ...values, name };
}
