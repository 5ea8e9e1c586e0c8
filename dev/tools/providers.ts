import { rename, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { goModules } from "./go";
import { installPackage, type Source } from "./package";
import { conda } from "./package-managers";
import { PLATFORM } from "./platform";
import { run } from "./run";
import { tool } from "./tool";

/** Apart from OpenStack's, these are the exact versions that the published @cdktf bindings require. */
export const PROVIDERS = {
  openstack: { source: "terraform-provider-openstack/openstack", version: "3.4.0" },
  null: { source: "hashicorp/null", version: "3.2.4" },
  local: { source: "hashicorp/local", version: "2.6.1" },
  external: { source: "hashicorp/external", version: "2.3.5" },
  helm: { source: "hashicorp/helm", version: "3.1.1" },
  kubernetes: { source: "hashicorp/kubernetes", version: "2.38.0" },
  tls: { source: "hashicorp/tls", version: "4.1.0" },
} as const;

export type ProviderName = keyof typeof PROVIDERS;

export const PROVIDER_NAMES = Object.keys(PROVIDERS) as readonly ProviderName[];

/** The folder that holds the provider's program. */
export async function installProvider(name: ProviderName): Promise<string> {
  const { version } = PROVIDERS[name];
  const directory = await installPackage({
    id: `terraform-provider-${name}-${version}`,
    sources: [name === "openstack" ? openStackModule() : conda([`terraform-provider-${name}=${version}`]), init(name)],
    advice: `Put ${name === "openstack" ? "Go" : "micromamba"} on PATH, or let Terraform reach its registry.`,
  });
  return join(directory, programFolder(name));
}

// conda-forge's layout, which the other sources follow.
function programFolder(name: ProviderName): string {
  return join("plugins", "registry.terraform.io", PROVIDERS[name].source, PROVIDERS[name].version, PLATFORM);
}

// conda-forge's build of this provider is years old.
function openStackModule(): Source {
  const module = "github.com/terraform-provider-openstack/terraform-provider-openstack/v3";
  const version = `v${PROVIDERS.openstack.version}`;
  const program = join(programFolder("openstack"), `terraform-provider-openstack_${version}`);
  return goModules({ modules: { [module]: version }, programs: { [program]: module } });
}

// Terraform checks the maker's signature on what it downloads.
function init(name: ProviderName): Source {
  return {
    name: "terraform init",
    async install(directory) {
      const configuration = { terraform: { required_providers: { [name]: PROVIDERS[name] } } };
      await writeFile(join(directory, "main.tf.json"), JSON.stringify(configuration));
      await run(await tool("terraform"), ["init", "-input=false", "-no-color"], { cwd: directory });
      await rename(join(directory, ".terraform", "providers"), join(directory, "plugins"));
    },
  };
}
