// Finds a login with which a destroy can reach the cluster's project.
import {
  identityUrl,
  isPassing,
  loginsFor,
  OpenStack,
  persist,
  providerLogin,
  type Login,
  type Patience,
  type ProviderSettings,
} from "../../openstack/api";
import { surroundings, type Surroundings } from "../../openstack/api/clouds-yaml";
import type { CloudLeftovers } from "../requests";

/** What a destroy knows of its cloud. It needs at least one of the two. */
export interface ProjectAccess {
  /** With it, only a login to this very project counts, and the cluster's own credential is the last to be tried. */
  readonly cloud?: CloudLeftovers;
  /** Its login is tried first. */
  readonly provider?: ProviderSettings;
}

function ownLogin(cloud: CloudLeftovers, like: Login | undefined): Login {
  const credential = { id: cloud.credentialId, secret: cloud.credentialSecret };
  return {
    source: "the cluster's own credential",
    authUrl: identityUrl(cloud.authUrl),
    auth: { identity: { methods: ["application_credential"], application_credential: credential } },
    caCertificate: cloud.caCertificate || like?.caCertificate,
  };
}

function loginsTo({ cloud, provider }: ProjectAccess, where: Surroundings, failures: string[]): Login[] {
  const users: Login[] = [];
  try {
    if (provider) users.push(providerLogin(provider, where));
  } catch (error) {
    failures.push((error as Error).message);
  }
  if (!cloud) return users;
  users.push(...loginsFor(cloud.authUrl, where));
  const ours = users.filter(({ projectId = cloud.projectId }) => projectId === cloud.projectId);
  return [...ours, ownLogin(cloud, ours[0])].map((login) => ({ ...login, region: cloud.region || login.region }));
}

/**
 * Logs in to the cluster's project with the first credentials that reach it. Otherwise it gives each one's failure.
 * It waits out passing faults until the deadline, and so does the client that it gives.
 */
export async function reachProject(
  access: ProjectAccess,
  patience: Patience,
  where: Surroundings = surroundings(),
): Promise<OpenStack | string[]> {
  const failures: string[] = [];
  const untried = new Set(loginsTo(access, where, failures));
  const tryEach = async (): Promise<OpenStack | string[]> => {
    const busy = new Map<string, Error>();
    for (const login of untried) {
      if (busy.has(login.authUrl)) continue;
      try {
        const project = await OpenStack.connect(login);
        if (project.projectId === (access.cloud ?? project).projectId) return project.withPatience(patience);
        failures.push(`${login.source} is for another project`);
      } catch (error) {
        if (isPassing(error)) {
          busy.set(login.authUrl, error);
          continue;
        }
        failures.push((error as Error).message);
      }
      // Keystone may lock a user whose wrong password is sent again and again.
      untried.delete(login);
    }
    const [fault] = busy.values();
    if (fault) throw fault;
    return failures;
  };
  return persist(tryEach, patience).catch((error: unknown) => [...failures, (error as Error).message]);
}
