import { CA_NAMES, type CaName } from "../../lib/pki/secrets";
import type { ClusterSpec } from "../../lib/props/cluster-schema";
import { expr, nonsensitive } from "../terraform/expression";
import type { Pending } from "../terraform/pending";

/**
 * Reports CAs that were changed after the first deploy. `differs` returns an expression that compares one with the
 * state.
 */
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
