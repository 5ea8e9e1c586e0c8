// The props of any cluster that a deploy may leave unapplied.
import { CA_NAMES, type CaName } from "../../lib/pki/secrets";
import type { ClusterSpec } from "../../lib/props/cluster-schema";
import { expr, nonsensitive } from "../terraform/expression";
import type { Pending } from "../terraform/pending";

/** `differs` gives an expression: the CA in the props is not the one in state. */
export function pendingCas(spec: ClusterSpec, differs: (name: CaName) => string): Pending {
  const sentence = (name: string): string =>
    `certificates.authorities.${name}: the cluster keeps the CA that it was first deployed with. ` +
    "To apply it, destroy the cluster and deploy it again, which deletes its data. Or take the prop out.";
  const given = CA_NAMES.filter((name) => spec.certificates.authorities[name]);
  return {
    sentences: expr`${given.map((name) => expr`${nonsensitive(differs(name))} ? ${sentence(name)} : ""`)}`,
    asked: given.map((name) => spec.certificates.authorities[name]?.certificate),
  };
}
