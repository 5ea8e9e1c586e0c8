import type { IConstruct } from "constructs";

const plumbing = new WeakSet<IConstruct>();

/** Says that these constructs belong to the library, so that no gate takes them for a user's dependent resources. */
export function registerPlumbing(...constructs: IConstruct[]): void {
  for (const construct of constructs) plumbing.add(construct);
}

export function isPlumbing(construct: IConstruct): boolean {
  return construct.node.scopes.some((scope) => plumbing.has(scope));
}
