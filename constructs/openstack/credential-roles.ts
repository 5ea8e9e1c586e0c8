// Keystone adds the roles that the given ones imply, so a credential's name records which were asked for.
import { addressOf, expr, nonsensitive } from "../terraform/expression";
import type { Pending } from "../terraform/pending";
import type { IdentityApplicationCredentialV3 } from "./generated/identity-application-credential-v3";

const SEPARATOR = "-roles-";
/** In a new Keystone, each implies those after it. */
const DEFAULT_ROLES = ["admin", "manager", "member", "reader"];

export function rolesSuffix(roles: readonly string[] | undefined): string {
  if (!roles?.length) return "";
  return SEPARATOR + nonsensitive(expr`substr(sha256(jsonencode(sort(distinct(${roles})))), 0, 8)`);
}

export function pendingRoles(credential: IdentityApplicationCredentialV3, roles: readonly string[] = []): Pending {
  // The cluster's own name could hold the mark too, but not at the end.
  const recorded = expr`try(regex(${`${SEPARATOR}[0-9a-f]{8}$`}, ${credential.name}), "")`;
  // Without a record, it was made with all of the user's roles, or by the first release.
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
