import { ExternalProvider } from "@cdktf/provider-external/lib/provider";
import { LocalProvider } from "@cdktf/provider-local/lib/provider";
import { NullProvider } from "@cdktf/provider-null/lib/provider";
import { TerraformElement, type TerraformProvider, type TerraformResource, TerraformStack } from "cdktf";
import type { Construct } from "constructs";

const PROVIDERS = { external: ExternalProvider, local: LocalProvider, null: NullProvider };

/**
 * Makes a provider available without configuring it. A configuration would clash with the user's own, and an aliased
 * one would be missed when the cluster is taken out of the code.
 */
export function requireProvider(scope: Construct, name: keyof typeof PROVIDERS): void {
  const stack = TerraformStack.of(scope);
  const id = `kube-cluster-${name}-provider`;
  if (stack.node.tryFindChild(id)) return;
  const provider: TerraformProvider = new PROVIDERS[name](stack, id);
  const { terraform } = provider.toTerraform() as { terraform: object };
  const usersOwn = (other: TerraformProvider): boolean => other !== provider && other.terraformResourceType === name;
  provider.toTerraform = provider.toHclTerraform = (): object =>
    stack.allProviders().some(usersOwn) ? {} : { terraform };
}

class NullProviderAlias extends TerraformElement {
  constructor(
    scope: Construct,
    readonly alias: string,
  ) {
    super(scope, `kube-cluster-alias-${alias}`);
  }

  override toTerraform(): object {
    return { provider: { null: [{ alias: this.alias }] } };
  }
}

/**
 * Makes a plan fail while a `null_resource` is in the state but no longer in the code. Terraform runs no destroy
 * provisioner then, but it does insist on the resource's provider configuration, and its error prints the alias.
 * So `instruction` becomes the alias: it tells the user what to do first, and must be unique within the stack.
 */
export function requireBeforeRemoval(resource: TerraformResource, instruction: string): void {
  const stack = TerraformStack.of(resource);
  const alias = instruction.replace(/[^\w-]+/g, "_");
  if (!stack.node.tryFindChild(`kube-cluster-alias-${alias}`)) new NullProviderAlias(stack, alias);
  resource.addOverride("provider", `null.${alias}`);
}
