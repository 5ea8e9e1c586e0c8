// Usage: tsx dev/tools/install.ts [TOOL...]
// Installs the named tools, or all tools and Terraform's providers, and prints where they are.
import { terraformEnvironment } from "./terraform-environment";
import { tool, TOOL_NAMES } from "./tool";

async function main(requested: readonly string[]): Promise<void> {
  const unknown = requested.filter((name) => !TOOL_NAMES.some((known) => known === name));
  if (unknown.length > 0) throw new Error(`Unknown tool ${unknown.join(", ")}. Choose from ${TOOL_NAMES.join(", ")}.`);
  const everything = requested.length === 0;
  const installs = TOOL_NAMES.filter((name) => everything || requested.includes(name)).map(async (name) => {
    console.log(`${name}: ${await tool(name)}`);
  });
  if (everything) installs.push(printTerraformConfiguration());
  await Promise.all(installs);
}

async function printTerraformConfiguration(): Promise<void> {
  console.log(`TF_CLI_CONFIG_FILE: ${String((await terraformEnvironment()).TF_CLI_CONFIG_FILE)}`);
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error((error as Error).message);
  process.exitCode = 1;
});
