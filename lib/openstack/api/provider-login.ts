import { InputError } from "../../input-error";
import { type Surroundings, surroundings } from "./clouds-yaml";
import { chooseLogin, identityUrl, type Login } from "./login";

/** What a provider's block says, less its secrets: a step's request is kept in the state. */
export interface ProviderSettings {
  readonly cloud?: string;
  readonly authUrl?: string;
  readonly region?: string;
  readonly endpointType?: string;
  readonly cacertFile?: string;
  readonly insecure?: boolean;
}

/** The provider's login, if clouds.yaml or the OS_* variables hold it. Throws InputError. */
export function providerLogin(settings: ProviderSettings, where: Surroundings = surroundings()): Login {
  const { cloud, authUrl, region, endpointType, cacertFile, insecure } = settings;
  const given = {
    OS_REGION_NAME: region,
    OS_ENDPOINT_TYPE: endpointType,
    OS_CACERT: cacertFile,
    OS_INSECURE: insecure?.toString(),
  };
  const env = { ...where.env, ...Object.fromEntries(Object.entries(given).filter(([, value]) => value)) };
  // With a cloud, the provider ignores authUrl.
  const isNamed = Boolean(cloud || env.OS_CLOUD);
  const login = chooseLogin(cloud, { ...where, env });
  if (isNamed || !authUrl || identityUrl(authUrl) === login.authUrl) return login;
  throw new InputError(`${login.source} is for another cloud than the provider's authUrl; set OS_CLOUD`);
}
