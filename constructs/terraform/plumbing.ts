import type { IConstruct } from "constructs";

const plumbing = new WeakSet<IConstruct>();

/** Registers constructs as internal to the library, so that a gate does not treat them as the user's dependents. */
export function registerPlumbing(...constructs: IConstruct[]): void {
  for (const construct of constructs) plumbing.add(construct);
}

export function isPlumbing(construct: IConstruct): boolean {
  return construct.node.scopes.some((scope) => plumbing.has(scope));
}
