import { isDeepStrictEqual } from "node:util";
import { isApiError } from "../../http/errors";
import type { StepOptions } from "../../util/step-options";
import { OpenStack } from "./client";
import type { KeystoneAuth } from "./login";
import { isTransient, retryTransient } from "./retry";

const haveSameCredentials = (a: KeystoneAuth, b: KeystoneAuth): boolean =>
  a.authUrl === b.authUrl && isDeepStrictEqual(a.auth, b.auth);

/**
 * Connects with the first login that works and, if `projectId` is given, belongs to that project. If none does, returns
 * the error of each login. Transient errors are retried until the deadline, also by the returned client.
 */
export async function connectFirst(
  logins: readonly KeystoneAuth[],
  options: StepOptions,
  projectId?: string,
): Promise<OpenStack | Error[]> {
  const failures: Error[] = [];
  const remaining = new Set(logins);

  async function tryEach(): Promise<OpenStack | undefined> {
    const busy = new Map<string, Error>();
    let unreachable: OpenStack | undefined;
    for (const login of remaining) {
      if (busy.has(login.authUrl)) continue;
      try {
        const cloud = await OpenStack.connect(login);
        if (projectId !== undefined && cloud.projectId !== projectId) {
          throw new Error(`${login.source} is for another project`);
        }
        // A successful login does not prove that this machine can reach the endpoints of the login's interface.
        const hasOtherInterface = [...remaining].some((other) => other.interface !== login.interface);
        if (!hasOtherInterface || (await cloud.answers())) return cloud;
        unreachable ??= cloud;
      } catch (error) {
        if (isTransient(error)) {
          busy.set(login.authUrl, error);
          continue;
        }
        failures.push(error as Error);
        remaining.delete(login);
        // Keystone may lock a user after repeated wrong passwords, so drop the logins with the same credentials.
        if (!isApiError(error, "unauthorized") || error.status === undefined) continue;
        for (const other of remaining) if (haveSameCredentials(other, login)) remaining.delete(other);
      }
    }
    const [transientError] = busy.values();
    if (transientError && !unreachable) throw transientError;
    return unreachable;
  }

  const cloud = await retryTransient(tryEach, options).catch((error: unknown) => void failures.push(error as Error));
  return cloud?.withRetries(options) ?? failures;
}
