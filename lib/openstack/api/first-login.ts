import { isDeepStrictEqual } from "node:util";
import { isApiError } from "../../http/errors";
import type { StepOptions } from "../../util/step-options";
import { OpenStack } from "./client";
import type { KeystoneAuth } from "./login";
import { isTransient, persist } from "./retry";

const sendsTheSame = (a: KeystoneAuth, b: KeystoneAuth): boolean =>
  a.authUrl === b.authUrl && isDeepStrictEqual(a.auth, b.auth);

/**
 * Connects with the first login that works, and is for the project if one is given. Otherwise it gives each one's
 * failure. It waits out passing faults until the deadline, and so does the client that it gives.
 */
export async function connectFirst(
  logins: readonly KeystoneAuth[],
  patience: StepOptions,
  projectId?: string,
): Promise<OpenStack | Error[]> {
  const failures: Error[] = [];
  const left = new Set(logins);

  async function tryEach(): Promise<OpenStack | undefined> {
    const busy = new Map<string, Error>();
    let unanswered: OpenStack | undefined;
    for (const login of left) {
      if (busy.has(login.authUrl)) continue;
      try {
        const cloud = await OpenStack.connect(login);
        if (projectId !== undefined && cloud.projectId !== projectId) {
          throw new Error(`${login.source} is for another project`);
        }
        // Keystone's answer does not show that this machine can reach the endpoints of an interface.
        const hasRival = [...left].some((other) => other.interface !== login.interface);
        if (!hasRival || (await cloud.answers())) return cloud;
        unanswered ??= cloud;
      } catch (error) {
        if (isTransient(error)) {
          busy.set(login.authUrl, error);
          continue;
        }
        failures.push(error as Error);
        left.delete(login);
        // Keystone may lock a user whose wrong password is sent again and again.
        if (!isApiError(error, "unauthorized") || error.status === undefined) continue;
        for (const other of left) if (sendsTheSame(other, login)) left.delete(other);
      }
    }
    const [fault] = busy.values();
    if (fault && !unanswered) throw fault;
    return unanswered;
  }

  const cloud = await persist(tryEach, patience).catch((error: unknown) => void failures.push(error as Error));
  return cloud?.withPatience(patience) ?? failures;
}
