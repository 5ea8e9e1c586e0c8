import { bundleOf } from "../../openstack/import/bundle";
import { findCluster } from "../../openstack/import/stack";
import { Terraform } from "../../tfstate/terraform-cli";
import { parseNamed, STACK_OPTION } from "./options";
import { writeOutputFile } from "./output-file";

const COMMAND = {
  name: "export",
  description: "Writes the bundle that `import` needs if the state is lost. It contains every key of the cluster.",
  options: {
    ...STACK_OPTION,
    output: { value: "FILE", help: "It must not exist; - is standard output. Default: NAME.bundle.json" },
  },
} as const;

export async function run(args: string[]): Promise<number> {
  const values = parseNamed(COMMAND, args);
  if (!values) return 0;
  const { name, dir, output = `${name}.bundle.json` } = values;
  const stack = findCluster(name, dir);
  const terraform = new Terraform(stack.directory);
  await terraform.init();
  const text = `${JSON.stringify(bundleOf(name, stack, await terraform.pull()), null, 2)}\n`;
  if (output === "-") {
    process.stdout.write(text);
    return 0;
  }
  writeOutputFile(output, text);
  process.stderr.write(`Wrote ${output}. It contains every key of the cluster: keep it as safe as the state.\n`);
  return 0;
}
