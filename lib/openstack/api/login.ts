// Who logs in where, from OS_* and clouds.yaml, by the rules of the Terraform provider 3.4.
import { InputError } from "../../util/input-error";
import { type CloudEntry, configSearchPaths, type ConfigSearchPaths, readClouds } from "./clouds-yaml";
import { type Credentials, credentialsOf } from "./credentials";
import { type Route, routeOf, withRegionValues } from "./route";
import { lookup, type Reading } from "./settings";

/** It holds secrets. */
export interface KeystoneAuth extends Credentials, Route {
  /** Where it came from, fit to print. */
  readonly source: string;
  /** Ends in /v3. */
  readonly authUrl: string;
  /** It is used because the provider's own login is out of reach, so it may be for another project. */
  readonly isSubstitute?: boolean;
}

const READINGS: readonly Reading[] = ["provider", "literal"];

export function identityUrl(authUrl: string): string {
  const url = URL.canParse(authUrl) ? new URL(authUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError("auth_url (OS_AUTH_URL) is not a URL; use one such as https://cloud.example:5000/v3");
  }
  return `${url.origin}${url.pathname.replace(/(\/v\d[\d.]*)?\/*$/, "")}/v3`;
}

/** Without an entry, the variables are all that there is. */
export function loginFrom(
  source: string,
  written: CloudEntry | undefined,
  env: NodeJS.ProcessEnv,
  reading: Reading = "provider",
): KeystoneAuth {
  const entry = written && withRegionValues(written, env, reading);
  const authUrl = lookup(entry?.auth, env)("auth_url");
  if (!authUrl) throw new InputError(`${source} has no auth_url; add Keystone's address`);
  const credentials = credentialsOf(source, entry, env, reading);
  return { source, authUrl: identityUrl(authUrl), ...credentials, ...routeOf(entry ?? {}, env, reading) };
}

/** The named cloud, or OS_CLOUD's, or the OS_* variables, or the only cloud that there is. Throws InputError. */
export function chooseLogin(cloud?: string, where = configSearchPaths(), reading: Reading = "provider"): KeystoneAuth {
  const { env } = where;
  const asked = cloud || env.OS_CLOUD;
  if (!asked && env.OS_AUTH_URL) return loginFrom("the OS_* environment", undefined, env, reading);
  const clouds = readClouds(where, reading);
  const names = [...clouds.keys()];
  const name = asked || (names.length === 1 ? names[0] : undefined);
  const entry = clouds.get(name ?? "");
  if (entry) return loginFrom(`cloud "${name}"`, entry, env, reading);
  const known = names.length > 0 ? `clouds.yaml has ${names.join(", ")}` : "no clouds.yaml with a cloud was found";
  throw new InputError(
    asked
      ? `there is no cloud "${asked}": ${known}; correct --cloud or OS_CLOUD, or set OS_CLIENT_CONFIG_FILE`
      : `no OpenStack credentials were chosen: ${known}; give --cloud, or set OS_CLOUD or OS_AUTH_URL and its fellows`,
  );
}

function usable<T>(read: () => T[]): T[] {
  try {
    return read();
  } catch {
    return [];
  }
}

/** Each login once, by whatever name it came. */
export function distinct(logins: readonly KeystoneAuth[]): KeystoneAuth[] {
  const keys = logins.map((login) => JSON.stringify({ ...login, source: "" }));
  return logins.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
}

/** The chosen login as the provider reads it, and then as it is written if that differs. Throws InputError for none. */
export function readingsOf(cloud?: string, where = configSearchPaths()): KeystoneAuth[] {
  const logins = READINGS.flatMap((reading) => usable(() => [chooseLogin(cloud, where, reading)]));
  return logins.length > 0 ? distinct(logins) : [chooseLogin(cloud, where)];
}

/** Every usable login for one Keystone, the chosen one first. */
export function loginsFor(authUrl: string, where: ConfigSearchPaths = configSearchPaths()): KeystoneAuth[] {
  const chosen = usable(() => readingsOf(undefined, where));
  // The variables belong to the chosen login: their password must not be tried for another user.
  const env = { OS_REGION_NAME: where.env.OS_REGION_NAME };
  const others = READINGS.flatMap((reading) =>
    usable(() => [...readClouds(where, reading)]).flatMap(([name, entry]) =>
      usable(() => [loginFrom(`cloud "${name}"`, entry, env, reading)]),
    ),
  ).filter(({ source }) => source !== chosen[0]?.source);
  return distinct([...chosen, ...others]).filter((login) => login.authUrl === identityUrl(authUrl));
}
