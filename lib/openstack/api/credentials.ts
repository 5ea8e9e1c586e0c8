// What is sent to Keystone. A cloud's entry wins, and variables fill its gaps.
import { InputError } from "../../util/input-error";
import type { CloudEntry } from "./clouds-yaml";
import { firstText, lookup, type Reading } from "./settings";

/** It holds secrets. */
export interface Credentials {
  /** The `auth` of Keystone's token request. */
  readonly auth: object;
  /** A token that is used as it is, because no project was named for it. */
  readonly token?: string;
  readonly projectId?: string;
}

type Lookup = ReturnType<typeof lookup>;

/** The settings that go by two names. The provider knows only the first in clouds.yaml, and both as variables. */
function twoNamed(entry: CloudEntry | undefined, env: NodeJS.ProcessEnv, reading: Reading): (string | undefined)[] {
  const [written, variable] = [lookup(entry?.auth, {}), lookup(undefined, env)];
  const pairs = [
    ["project_id", "tenant_id"],
    ["project_name", "tenant_name"],
    ["token", "auth_token"],
  ] as const;
  return pairs.map(([name, alias]) => {
    if (reading === "literal") return firstText(written(name), written(alias), variable(name), variable(alias));
    // Its arguments prefer OS_TENANT_* and OS_TOKEN, and the code that completes an entry prefers the others.
    const prefersAlias = (name === "token") === (entry !== undefined);
    return firstText(written(name), prefersAlias && variable(alias), variable(name), variable(alias));
  });
}

function domainOf(kind: "user" | "project", get: Lookup, reading: Reading): object {
  // For the provider any id wins over any name. For a user it refuses the two together.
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
  const [projectId, projectName, token] = twoNamed(entry, env, reading);
  const [password, secret] = [get("password"), get("application_credential_secret")];
  const [id, name] = [get("application_credential_id"), get("application_credential_name")];
  const [userId, userName] = [get("user_id"), get("username")];
  const user = userId ? { id: userId } : { name: userName, domain: domainOf("user", get, reading) };
  const project = projectId
    ? { id: projectId }
    : projectName && { name: projectName, domain: domainOf("project", get, reading) };
  // Any part of an application credential makes the provider leave out the project, whichever secret it then sends.
  const scope = project && !(reading === "provider" && (secret ?? id ?? name)) ? { project } : undefined;
  const scopedId = scope && projectId;
  const by = (method: string, details: object): object => ({ methods: [method], [method]: details });

  const offered = { token, password: firstText(entry?.auth_type)?.includes("token") && token ? "" : password, secret };
  const order = ["token", "password", "secret"] as const;
  switch ((reading === "provider" ? order : [...order].reverse()).find((kind) => offered[kind])) {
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
