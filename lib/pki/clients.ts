import { issuerOf, type KeyPair } from "./certificate";

/** Who a client certificate stands for. */
export interface ClientIdentity {
  readonly user: string;
  readonly groups: readonly string[];
}

/** In `system:masters`, so that it works before any RBAC object exists and after one was broken. */
export const ADMIN: ClientIdentity = { user: "kubernetes-admin", groups: ["system:masters"] };

export function issueClient(authority: KeyPair, { user, groups }: ClientIdentity, validityMs: number): KeyPair {
  return issuerOf(authority)({ commonName: user, organizations: groups, usages: ["client"], validityMs });
}
