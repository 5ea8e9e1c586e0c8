// Builds Keystone logins from the OS_* variables and clouds.yaml, by the rules of the Terraform provider 3.4.
import { InputError } from "../../util/input-error";
import { orUndefined } from "../../util/or-undefined";
import { configSearchPaths, readClouds } from "./clouds-yaml";
import { type Credentials, credentialsOf } from "./credentials";
import { type Route, routeOf, withRegionValues } from "./route";
import { type CloudEntry, lookup, type Reading } from "./settings";

/** Contains secrets, so it must not be logged. */
export interface KeystoneAuth extends Credentials, Route {
  /** Where the login came from. This is safe to log. */
  readonly source: string;
  /** Ends in /v3. */
  readonly authUrl: string;
  /** True if this login replaces the provider's own, which is unavailable. It may then belong to another project. */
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

/** Without an entry of clouds.yaml, the login comes from the variables alone. */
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

/** Takes the first of: the named cloud, OS_CLOUD, the OS_* variables, and the only cloud in clouds.yaml. */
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
      : `no OpenStack credentials were chosen: ${known}; give --cloud, or set OS_CLOUD or OS_AUTH_URL and the other OS_* variables`,
  );
}

/** Removes logins that differ from an earlier one only in their source. */
export function distinct(logins: readonly KeystoneAuth[]): KeystoneAuth[] {
  const keys = logins.map((login) => JSON.stringify({ ...login, source: "" }));
  return logins.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
}

/** Returns the chosen login as the provider reads it, and then as it is written. Throws if neither is usable. */
export function readingsOf(cloud?: string, where = configSearchPaths()): KeystoneAuth[] {
  const logins = READINGS.flatMap((reading) => orUndefined(() => chooseLogin(cloud, where, reading)) ?? []);
  return logins.length > 0 ? distinct(logins) : [chooseLogin(cloud, where)];
}

/** Returns every usable login for one Keystone, starting with the chosen login. */
export function loginsFor(authUrl: string, where = configSearchPaths()): KeystoneAuth[] {
  const chosen = orUndefined(() => readingsOf(undefined, where)) ?? [];
  // The variables belong to the chosen login, so their password must not be tried for another user.
  const env = { OS_REGION_NAME: where.env.OS_REGION_NAME };
  const loginsAs = (reading: Reading): KeystoneAuth[] =>
    [...(orUndefined(() => readClouds(where, reading)) ?? [])].flatMap(
      ([name, entry]) => orUndefined(() => loginFrom(`cloud "${name}"`, entry, env, reading)) ?? [],
    );
  const others = READINGS.flatMap(loginsAs).filter(({ source }) => source !== chosen[0]?.source);
  return distinct([...chosen, ...others]).filter((login) => login.authUrl === identityUrl(authUrl));
}
