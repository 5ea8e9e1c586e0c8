import { TerraformElement, TerraformStack } from "cdktf";
import type { Construct } from "constructs";

/** Returns the child `id` of the stack of `scope`, and creates it on first use. */
export function oncePerStack<Child>(
  scope: Construct,
  id: string,
  create: (stack: TerraformStack, id: string) => Child,
): Child {
  const stack = TerraformStack.of(scope);
  return (stack.node.tryFindChild(id) as Child | undefined) ?? create(stack, id);
}

/** Adds configuration for which CDKTF has no construct. `build` gets a name that is unique in the stack. */
export function addRawBlock(scope: Construct, id: string, build: (name: string) => object): TerraformElement {
  const element = new TerraformElement(scope, id);
  element.toTerraform = (): object => build(element.friendlyUniqueId);
  return element;
}
