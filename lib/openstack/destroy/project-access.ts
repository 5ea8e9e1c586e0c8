// Finds a login with which a destroy can reach the cluster's project.
import type { StepOptions } from "../../util/step-options";
import type { ConfigSearchPaths, KeystoneAuth, OpenStack, ProviderSettings, Route } from "../api";
import { configSearchPaths, connectFirst, distinct, identityUrl, loginsFor } from "../api";
import { namesTheUser, providerLogin, providerRoute } from "../api/provider-login";

/** What the teardown needs to find the resources that Kubernetes created in OpenStack. It is frozen in the state. */
export interface CloudDestroyContext {
  /** The owner, `<name>-<id>`, which the cloud controller and Cinder CSI write on their resources. */
  readonly markName: string;
  readonly authUrl: string;
  readonly region: string;
  readonly projectId: string;
  readonly credentialId: string;
  readonly credentialSecret: string;
  readonly caCertificate?: string;
}

/** What a destroy knows about its cloud. At least one of the two fields is needed. */
export interface ProjectAccess {
  /** If set, only logins to this project are accepted, and the cluster's own credential is tried last. */
  readonly cloud?: CloudDestroyContext;
  /** The provider's login is tried first. The other logins use the provider's region, interface and CA. */
  readonly provider?: ProviderSettings;
}

export function credentialLogin(cloud: CloudDestroyContext): KeystoneAuth {
  const credential = { id: cloud.credentialId, secret: cloud.credentialSecret };
  return {
    source: "the cluster's own credential",
    authUrl: identityUrl(cloud.authUrl),
    auth: { identity: { methods: ["application_credential"], application_credential: credential } },
  };
}

/** `cloud.authUrl` and its CA are meant for the nodes, so the provider's URL and CA are tried first. */
function ownLogins(cloud: CloudDestroyContext, providerUrl: string | undefined, route: Route): KeystoneAuth[] {
  const login = { ...route, ...credentialLogin(cloud) };
  const asNodes = { ...login, caCertificate: cloud.caCertificate || route.caCertificate };
  return [{ ...login, authUrl: identityUrl(providerUrl ?? cloud.authUrl) }, asNodes];
}

function loginsTo({ cloud, provider }: ProjectAccess, where: ConfigSearchPaths, failures: Set<string>): KeystoneAuth[] {
  const fromProvider = <T>(read: (settings: ProviderSettings, where: ConfigSearchPaths) => T): T[] => {
    try {
      return provider ? [read(provider, where)] : [];
    } catch (error) {
      failures.add((error as Error).message);
      return [];
    }
  };
  const first = fromProvider(providerLogin);
  if (!cloud) return first;

  const [route] = fromProvider(providerRoute);
  // Use the region in which the provider created the cluster, even if it is unset. Another login's region is ignored.
  const region = cloud.region || route?.region;
  // OS_PASSWORD may belong to a user or a Keystone that only Terraform knows, so it must not be tried for another.
  const password = provider?.unknown?.some(namesTheUser) && !where.env.OS_CLOUD ? undefined : where.env.OS_PASSWORD;
  const env = { ...where.env, OS_REGION_NAME: region, OS_PASSWORD: password };
  const others = loginsFor(cloud.authUrl, { ...where, env });
  const onRoute = others.map((login) => ({
    ...login,
    interface: route?.interface ?? login.interface,
    endpointOverrides: route?.endpointOverrides,
    caCertificate: login.caCertificate ?? route?.caCertificate,
  }));
  const users = [...first, ...onRoute, ...others].filter(
    (login) => (login.projectId ?? cloud.projectId) === cloud.projectId,
  );
  const [own] = fromProvider(({ cloud: name, authUrl }) =>
    ownLogins(cloud, (name ?? where.env.OS_CLOUD) ? undefined : authUrl || undefined, route ?? {}),
  );
  const last = own ?? ownLogins(cloud, undefined, { interface: "public", caCertificate: users[0]?.caCertificate });
  return distinct([...users, ...last].map((login) => ({ ...login, region })));
}

/**
 * Logs in to the cluster's project with the first credentials that work. If none do, returns the error message of each.
 * Transient errors are retried until the deadline, also by the returned client.
 */
export async function reachProject(
  access: ProjectAccess,
  options: StepOptions,
  where = configSearchPaths(),
): Promise<OpenStack | string[]> {
  const failures = new Set<string>();
  const logins = loginsTo(access, where, failures);
  const project = await connectFirst(logins, options, access.cloud?.projectId);
  if (Array.isArray(project)) return [...new Set([...failures, ...project.map(({ message }) => message)])];
  if (!access.cloud && logins[0]?.isSubstitute) {
    options.log(`looking only in project ${project.projectId}, of ${logins[0].source}; the provider's may be another`);
  }
  return project;
}
