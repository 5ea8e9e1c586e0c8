import { mkdir, readdir, symlink, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { cached, entryPath, fingerprint } from "./cache";
import { PLATFORM } from "./platform";
import { installProvider, PROVIDER_NAMES, type ProviderName, PROVIDERS } from "./providers";
import { tool } from "./tool";

// Terraform and OpenTofu each look a provider up under their own registry's name.
const REGISTRY_NAMES = ["registry.terraform.io", "registry.opentofu.org"];

/** Variables to add to the environment, with which cdktf, Terraform and OpenTofu work offline with `providers`. */
export async function terraformEnvironment(
  providers: readonly ProviderName[] = PROVIDER_NAMES,
): Promise<Record<string, string>> {
  const [terraform, installed] = await Promise.all([
    tool("terraform"),
    Promise.all(providers.map(async (name) => ({ name, folder: await installProvider(name) }))),
  ]);
  const id = `terraform-mirror-${fingerprint(JSON.stringify([terraform, installed]))}`;
  const directory = await cached(id, async (staging) => {
    // A folder of its own, so that putting it first on PATH shadows nothing else.
    await mkdir(join(staging, "bin"));
    await symlink(terraform, join(staging, "bin", "terraform"));
    for (const { name, folder } of installed) await addToMirror(join(staging, "mirror"), name, folder);
    await writeFile(join(staging, "cli.tfrc"), cliConfiguration(join(entryPath(id), "mirror")));
  });
  return {
    PATH: [join(directory, "bin"), process.env.PATH].join(delimiter),
    TF_CLI_CONFIG_FILE: join(directory, "cli.tfrc"),
    // Turns off Terraform's version check and cdktf's telemetry.
    CHECKPOINT_DISABLE: "1",
    // Turns off cdktf's check for a newer cdktf.
    DISABLE_VERSION_CHECK: "1",
  };
}

// The unpacked layout, which `init` links to instead of copying.
async function addToMirror(mirror: string, name: ProviderName, folder: string): Promise<void> {
  for (const registry of REGISTRY_NAMES) {
    const target = join(mirror, registry, PROVIDERS[name].source, PROVIDERS[name].version, PLATFORM);
    await mkdir(target, { recursive: true });
    for (const file of await readdir(folder)) await symlink(join(folder, file), join(target, file));
  }
}

function cliConfiguration(mirror: string): string {
  return `provider_installation {\n  filesystem_mirror {\n    path = ${JSON.stringify(mirror)}\n  }\n}\n`;
}
