// Who logs in where, from OS_* and clouds.yaml. A cloud's entry wins, and variables fill its gaps.
import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { InputError } from "../../input-error";
import { isEntry, readClouds, surroundings, type CloudEntry, type Surroundings } from "./clouds-yaml";

/** It holds secrets. */
export interface Login {
  /** Where it came from, fit to print. */
  readonly source: string;
  /** Ends in /v3. */
  readonly authUrl: string;
  /** The `auth` of Keystone's token request. */
  readonly auth: object;
  /** A token that is used as it is, because no project was named for it. */
  readonly token?: string;
  readonly projectId?: string;
  readonly region?: string;
  readonly interface?: string;
  /** As in the provider's block. */
  readonly endpointOverrides?: Readonly<Record<string, string>>;
  /** PEM, like the next two. */
  readonly caCertificate?: string;
  readonly clientCertificate?: string;
  readonly clientKey?: string;
  readonly insecure?: boolean;
}

/** The first of these settings that has a value. */
type Lookup = (...names: string[]) => string | undefined;

export function identityUrl(authUrl: string): string {
  const url = URL.canParse(authUrl) ? new URL(authUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError("auth_url (OS_AUTH_URL) is not a URL; use one such as https://cloud.example:5000/v3");
  }
  return `${url.origin}${url.pathname.replace(/(\/v\d[\d.]*)?\/*$/, "")}/v3`;
}

function lookup(values: unknown, env: NodeJS.ProcessEnv): Lookup {
  return (...names) =>
    [
      ...names.map((name) => (isEntry(values) ? values[name] : undefined)),
      ...names.map((name) => env[`OS_${name.toUpperCase()}`]),
    ].find((value): value is string => typeof value === "string" && value !== "");
}

function domainOf(kind: "user" | "project", get: Lookup): object {
  for (const prefix of [`${kind}_domain`, "domain"]) {
    const [id, name] = [get(`${prefix}_id`), get(`${prefix}_name`)];
    if (id ?? name) return id ? { id } : { name };
  }
  return { id: get("default_domain") ?? "default" };
}

function credentialsOf(source: string, get: Lookup): Pick<Login, "auth" | "token" | "projectId"> {
  const user = get("user_id") ? { id: get("user_id") } : { name: get("username"), domain: domainOf("user", get) };
  const [projectId, projectName] = [get("project_id", "tenant_id"), get("project_name", "tenant_name")];
  const project = projectId
    ? { id: projectId }
    : projectName && { name: projectName, domain: domainOf("project", get) };
  const by = (method: string, details: object): object => ({ methods: [method], [method]: details });
  const scope = project ? { project } : undefined;

  const [secret, id] = [get("application_credential_secret"), get("application_credential_id")];
  if (secret) {
    const which = id ? { id } : { name: get("application_credential_name"), user };
    return { auth: { identity: by("application_credential", { ...which, secret }) } };
  }
  const [password, token] = [get("password"), get("token", "auth_token")];
  if (password && !get("user_id", "username"))
    throw new InputError(`${source} has a password, but no username; add one`);
  if (password) return { auth: { identity: by("password", { user: { ...user, password } }), scope }, projectId };
  if (token) return { auth: { identity: by("token", { id: token }), scope }, projectId, ...(!scope && { token }) };
  throw new InputError(`${source} has no password, token or application credential; add one`);
}

/** The provider takes either a file's name or its contents. */
function pem(setting: string, get: Lookup): string | undefined {
  const value = get(setting);
  if (value === undefined || value.includes("-----BEGIN")) return value;
  try {
    return readFileSync(value.replace(/^~(?=\/)/, homedir()), "utf8");
  } catch {
    const shown = setting === "key" ? "the file" : JSON.stringify(value);
    throw new InputError(`${setting} (OS_${setting.toUpperCase()}): cannot read ${shown}; name a PEM file`);
  }
}

export function loginFrom(source: string, entry: CloudEntry, env: NodeJS.ProcessEnv): Login {
  const [auth, get] = [lookup(entry.auth, env), lookup(entry, env)];
  const authUrl = auth("auth_url");
  if (!authUrl) throw new InputError(`${source} has no auth_url; add Keystone's address`);
  const regions: unknown[] = Array.isArray(entry.regions) ? entry.regions : [];
  const onlyRegion = regions.length === 1 ? (isEntry(regions[0]) ? regions[0].name : regions[0]) : undefined;
  return {
    source,
    authUrl: identityUrl(authUrl),
    ...credentialsOf(source, auth),
    // As in the provider, whose own `region` defaults to the variable.
    region: env.OS_REGION_NAME || (get("region_name") ?? (typeof onlyRegion === "string" ? onlyRegion : undefined)),
    interface: get("endpoint_type", "interface")?.replace(/URL$/, ""),
    caCertificate: pem("cacert", get),
    clientCertificate: pem("cert", get),
    clientKey: pem("key", get),
    insecure:
      /^(1|t|true)$/i.test(env.OS_INSECURE ?? "") || /^(false|no|off)$/i.test(lookup(entry, {})("verify") ?? ""),
  };
}

/** The named cloud, or OS_CLOUD's, or the OS_* variables, or the only cloud that there is. Throws InputError. */
export function chooseLogin(cloud?: string, where: Surroundings = surroundings()): Login {
  const { env } = where;
  const asked = cloud || env.OS_CLOUD;
  if (!asked && env.OS_AUTH_URL) return loginFrom("the OS_* environment", {}, env);
  const clouds = readClouds(where);
  const names = [...clouds.keys()];
  const name = asked || (names.length === 1 ? names[0] : undefined);
  const entry = clouds.get(name ?? "");
  if (entry) return loginFrom(`cloud "${name}"`, entry, env);
  const known = names.length > 0 ? `clouds.yaml has ${names.join(", ")}` : "no clouds.yaml with a cloud was found";
  throw new InputError(
    asked
      ? `there is no cloud "${asked}": ${known}; correct --cloud or OS_CLOUD, or set OS_CLIENT_CONFIG_FILE`
      : `no OpenStack credentials were chosen: ${known}; give --cloud, or set OS_CLOUD or OS_AUTH_URL and its fellows`,
  );
}

/** Every usable login for one Keystone, the chosen one first. */
export function loginsFor(authUrl: string, where: Surroundings = surroundings()): Login[] {
  const usable = <T>(read: () => T[]): T[] => {
    try {
      return read();
    } catch {
      return [];
    }
  };
  const chosen = usable(() => [chooseLogin(undefined, where)]);
  // The variables belong to the chosen login: their password must not be tried for another user.
  const others = usable(() => [...readClouds(where)])
    .flatMap(([name, entry]) => usable(() => [loginFrom(`cloud "${name}"`, entry, {})]))
    .filter(({ source }) => source !== chosen[0]?.source);
  return [...chosen, ...others].filter((login) => login.authUrl === identityUrl(authUrl));
}
