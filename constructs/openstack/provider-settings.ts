import { type TerraformProvider, TerraformStack } from "cdktf";
import type { Construct } from "constructs";
import type { ProviderSettings } from "../../lib/openstack/api";
import type { OpenStackProps } from "./common";

/** For a step that calls OpenStack itself. Call it at synth, since the provider may be declared after the cluster. */
export function providerSettings(scope: Construct, { provider }: OpenStackProps): ProviderSettings {
  const isDefault = (each: TerraformProvider): boolean => each.terraformResourceType === "openstack" && !each.alias;
  const block = provider ?? TerraformStack.of(scope).allProviders().find(isDefault);
  const { cloud, authUrl, region, endpointType, cacertFile, insecure } = (block ?? {}) as ProviderSettings;
  return { cloud, authUrl, region, endpointType, cacertFile, insecure };
}
