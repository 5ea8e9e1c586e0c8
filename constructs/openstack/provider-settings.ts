import { type TerraformProvider, TerraformStack, Token } from "cdktf";
import type { Construct } from "constructs";
import {
  namesTheUser,
  PROJECT_VARIABLES,
  type ProviderSettings,
  SECRET_VARIABLES,
  USER_VARIABLES,
} from "../../lib/openstack/api/provider-login";
import { isToken } from "../../lib/util/tokens";
import { deferred, hasTemplate } from "../terraform/expression";
import type { OpenStackProps } from "./common";

const ALWAYS = ["cloud", "authUrl", "region", "endpointType", "endpointOverrides", "cacertFile", "insecure"];

/** Terraform evaluates a literal `${...}` in the provider's block, so a step must get the evaluated value too. */
function evaluated(value: unknown): unknown {
  return typeof value === "string" && hasTemplate(value) ? Token.asString(deferred(() => value)) : value;
}

/** `key` is either a file name or the key itself. A Terraform value could be either, so it counts as a key. */
function mayBeKey(key: unknown): boolean {
  return typeof key === "string" && (Token.isUnresolved(evaluated(key)) || /-----|\n/.test(key));
}

function providerBlock(scope: Construct, { provider }: OpenStackProps): Record<string, unknown> {
  const isDefault = (each: TerraformProvider): boolean => each.terraformResourceType === "openstack" && !each.alias;
  return (provider ?? TerraformStack.of(scope).allProviders().find(isDefault) ?? {}) as Record<string, unknown>;
}

/** Returns the settings for a step that calls OpenStack. Call it at synth, when every provider has been declared. */
export function providerSettings(scope: Construct, props: OpenStackProps): ProviderSettings {
  const block = providerBlock(scope, props);
  const secretArgument = Object.keys(SECRET_VARIABLES).find((name) => block[name]);
  const names = [
    ...ALWAYS,
    ...Object.keys(PROJECT_VARIABLES),
    // The step cannot get the block's secret, and trying the environment's password could lock its user out.
    ...(secretArgument ? [] : Object.keys(USER_VARIABLES)),
    ...(mayBeKey(block.key) ? [] : ["cert", "key"]),
  ];
  const settings = Object.fromEntries(names.map((name) => [name, evaluated(block[name])]));
  return { ...settings, secretArgument } as ProviderSettings;
}

function containsToken(value: unknown): boolean {
  return isToken(value) || (typeof value === "object" && value !== null && Object.values(value).some(containsToken));
}

/** A destroy provisioner cannot read Terraform values, so it gets only the names of the arguments that contain one. */
export function providerSettingsForDestroy(scope: Construct, props: OpenStackProps): ProviderSettings {
  const all = Object.entries(providerSettings(scope, props));
  const unknown = all.filter(([, value]) => containsToken(value)).map(([name]) => name);
  // When `cloud` is set, the provider ignores the arguments that name the user.
  const isIgnored = (name: string): boolean => unknown.includes("cloud") && namesTheUser(name);
  return { ...Object.fromEntries(all.filter(([name]) => !unknown.includes(name) && !isIgnored(name))), unknown };
}

/** Whether every step, including those of a destroy, can log in just as the provider does. Call it at synth. */
export function cliHasProviderLogin(scope: Construct, props: OpenStackProps): boolean {
  const { secretArgument, unknown = [] } = providerSettingsForDestroy(scope, props);
  // Keystone is the same in every region, so a region that only Terraform knows does not matter.
  const knowsLogin = unknown.every((name) => name === "region");
  return secretArgument === undefined && knowsLogin && !mayBeKey(providerBlock(scope, props).key);
}
