// The props of any cluster that a deploy may leave unapplied.
import { AUTHORITY_NAMES, type AuthorityName } from "../../lib/pki/secrets";
import type { ClusterSpec } from "../../lib/props/cluster-schema";
import { expr, revealed } from "../terraform/expression";
import type { Pending } from "../terraform/pending";

/** `differs` gives an expression: the CA in the props is not the one in state. */
export function pendingAuthorities(spec: ClusterSpec, differs: (name: AuthorityName) => string): Pending {
  const sentence = (name: string): string =>
    `certificates.authorities.${name}: the cluster keeps the CA that it was first deployed with. ` +
    "To apply it, destroy the cluster and deploy it again, which deletes its data. Or take the prop out.";
  const given = AUTHORITY_NAMES.filter((name) => spec.certificates.authorities[name]);
  return {
    sentences: expr`${given.map((name) => expr`${revealed(differs(name))} ? ${sentence(name)} : ""`)}`,
    asked: given.map((name) => spec.certificates.authorities[name]?.certificate),
  };
}
