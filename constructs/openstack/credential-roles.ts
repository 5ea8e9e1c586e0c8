// Keystone adds implied roles to a credential, so its name ends in a hash of the roles that the user asked for.
import { expr, nonsensitive } from "../terraform/expression";
import type { Pending } from "../terraform/pending";

export const REPLACE_ADVICE = "For a new credential, set replace.credential to a new text and deploy.";

const SEPARATOR = "-roles-";
/** In a default Keystone, each of these roles implies the ones after it. */
const DEFAULT_ROLES = ["admin", "manager", "member", "reader"];

export function rolesSuffix(roles: readonly string[] | undefined): string {
  if (!roles?.length) return "";
  return SEPARATOR + nonsensitive(expr`substr(sha256(jsonencode(sort(distinct(${roles})))), 0, 8)`);
}

/** Expressions for what the state knows of a credential. `roles` is empty unless the provider has read them. */
interface KnownCredential {
  readonly name: string;
  readonly roles: string;
}

export function pendingRoles(credential: KnownCredential, roles: readonly string[] = []): Pending {
  // The cluster's name could contain the separator too, so only the end of the name is matched.
  const recorded = expr`try(regex(${`${SEPARATOR}[0-9a-f]{8}$`}, ${credential.name}), "")`;
  // A credential without the suffix was created with all of the user's roles, or by the first release.
  const has = credential.roles;
  const implied = expr`[for i, role in ${DEFAULT_ROLES} : role if length(setintersection(slice(${DEFAULT_ROLES}, 0, i), ${roles})) > 0]`;
  const hasOthers =
    roles.length > 0 &&
    expr`length(setsubtract(${roles}, ${has})) + length(setsubtract(${has}, concat(${roles}, ${implied}))) > 0`;
  const differs = nonsensitive(expr`${recorded} == "" ? ${hasOthers} : ${recorded} != ${rolesSuffix(roles)}`);
  const sentence = `cloudProvider.roles: the cloud controller's credential has other roles. ${REPLACE_ADVICE}`;
  return { sentences: expr`[${differs} ? ${sentence} : ""]`, asked: roles };
}
