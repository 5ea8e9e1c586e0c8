// Derives the login that the Terraform provider uses. Each argument of the provider's block defaults to an OS_*
// variable, so the arguments are applied as overrides of those variables.
import { InputError } from "../../util/input-error";
import { orUndefined } from "../../util/or-undefined";
import { type ConfigSearchPaths, configSearchPaths, readClouds } from "./clouds-yaml";
import { chooseLogin, identityUrl, type KeystoneAuth, loginFrom } from "./login";
import { type Route, routeOf, withRegionValues } from "./route";

const ROUTE_VARIABLES = {
  cloud: "OS_CLOUD",
  region: "OS_REGION_NAME",
  endpointType: "OS_ENDPOINT_TYPE",
  cacertFile: "OS_CACERT",
  cert: "OS_CERT",
  key: "OS_KEY",
  insecure: "OS_INSECURE",
} as const;

export const PROJECT_VARIABLES = {
  tenantId: "OS_TENANT_ID",
  tenantName: "OS_TENANT_NAME",
  projectDomainId: "OS_PROJECT_DOMAIN_ID",
  projectDomainName: "OS_PROJECT_DOMAIN_NAME",
} as const;

export const USER_VARIABLES = {
  userId: "OS_USER_ID",
  userName: "OS_USERNAME",
  userDomainId: "OS_USER_DOMAIN_ID",
  userDomainName: "OS_USER_DOMAIN_NAME",
  domainId: "OS_DOMAIN_ID",
  domainName: "OS_DOMAIN_NAME",
  defaultDomain: "OS_DEFAULT_DOMAIN",
  applicationCredentialId: "OS_APPLICATION_CREDENTIAL_ID",
  applicationCredentialName: "OS_APPLICATION_CREDENTIAL_NAME",
} as const;

export const SECRET_VARIABLES = {
  password: "OS_PASSWORD",
  token: "OS_TOKEN",
  applicationCredentialSecret: "OS_APPLICATION_CREDENTIAL_SECRET",
} as const;

type SecretArgument = keyof typeof SECRET_VARIABLES;
type Argument = keyof (typeof ROUTE_VARIABLES & typeof PROJECT_VARIABLES & typeof USER_VARIABLES) | "authUrl";

/** The provider's arguments. Secrets are left out, because the state stores a step's request. `key` is a path. */
export interface ProviderSettings extends Readonly<Partial<Record<Exclude<Argument, "insecure">, string>>> {
  readonly insecure?: boolean;
  readonly endpointOverrides?: Readonly<Record<string, string>>;
  /** The name of the argument that contains a secret, if any. The arguments for the user are then left out too. */
  readonly secretArgument?: SecretArgument;
  /** The arguments that are left out because Terraform supplies them. A destroy provisioner cannot read those. */
  readonly unknown?: readonly string[];
}

/** Whether an argument decides who logs in, or at which Keystone. */
export function namesTheUser(argument: string): boolean {
  return argument === "authUrl" || argument in USER_VARIABLES;
}

function variablesOf(settings: ProviderSettings, names: Partial<Record<Argument, string>>): NodeJS.ProcessEnv {
  const pairs = Object.entries(names).map(([argument, name]) => [name, settings[argument as Argument]?.toString()]);
  return Object.fromEntries(pairs.filter(([, value]) => value)) as NodeJS.ProcessEnv;
}

function withRoute(settings: ProviderSettings, where: ConfigSearchPaths): ConfigSearchPaths {
  const env = { ...where.env, ...variablesOf(settings, ROUTE_VARIABLES) };
  // An argument that is set to "" does not fall back to its variable.
  for (const argument of ["region", "endpointType", "cacertFile"] as const) {
    if (settings[argument] === "") env[ROUTE_VARIABLES[argument]] = undefined;
  }
  return { ...where, env };
}

/** Returns the provider's region, interface and TLS settings, which need no secret. Throws InputError. */
export function providerRoute(settings: ProviderSettings, where = configSearchPaths()): Route {
  const { env } = withRoute(settings, where);
  const entry = (env.OS_CLOUD ? readClouds(where, "provider").get(env.OS_CLOUD) : undefined) ?? {};
  const route = routeOf(withRegionValues(entry, env, "provider"), env, "provider");
  return { ...route, endpointOverrides: settings.endpointOverrides };
}

/** Returns another login for the same Keystone, from the variables or from the only cloud in clouds.yaml. */
function substitute(settings: ProviderSettings, argument: SecretArgument, where: ConfigSearchPaths): KeystoneAuth {
  const env = { ...where.env, ...variablesOf(settings, PROJECT_VARIABLES) };
  const login = orUndefined(() => chooseLogin(undefined, { ...where, env }));
  const isSameKeystone = login && (!settings.authUrl || identityUrl(settings.authUrl) === login.authUrl);
  if (isSameKeystone) return { ...login, isSubstitute: true };
  throw new InputError(
    `the provider's ${argument} is not passed to kube-cluster, because it would be kept in the state; ` +
      `take it out of the provider's block, and set ${SECRET_VARIABLES[argument]} or use clouds.yaml`,
  );
}

function loginOfBlock(settings: ProviderSettings, where: ConfigSearchPaths): KeystoneAuth {
  // With a cloud, the provider ignores its arguments for Keystone's address, the user and the project.
  if (where.env.OS_CLOUD) return chooseLogin(undefined, where);
  const unknown = settings.unknown?.find(namesTheUser);
  // The password in the variables must not be tried for another user, or sent to another Keystone.
  if (unknown) {
    throw new InputError(
      `the provider's ${unknown} is a Terraform value, which this step cannot read; give it as a literal, or use clouds.yaml`,
    );
  }
  if (settings.secretArgument) return substitute(settings, settings.secretArgument, where);
  const given = variablesOf(settings, { authUrl: "OS_AUTH_URL", ...PROJECT_VARIABLES, ...USER_VARIABLES });
  const env: NodeJS.ProcessEnv = { ...where.env, ...given };
  if (env.OS_AUTH_URL) return loginFrom("the OS_* environment", undefined, env);
  throw new InputError("the provider names no cloud; set OS_CLOUD, or OS_AUTH_URL and the other OS_* variables");
}

/** Returns the provider's login. Its secret must be in clouds.yaml or the OS_* variables. Throws InputError. */
export function providerLogin(settings: ProviderSettings, where = configSearchPaths()): KeystoneAuth {
  return { ...loginOfBlock(settings, withRoute(settings, where)), ...providerRoute(settings, where) };
}
