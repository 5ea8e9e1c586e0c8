// Keystone adds implied roles to a credential, so its name ends in a hash of the roles that the user asked for.
import { addressOf, expr, nonsensitive } from "../terraform/expression";
import type { Pending } from "../terraform/pending";
import type { IdentityApplicationCredentialV3 } from "./generated/identity-application-credential-v3";

const SEPARATOR = "-roles-";
/** In a default Keystone, each of these roles implies the ones after it. */
const DEFAULT_ROLES = ["admin", "manager", "member", "reader"];

export function rolesSuffix(roles: readonly string[] | undefined): string {
  if (!roles?.length) return "";
  return SEPARATOR + nonsensitive(expr`substr(sha256(jsonencode(sort(distinct(${roles})))), 0, 8)`);
}

export function pendingRoles(credential: IdentityApplicationCredentialV3, roles: readonly string[] = []): Pending {
  // The cluster's name could contain the separator too, so only the end of the name is matched.
  const recorded = expr`try(regex(${`${SEPARATOR}[0-9a-f]{8}$`}, ${credential.name}), "")`;
  // A credential without the suffix was created with all of the user's roles, or by the first release.
  const has = credential.getStringAttribute("roles");
  const implied = expr`[for i, role in ${DEFAULT_ROLES} : role if length(setintersection(slice(${DEFAULT_ROLES}, 0, i), ${roles})) > 0]`;
  const hasOthers =
    roles.length > 0 &&
    expr`length(setsubtract(${roles}, ${has})) + length(setsubtract(${has}, concat(${roles}, ${implied}))) > 0`;
  const differs = nonsensitive(expr`${recorded} == "" ? ${hasOthers} : ${recorded} != ${rolesSuffix(roles)}`);
  const sentence =
    "cloudProvider.roles: the cloud controller's credential has other roles. " +
    `To apply it, deploy with -replace=${addressOf(credential)}.`;
  return { sentences: expr`[${differs} ? ${sentence} : ""]`, asked: roles };
}
