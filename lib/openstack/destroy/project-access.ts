// Finds a login with which a destroy can reach the cluster's project.
import type { StepOptions } from "../../util/step-options";
import {
  configSearchPaths,
  type ConfigSearchPaths,
  connectFirst,
  distinct,
  identityUrl,
  type KeystoneAuth,
  loginsFor,
  type OpenStack,
  providerLogin,
  providerRoute,
  type ProviderSettings,
  type Route,
} from "../api";
import { namesTheUser } from "../api/provider-login";

/** How teardown finds what Kubernetes made in OpenStack. Also frozen in state. */
export interface CloudDestroyContext {
  /** The cluster name that the cloud controller and Cinder CSI put in their marks. */
  readonly markName: string;
  readonly authUrl: string;
  readonly region: string;
  readonly projectId: string;
  /** The cluster's own application credential. */
  readonly credentialId: string;
  readonly credentialSecret: string;
  readonly caCertificate?: string;
}

/** What a destroy knows of its cloud. It needs at least one of the two. */
export interface ProjectAccess {
  /** With it, only a login to this very project counts, and the cluster's own credential is the last to be tried. */
  readonly cloud?: CloudDestroyContext;
  /** Its login is tried first, and the others take its way to the cloud. */
  readonly provider?: ProviderSettings;
}

/** `cloud.authUrl` and its CA are meant for the nodes, so the provider's are tried before them. */
function ownLogins(cloud: CloudDestroyContext, providerUrl: string | undefined, route: Route): KeystoneAuth[] {
  const credential = { id: cloud.credentialId, secret: cloud.credentialSecret };
  const login = {
    ...route,
    source: "the cluster's own credential",
    authUrl: identityUrl(cloud.authUrl),
    auth: { identity: { methods: ["application_credential"], application_credential: credential } },
  };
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
  // The region in which the provider made the cluster. That of another login does not count, even if this one is empty.
  const region = cloud.region || route?.region;
  // The password in the variables may be that of a user whom only Terraform knows.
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
 * Logs in to the cluster's project with the first credentials that reach it. Otherwise it gives each one's failure.
 * It waits out passing faults until the deadline, and so does the client that it gives.
 */
export async function reachProject(
  access: ProjectAccess,
  patience: StepOptions,
  where: ConfigSearchPaths = configSearchPaths(),
): Promise<OpenStack | string[]> {
  const failures = new Set<string>();
  const logins = loginsTo(access, where, failures);
  const project = await connectFirst(logins, patience, access.cloud?.projectId);
  if (Array.isArray(project)) return [...new Set([...failures, ...project.map(({ message }) => message)])];
  if (!access.cloud && logins[0]?.isSubstitute) {
    patience.log(`looking only in project ${project.projectId}, of ${logins[0].source}; the provider's may be another`);
  }
  return project;
}
