// Builds the request to Keystone from an entry of clouds.yaml. The OS_* variables supply what the entry lacks.
import { InputError } from "../../util/input-error";
import { type CloudEntry, firstText, lookup, type Reading } from "./settings";

/** Contains secrets, so it must not be logged. */
export interface Credentials {
  /** The `auth` of Keystone's token request. */
  readonly auth: object;
  /** A token that is used directly, because no project was named to scope it to. */
  readonly token?: string;
  readonly projectId?: string;
}

type Lookup = ReturnType<typeof lookup>;

/**
 * Returns the project id, project name and token, which each have two names. The provider accepts only the first name
 * in clouds.yaml, but both names as variables.
 */
function aliasedSettings(
  entry: CloudEntry | undefined,
  env: NodeJS.ProcessEnv,
  reading: Reading,
): (string | undefined)[] {
  const [written, variable] = [lookup(entry?.auth, {}), lookup(undefined, env)];
  const pairs = [
    ["project_id", "tenant_id"],
    ["project_name", "tenant_name"],
    ["token", "auth_token"],
  ] as const;
  return pairs.map(([name, alias]) => {
    if (reading === "literal") return firstText(written(name), written(alias), variable(name), variable(alias));
    // The provider prefers OS_TENANT_* and OS_TOKEN, but the other names when it completes an entry of clouds.yaml.
    const prefersAlias = (name === "token") === (entry !== undefined);
    return firstText(written(name), prefersAlias && variable(alias), variable(name), variable(alias));
  });
}

function domainOf(kind: "user" | "project", get: Lookup, reading: Reading): object {
  // The provider prefers any domain id to any domain name. For the user's domain, it refuses to take both.
  const name = get(`${kind}_domain_name`);
  const id = get(`${kind}_domain_id`) ?? (name && reading === "literal" ? undefined : get("domain_id"));
  const anyName = name ?? get("domain_name");
  return !id && anyName ? { name: anyName } : { id: id ?? get("default_domain") ?? "default" };
}

export function credentialsOf(
  source: string,
  entry: CloudEntry | undefined,
  env: NodeJS.ProcessEnv,
  reading: Reading,
): Credentials {
  const get = lookup(entry?.auth, env);
  const [projectId, projectName, token] = aliasedSettings(entry, env, reading);
  const [password, secret] = [get("password"), get("application_credential_secret")];
  const [id, name] = [get("application_credential_id"), get("application_credential_name")];
  const [userId, userName] = [get("user_id"), get("username")];
  const user = userId ? { id: userId } : { name: userName, domain: domainOf("user", get, reading) };
  const project = projectId
    ? { id: projectId }
    : projectName && { name: projectName, domain: domainOf("project", get, reading) };
  // If any setting of an application credential is present, the provider omits the project, whichever secret it sends.
  const scope = project && !(reading === "provider" && (secret ?? id ?? name)) ? { project } : undefined;
  const scopedId = scope && projectId;
  const by = (method: string, details: object): object => ({ methods: [method], [method]: details });

  const available = {
    token,
    password: firstText(entry?.auth_type)?.includes("token") && token ? "" : password,
    secret,
  };
  const order = ["token", "password", "secret"] as const;
  switch ((reading === "provider" ? order : [...order].reverse()).find((kind) => available[kind])) {
    case "token":
      return {
        auth: { identity: by("token", { id: token }), scope },
        projectId: scopedId,
        token: scope ? undefined : token,
      };
    case "password":
      if (!userId && !userName) throw new InputError(`${source} has a password, but no username; add one`);
      return { auth: { identity: by("password", { user: { ...user, password } }), scope }, projectId: scopedId };
    case "secret":
      return { auth: { identity: by("application_credential", id ? { id, secret } : { name, user, secret }) } };
    case undefined:
      throw new InputError(`${source} has no password, token or application credential; add one`);
  }
}
